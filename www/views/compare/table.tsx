import type { VNode } from "preact";
import type { Method } from "../../engine/core";
import { MAX_BRUTE_N } from "../../limits";
import { METHODS } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import { type Figures, unprunedNodes } from "./figures";

const words = text.compare;
const untested: Partial<Record<Method, string>> = words.untested;

const bar = (label: string, share: number): VNode => (
  <td class="gauge" style={{ "--share": share }}>
    {label}
  </td>
);

export function MethodTable({ of }: Figures): VNode {
  const { n, method: chosen } = settings.value;
  const unpruned = { boards: unprunedNodes(n, "boards"), permutations: unprunedNodes(n, "permutations") };
  const most = Math.max(unpruned.boards, ...METHODS.map((method) => of(method, n)?.cellsRead ?? 0));
  const logShare = (value: number): number => Math.log1p(value) / Math.log1p(most);
  const perTest = (method: Method): number => (of(method, n)?.cellsRead ?? 0) / (of(method, n)?.tested ?? 1);

  function cells(method: Method): VNode {
    const result = of(method, n);
    if (!result)
      return <td colSpan={5}>{method === "brute" && n > MAX_BRUTE_N ? words.bruteLimit(MAX_BRUTE_N) : "…"}</td>;
    const show = result.done ? words.figure : words.soFar;
    // An unfinished count tells how long it has run, not what the method costs, so it gets no bar.
    const logBar = (value: number): VNode => bar(show(value), result.done ? logShare(value) : 0);
    const none = untested[method];
    return (
      <>
        {none ? <td class="muted">{none}</td> : logBar(result.tested)}
        {logBar(result.counts.placed)}
        {logBar(result.counts.placed + 1)}
        {logBar(result.cellsRead)}
        {none ? (
          <td class="muted">–</td>
        ) : (
          bar(words.tenths(perTest(method)), perTest(method) / Math.max(3, perTest("scan") || n * n))
        )}
      </>
    );
  }

  return (
    <table class="methods" aria-label={words.caption}>
      <thead>
        <tr>
          {words.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {METHODS.map((method) => (
          // The button's click arrives here too, so the keyboard opens a row as well.
          <tr
            key={method}
            class={of(method, n)?.done ? undefined : "muted"}
            aria-current={method === chosen || undefined}
            onClick={() => change({ method, mistake: undefined, view: "watch" })}
          >
            <th scope="row">
              <button type="button" title={text.book.methodNotes[method]}>
                {text.book.methods[method]}
              </button>
            </th>
            {cells(method)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {(["permutations", "boards"] as const).map((tree) => (
          <tr key={tree}>
            <th scope="row">{words.asFormula(words.series[tree])}</th>
            <td class="muted" colSpan={2}>
              {words.formulas[tree]}
            </td>
            {bar(words.figure(unpruned[tree]), logShare(unpruned[tree]))}
            <td colSpan={2} />
          </tr>
        ))}
      </tfoot>
    </table>
  );
}
