import type { VNode } from "preact";
import { number, t } from "../locales";

export function Counters({ counters }: { counters: [count: number, name: string][] }): VNode {
  return (
    <ul class={`counters ${counters.some(([count]) => count >= 1e5) ? "long" : ""}`} aria-label={t("panel-counters")}>
      {counters.map(([count, name], index) => (
        <li key={index}>
          <strong>{number(count)}</strong> {name}
        </li>
      ))}
    </ul>
  );
}
