// The table of what each method costs. Choosing a row opens that method in Watch.
import type { VNode } from "preact";
import { change, settings } from "../../app/state";
import { limits, type Method } from "../../engine/core";
import { figure, number, t } from "../../locales";
import { METHOD_NAMES, METHODS } from "../../problems/queens/methods";
import { Button } from "../../ui/button";
import { Table } from "../../ui/table";
import { type Costs, canRun } from "./surveys";

const COLUMNS = ["method", "tested", "placed", "nodes", "read", "per-test"] as const;

export const tenths = (value: number): string => number(Math.round(value * 10) / 10);

const bar = (label: string, share: number): VNode => (
  <td class="gauge" style={{ "--share": share }}>
    {label}
  </td>
);

export function MethodTable({ of }: Costs): VNode {
  const { n, method: chosen } = settings.value;
  const perTest = (method: Method): number => (of(method, n)?.cellsRead ?? 0) / (of(method, n)?.tested ?? 1);
  // An unfinished count only shows how long the search has run, not what the method costs, so it gets no bar.
  // Brute force gets none either, because on its scale every other bar would be too short to see.
  const onScale = METHOD_NAMES.filter((method) => method !== "brute" && of(method, n)?.done);
  const scaled = onScale.flatMap((method) => of(method, n) ?? []);

  function cells(method: Method): VNode {
    const result = of(method, n);
    if (!result) return <td colSpan={5}>{canRun(method, n) ? "…" : t("compare-limit", { most: limits().brute })}</td>;
    const show = result.done ? figure : (value: number) => t("compare-so-far", { value });
    const count = (read: (own: NonNullable<typeof result>) => number): VNode => {
      const share = onScale.includes(method) ? read(result) / Math.max(1, ...scaled.map(read)) : 0;
      return bar(show(read(result)), share);
    };
    const { tests } = METHODS[method];
    const none = tests !== "square" && t(`compare-tests-${tests}`);
    return (
      <>
        {none ? <td class="muted">{none}</td> : count(({ tested }) => tested)}
        {count(({ counts }) => counts.placed)}
        {count(({ counts }) => counts.placed + 1)}
        {count(({ cellsRead }) => cellsRead)}
        {none ? (
          <td class="muted">–</td>
        ) : (
          bar(tenths(perTest(method)), perTest(method) / Math.max(3, perTest("scan") || n * n))
        )}
      </>
    );
  }

  const columns = COLUMNS.map((column) => t(`compare-${column}`));
  return (
    <Table columns={columns} class="methods" aria-label={t("compare-caption")}>
      {METHOD_NAMES.map((method) => (
        // A click on the button bubbles up to the row, so the keyboard can choose a row as well.
        <tr
          key={method}
          class={of(method, n)?.done ? undefined : "muted"}
          aria-current={method === chosen || undefined}
          onClick={() => change({ method, mistake: undefined, view: "watch" })}
        >
          <th scope="row">
            <Button title={t(`method-${method}.note`)}>{t(`method-${method}`)}</Button>
          </th>
          {cells(method)}
        </tr>
      ))}
    </Table>
  );
}
