// How the page shows the parts of features.
import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { messageOf } from "../app/errors";
import { features, type Slots } from "../app/features";
import { notify } from "../app/state";

/** Returns whatever the features have put in the slot `name`, in the order of www/features/index.ts. */
export function slot<Name extends keyof Slots>(name: Name, props: Slots[Name]): VNode[] {
  return features.flatMap(({ slots }, index) => {
    const Part = slots?.[name] as ComponentType | undefined;
    return Part ? [<Part key={index} {...props} />] : [];
  });
}

/**
 * Returns a component that loads its code when it is first drawn. The code is in the page's file, so it
 * arrives before the next paint.
 */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | undefined>(undefined);
  return () => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded />;
    load().then(
      (component) => (loaded.value = component),
      (error) => notify(messageOf(error)),
    );
    return null;
  };
}
