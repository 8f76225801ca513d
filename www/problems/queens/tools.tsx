import type { VNode } from "preact";
import { t } from "../../locales";
import { Stepper } from "../../ui/button";
import { keysOf } from "../../ui/lists";
import { MenuItem, Options } from "../../ui/menu";
import type { ToolsProps } from "../problem";
import type { QueensSettings } from "./keys";
import { METHOD_GROUPS } from "./methods";

type Props = Omit<ToolsProps<QueensSettings>, "savedForm">;

export function ClearBoard({ settings: { given, blocked }, onChange }: Props): VNode | false {
  const label = t("queens-clear", { given: given.length, blocks: blocked.length });
  return (
    given.length + blocked.length > 0 && <MenuItem label={label} onClick={() => onChange({ given: [], blocked: [] })} />
  );
}

export const nameOf = ({ n, method }: QueensSettings): string =>
  t("queens-name", { n, method: method === "arrays" ? undefined : t(`method-${method}`) });

export const Size = ({ settings: { n }, onChange }: Props): VNode => (
  <Stepper id="size" value={n} onChange={(n) => onChange({ n })} />
);

export function Tools({ settings, onChange }: Props): VNode {
  return (
    <>
      {keysOf(METHOD_GROUPS).map((group) => (
        <Options
          key={group}
          id="method"
          label={t(`methods-${group}`)}
          list
          of={METHOD_GROUPS[group]}
          value={settings.method}
          onChoose={(method) => onChange({ method })}
        />
      ))}
      <ClearBoard settings={settings} onChange={onChange} />
      {settings.mistake && <MenuItem label={t("clear-mistake")} onClick={() => onChange({ mistake: undefined })} />}
    </>
  );
}
