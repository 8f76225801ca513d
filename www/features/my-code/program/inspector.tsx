// The panel under the program, which shows its variables at the step on screen, or what it printed and returned.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { LIMITS, type Recording, type Variables } from "../python/recording";

/** Only this many characters of output are shown, since more would be slow to lay out. All of the output is judged. */
const MAX_SHOWN = 20_000;

interface InspectorProps {
  recording: Recording;
  variables: Variables | undefined;
  opensOnOutput: boolean;
}

export function Inspector({ recording: { printed, returned }, variables, opensOnOutput }: InspectorProps): VNode {
  const [tab, setTab] = useState(opensOnOutput ? "output" : "variables");
  const output = returned === null ? printed : `${printed}${t("program-returned", { value: returned })}`;
  return (
    <section class="inspector">
      <div class="text-tabs">
        {(["variables", "output"] as const).map((name) => (
          <Button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {t(`program-${name}`)}
          </Button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="inspected" tabIndex={0}>
        <pre class="program-output" hidden={tab !== "output"}>
          {output.length > MAX_SHOWN ? `${output.slice(0, MAX_SHOWN)}…` : output}
        </pre>
        {tab === "output" && !output && <p class="note">{t("program-output.none")}</p>}
        {tab === "variables" && (
          <dl class="wrap">
            {variables?.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {tab === "variables" && !variables?.length && (
          <p class="note">{t("program-variables.none", { most: LIMITS.stepsWithVariables })}</p>
        )}
      </div>
    </section>
  );
}
