import type { VNode } from "preact";
import { t } from "../../locales";
import { Stepper, Submit } from "../../ui/button";
import { keysOf, type Pair } from "../../ui/lists";
import { Menu, Options } from "../../ui/menu";
import { readWhole, STOPS } from "../keys";
import type { ToolsProps } from "../problem";
import { type ColouringSettings, graphOf, PRESETS, presetOf, readEdges, writeEdges } from "./graph";

export function Tools({ settings, onChange, onRefuse }: ToolsProps<ColouringSettings>): VNode {
  const { base, stop } = settings;
  const graph = graphOf(settings);
  const preset = presetOf(graph);
  const written = writeEdges(graph.edges, base);

  const draw = (fields: FormData): void => {
    const typed = String(fields.get("vertices")).trim();
    const [vertices, edges] = [readWhole(typed), readEdges(String(fields.get("edges")))];
    if (vertices === null) onRefuse(t("colouring-not-a-count", { typed }));
    else if (typeof edges === "string")
      onRefuse(t("colouring-not-an-edge", { typed: edges, first: base, second: base + 1 }));
    else if (edges.flat().some((vertex) => vertex < base))
      onRefuse(t("error-unknown-vertex", { vertex: 0, first: base, last: vertices }));
    else onChange({ vertices, edges: edges.map(([a, b]): Pair => [a - base, b - base]) });
  };
  const choose = (name: keyof typeof PRESETS): void => {
    const { vertices, edges, colours } = PRESETS[name];
    onChange({ vertices, edges, colours });
  };
  return (
    <>
      <Stepper id="colours" value={graph.colours} onChange={(colours) => onChange({ colours })} />
      <Menu label={t("with-stop", { name: t(`graph-${preset ?? "own"}`), stop })} purpose={t("colouring-picture")}>
        <Options id="graph" list of={keysOf(PRESETS)} value={preset} onChoose={choose} />
        {/* A refused graph changes no key, so what was typed stays to be mended. */}
        <form key={`${graph.vertices} ${written}`} class="graph-form">
          <h2 class="heading">{t("graph-form")}</h2>
          <label>
            {t("graph-form.vertices")}
            <input name="vertices" inputMode="numeric" autocomplete="off" defaultValue={graph.vertices} />
          </label>
          <label>
            {t("graph-form.edges")}
            <textarea
              name="edges"
              rows={3}
              spellcheck={false}
              placeholder={writeEdges(
                [
                  [0, 1],
                  [1, 2],
                ],
                base,
              )}
              defaultValue={written}
            />
          </label>
          <Submit label={t("graph-form.submit")} onSubmit={draw} />
        </form>
        <Options id="stop" of={STOPS} value={stop} onChoose={(stop) => onChange({ stop })} />
      </Menu>
    </>
  );
}
