import type { ComponentChildren, VNode } from "preact";
import type { Said } from "../../text/practise";

/** The view's one sentence, in the colour of its tone, and what to do next. */
export function Say({ said: [tone, lead, rest], prompt }: { said: Said; prompt?: string | false }): VNode {
  return (
    <p class="sentence" role="status">
      <span>
        <strong class={tone}>{lead}</strong> {rest} {prompt && <em>{prompt}</em>}
      </span>
    </p>
  );
}

export function Button(props: { onClick: () => unknown; primary?: boolean; children: ComponentChildren }): VNode {
  return (
    <button type="button" class={props.primary ? "primary" : undefined} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
