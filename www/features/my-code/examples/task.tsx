// What stands in place of the picture before the first run: the statement of an example, or else how to begin.
import type { VNode } from "preact";
import { Restorable } from "../../../app/restorable";
import { t } from "../../../locales";
import { text } from "../../../problems/keys";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { exampleInEditor, openExample } from "./open";

const FIRST_EXAMPLES = ["subsets", "combination-sum", "n-queens", "sudoku"] as const;
/** The boxes of the template's exercise, in which a student may have saved text. */
const TEMPLATE_BLANKS = ["level", "solved", "choices", "test", "choose", "undo"] as const;

export function TemplateNotes(): VNode | null {
  const notes = TEMPLATE_BLANKS.map((blank) => ({ blank, saved: new Restorable(`template/${blank}`, text) }));
  const written = notes.filter(({ saved }) => saved.value.trim() || saved.countOthers() > 0);
  if (written.length === 0) return null;
  return (
    <section>
      <h2>{t("notes")}</h2>
      <dl>
        {written.map(({ blank, saved }) => (
          <div key={blank}>
            <dt>{t(`notes.${blank}`)}</dt>
            <dd>
              {saved.value}
              <BringBack what="text" count={saved.countOthers()} onClick={() => saved.bringBack()} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Task(): VNode {
  const example = exampleInEditor.value;
  return (
    <div class="program-task">
      {example ? (
        <section>
          <h2>{t(`example-${example.id}`)}</h2>
          <p>{t(`example-${example.id}.task`)}</p>
        </section>
      ) : (
        <section>
          <h2>{t("program-start")}</h2>
          <p>{t("program-start.how")}</p>
          <div class="row">
            {FIRST_EXAMPLES.map((id) => (
              <Button key={id} onClick={() => openExample(id, false)}>
                {t(`example-${id}`)}
              </Button>
            ))}
          </div>
        </section>
      )}
      <TemplateNotes />
    </div>
  );
}
