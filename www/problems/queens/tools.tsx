import type { VNode } from "preact";
import { t } from "../../locales";
import { Stepper } from "../../ui/button";
import { Menu, MenuItem, Options } from "../../ui/menu";
import type { ToolsProps } from "../problem";
import { StopOptions } from "../stop-options";
import type { QueensSettings } from "./keys";
import { METHOD_NAMES } from "./methods";

type Props = Omit<ToolsProps<QueensSettings>, "onRefuse">;

export function ClearBoard({ settings: { given, blocked }, onChange }: Props): VNode | false {
  const label = t("queens-clear", { given: given.length, blocks: blocked.length });
  return (
    given.length + blocked.length > 0 && <MenuItem label={label} onClick={() => onChange({ given: [], blocked: [] })} />
  );
}

export function Tools({ settings, onChange }: Props): VNode {
  const { n, method, stop, mistake } = settings;
  return (
    <>
      <Stepper
        label={t("size")}
        value={t("size.value", { n })}
        less={t("size.less")}
        more={t("size.more")}
        onStep={(by) => onChange({ n: n + by })}
      />
      <Menu label={t("with-stop", { name: t(`method-${method}`), stop })} purpose={t("method")}>
        <Options
          label={t("method")}
          look="list"
          options={METHOD_NAMES}
          value={method}
          name={(option) => t(`method-${option}`)}
          note={(option) => t(`method-${option}.note`)}
          onChoose={(method) => onChange({ method })}
        />
        <StopOptions stop={stop} onChange={onChange} />
        <ClearBoard settings={settings} onChange={onChange} />
        {mistake && <MenuItem label={t("clear-mistake")} onClick={() => onChange({ mistake: undefined })} />}
      </Menu>
    </>
  );
}
