// The "Safety test" panel of subset sum and permutations: a row of the values that the test reads.
import "./items.css";
import type { VNode } from "preact";

/** One value that the safety test reads. `look` is the kind of event whose colour highlights it, if any. */
export interface Read {
  value: string;
  note: string;
  look: string | undefined;
}

export function Reads({ heading, reads }: { heading: string; reads: Read[] }): VNode {
  const letters = Math.max(...reads.map(({ value }) => value.length));
  return (
    <div class="picture">
      <h2 class="heading">{heading}</h2>
      <ul class="reads" style={{ "--letters": letters * reads.length }}>
        {reads.map(({ value, note, look }, index) => (
          <li key={index} class={look}>
            <b>{value}</b> <span>{note}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
