import "./dry-run.css";
import type { VNode } from "preact";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Table } from "../ui/table";

export interface Row {
  step: number;
  /** The row's own number in a summary, and otherwise its step. */
  number: number;
  kind: string;
  /** The event whose colour the row takes, if that is not `kind`. */
  tone?: string;
  /** Every cell except the first, which holds the number. */
  cells: string[];
  /** A text that is shown in small type under the last cell. */
  note?: string | undefined;
}

export const cellsOf = ({ number, cells }: Row): string[] => [String(number), ...cells];

/** Wraps each square, vector, or name with its numbers in a span, which stays on one line if it can. */
const unbroken = (cell: string): (VNode | string)[] =>
  cell
    .split(/(\(.*?\),?|\[.*?\]|\w+(?: \d+\w?:?)+[,;]?)/)
    .map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part));

interface DryRunProps {
  columns: string[];
  rows: Row[];
  step: number;
  /** Is called with the step of a row that is clicked. Without it, the rows cannot be clicked. */
  onGo?: ((step: number) => void) | undefined;
}

export function DryRun({ onGo, ...props }: DryRunProps): VNode {
  return (
    <Table columns={props.columns} aria-label={t("tab-table")}>
      {props.rows.map(({ step, number, kind, tone = kind, cells, note }) => (
        <tr
          key={step}
          class={tone}
          data-kind={kind}
          data-step={step}
          aria-current={step === props.step || undefined}
          onClick={() => onGo?.(step)}
        >
          <td>
            {onGo ? (
              <Button aria-label={t("go-to-this-step", { step, number, same: step === number })}>{number}</Button>
            ) : (
              number
            )}
          </td>
          {cells.map((cell, column) => (
            <td key={column}>
              {unbroken(cell)}
              {note && column === cells.length - 1 && <small> {unbroken(note)}</small>}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
