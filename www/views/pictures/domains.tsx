import type { VNode } from "preact";
import { range } from "../../notation";
import { text } from "../../text";
import type { PictureProps } from ".";

/** Past this, a line's squares are counted rather than listed. */
const MAX_LISTED_N = 8;

/** Each empty line's free squares. After a placement, those that it took away are struck out. */
export function Domains({ scene, problem: { n, by }, notation }: PictureProps): VNode {
  const { event } = scene.frame;
  const chosen = event?.kind === "place" ? scene.calls.at(-1) : undefined;
  const choices = (mask: number): number[] => range(n).filter((choice) => (mask >>> choice) & 1);
  return (
    <>
      <h2 class="heading">{text.pictures.domains(by, n > MAX_LISTED_N)}</h2>
      <ul class={`domains ${n > MAX_LISTED_N ? "counted" : ""}`}>
        {scene.domainsAtCall.map(({ line, free }) => {
          const now = choices(scene.domains.find((domain) => domain.line === line)?.free ?? free);
          const taken = line === chosen?.line && chosen.square ? notation.split(chosen.square)[1] : undefined;
          return (
            <li key={line} class={line === chosen?.line ? "chosen" : now.length === 0 ? "ran-out" : ""}>
              <b>{n > MAX_LISTED_N ? notation.line(line) : text.steps.lineName(notation, line)}:</b>{" "}
              {n > MAX_LISTED_N ? (
                now.length
              ) : (
                <span>
                  {"{"}
                  {choices(free).flatMap((choice, index) => {
                    const Tag = choice === taken ? "mark" : now.includes(choice) ? "span" : "del";
                    return [index > 0 && " ", <Tag key={choice}>{notation.choice(choice)}</Tag>];
                  })}
                  {"}"}
                </span>
              )}
              {n <= MAX_LISTED_N && now.length === 0 && <i> {text.pictures.ranOut}</i>}
            </li>
          );
        })}
      </ul>
      {scene.domainsAtCall.length === 0 && <p>{text.pictures.noDomains(by)}</p>}
    </>
  );
}
