import type { VNode } from "preact";
import type { Stop } from "../engine/core";
import { t } from "../locales";
import { Options } from "../ui/menu";

export function StopOptions({ stop, onChange }: { stop: Stop; onChange: (changes: { stop: Stop }) => void }): VNode {
  return (
    <Options
      label={t("stop")}
      options={["all", "first"]}
      value={stop}
      name={(stop) => t(`stop-${stop}`)}
      onChoose={(stop) => onChange({ stop })}
    />
  );
}
