// The program's own variables under the tree, with what has just changed and what has been left behind.
import type { VNode } from "preact";
import type { ProgramScene, VariablePicture } from "../../../engine/core";
import { t } from "../../../locales";
import { shortened } from "../verdict/wording";
import { lookOf } from "./pictures";

/** Of a list of answers, only the latest are shown. */
const MAX_ANSWERS = 4;
const MAX_CELL = 60;
const BRIEF_WORDS: Record<string, string> = { True: "T", False: "F", true: "T", false: "F" };

function cellText(text: string, shape: VariablePicture["shape"]): string {
  if (shape === "single" && text === "<pointer>") return t("values-pointer");
  return (shape !== "single" && Object.hasOwn(BRIEF_WORDS, text) && BRIEF_WORDS[text]) || shortened(text, MAX_CELL);
}

/** The collections that the search changes come first, then its answers, then all else. */
const rankOf = ({ role, shape }: VariablePicture): number =>
  role === "answers" ? 1 : role === "constant" ? 3 : shape === "single" ? 2 : 0;

function Variable({ picture, scene }: { picture: VariablePicture; scene: ProgramScene }): VNode {
  const { name, shape, role, columns } = picture;
  const cells = role === "answers" && shape === "row" ? picture.cells.slice(-MAX_ANSWERS) : picture.cells;
  const hidden = picture.hidden + picture.cells.length - cells.length;
  return (
    <div class={`variable ${shape} ${role}`}>
      <dt>{shape === "single" ? `${name} =` : name}</dt>
      <dd style={shape === "grid" ? { "--columns": columns } : undefined}>
        {hidden > 0 && <i>{t("values-more", { count: hidden })}</i>}
        {cells.length + hidden === 0 && <i>{t("values-empty")}</i>}
        {cells.map(([text, mark], at) => (
          <span key={at} class={lookOf(mark, scene)} title={mark === "left-behind" ? t("values-left") : undefined}>
            {cellText(text, shape)}
          </span>
        ))}
        {cells.some(([, mark]) => mark === "left-behind") && shape === "row" && <i class="undo">{t("values-left")}</i>}
      </dd>
    </div>
  );
}

/** `pictured` is the name of the variable that is drawn as the large picture, and is left out here. */
export function Values({ scene, pictured }: { scene: ProgramScene; pictured: string | undefined }): VNode {
  const shown = scene.variables.filter(({ name }) => name !== pictured).sort((a, b) => rankOf(a) - rankOf(b));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="values" aria-label={t("values")} tabIndex={0}>
      <dl>
        {shown.map((picture) => (
          <Variable key={picture.name} {...{ picture, scene }} />
        ))}
      </dl>
    </section>
  );
}
