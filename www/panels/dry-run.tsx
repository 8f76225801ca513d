import type { VNode } from "preact";
import { t } from "../locales";
import { Button } from "../ui/button";
import { dataCells, Table } from "../ui/table";

export interface Row {
  step: number;
  kind: string;
  /** All but the step's. */
  cells: string[];
}

export function DryRun(props: { columns: string[]; rows: Row[]; step: number; onGo: (step: number) => void }): VNode {
  return (
    <Table columns={props.columns} aria-label={t("tab-table")}>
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
          {dataCells(cells)}
        </tr>
      ))}
    </Table>
  );
}
