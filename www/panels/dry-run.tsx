import type { VNode } from "preact";
import { t } from "../locales";
import { Button } from "../ui/button";

export interface Row {
  step: number;
  kind: string;
  /** All but the step's. */
  cells: string[];
}

export function Headings({ columns }: { columns: string[] }): VNode {
  return (
    <thead>
      <tr>
        {columns.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function DryRun(props: { columns: string[]; rows: Row[]; step: number; onGo: (step: number) => void }): VNode {
  return (
    <table aria-label={t("tab-table")}>
      <Headings columns={props.columns} />
      <tbody>
        {props.rows.map(({ step, kind, cells }, index) => (
          <tr
            key={index}
            class={kind}
            data-kind={kind}
            aria-current={step === props.step || undefined}
            onClick={() => props.onGo(step)}
          >
            <td>
              <Button aria-label={t("go-to-this-step", { step })}>{step}</Button>
            </td>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
