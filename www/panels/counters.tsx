import "./counters.css";
import type { VNode } from "preact";
import { number, t } from "../locales";

const MAX_ONE_LINE = 50;

export function Counters({ counters }: { counters: [count: number, name: string][] }): VNode {
  const letters = counters.map(([count]) => number(count)).join("").length;
  const look = letters > MAX_ONE_LINE ? "two-lines" : counters.some(([count]) => count >= 1e5) ? "long" : "";
  return (
    <ul class={`counters wrap ${look}`} aria-label={t("panel-counters")}>
      {counters.map(([count, name], index) => (
        <li key={index}>
          <strong>{number(count)}</strong> {name}
        </li>
      ))}
    </ul>
  );
}
