import type { VNode } from "preact";
import { gap, t } from "../../../locales";
import { range } from "../../../ui/lists";
import type { QueensProps } from "../board/picture";

/** On a larger board, a line's free squares are counted rather than listed. */
const MAX_LISTED_N = 8;

/** Draws each empty line's free squares. After a placement, the squares that it took away are struck out. */
export function Domains({ scene: { frame, calls, facts }, settings: { n }, notation }: QueensProps): VNode {
  const chosen = frame.event?.kind === "place" ? calls.at(-1) : undefined;
  const [counted, by] = [n > MAX_LISTED_N, notation.lines];
  const choices = (mask: number): number[] => range(n).filter((choice) => (mask >>> choice) & 1);
  return (
    <>
      <h2 class="heading">{t("state-domains", { by, counted })}</h2>
      <ul class={`domains ${counted ? "counted" : ""}`}>
        {facts.domainsAtCall.map(({ line, free }) => {
          const now = choices(facts.domains.find((domain) => domain.line === line)?.free ?? free);
          const taken = line === chosen?.level && chosen.choice ? notation.split(chosen.choice)[1] : undefined;
          return (
            <li key={line} class={line === chosen?.level ? "chosen" : now.length === 0 ? "ran-out" : ""}>
              <b>{t("state-domain", { by, counted, level: notation.line(line) })}</b>
              {gap()}
              {counted ? (
                now.length
              ) : (
                <span>
                  {"{"}
                  {choices(free).flatMap((choice, index) => {
                    const Tag = choice === taken ? "mark" : now.includes(choice) ? "span" : "del";
                    return [index > 0 && " ", <Tag key={choice}>{notation.option(choice)}</Tag>];
                  })}
                  {"}"}
                </span>
              )}
              {!counted && now.length === 0 && <i> {t("state-ran-out")}</i>}
            </li>
          );
        })}
      </ul>
      {facts.domainsAtCall.length === 0 && <p>{t("state-no-domains", { by })}</p>}
    </>
  );
}
