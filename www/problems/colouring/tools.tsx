// The setup menu's controls for a colouring: the number of colours, the graphs to try, and a form for typing a graph.
import type { VNode } from "preact";
import { sentences, t } from "../../locales";
import { Stepper, Submit } from "../../ui/button";
import { keysOf, type Pair } from "../../ui/lists";
import { Options } from "../../ui/menu";
import { readTyped } from "../keys";
import { useOwnForm } from "../own-form";
import type { ToolsProps } from "../problem";
import { type ColouringSettings, graphOf, PRESETS, presetOf, readEdges, writeEdges } from "./graph";
import { objection } from "./setup";

type Props = ToolsProps<ColouringSettings>;

/**
 * Returns the graph that was typed, or a message that says what is wrong with it. If the number of vertices is blank,
 * it is worked out from the edges.
 */
function read(
  draft: { vertices: string; edges: string },
  settings: Props["settings"],
): Partial<ColouringSettings> | string {
  const [{ base }, count, pairs] = [settings, draft.vertices.trim(), readEdges(draft.edges)];
  const vertices = count ? readTyped(count) : undefined;
  if (vertices === null) return t("colouring-not-a-count", { typed: count });
  if (typeof pairs === "string") return t("colouring-not-an-edge", { typed: pairs, first: base, second: base + 1 });
  if (pairs.flat().some((vertex) => vertex < base)) return t("colouring-no-zero");
  const typed = { ...settings, vertices, edges: pairs.map(([a, b]): Pair => [a - base, b - base]) };
  const graph = { vertices: graphOf(typed).vertices, edges: typed.edges };
  const why = objection(typed);
  const needsMore = graph.edges.flat().some((vertex) => vertex >= graph.vertices);
  return why ? sentences(why, needsMore && t("colouring-more-vertices", { base })) : graph;
}

export function nameOf(settings: ColouringSettings): string {
  const graph = graphOf(settings);
  return t("colouring-setup", { graph: t(`graph-${presetOf(graph) ?? "own"}`), colours: graph.colours });
}

export const Size = ({ settings, onChange }: Omit<Props, "savedForm">): VNode => (
  <Stepper id="colours" value={graphOf(settings).colours} onChange={(colours) => onChange({ colours })} />
);

export function Tools({ settings, onChange, savedForm }: Props): VNode {
  const { base } = settings;
  const graph = graphOf(settings);
  const preset = presetOf(graph);
  const shape = `${graph.vertices} ${graph.edges}`;
  const form = useOwnForm(savedForm, { shape, vertices: String(graph.vertices), edges: writeEdges(graph.edges, base) });
  const draw = (): void => {
    const typed = read(form.fields, settings);
    form.submitted(typeof typed === "string" ? typed : undefined);
    if (typeof typed !== "string") onChange(typed);
  };
  const choose = (name: keyof typeof PRESETS): void => {
    const { vertices, edges, colours } = PRESETS[name];
    form.setAside();
    onChange({ vertices, edges, colours });
  };
  return (
    <>
      <Options id="graph" list of={keysOf(PRESETS)} value={preset} onChoose={choose} />
      <form class="own-form">
        <h2 class="heading">{t("graph-form")}</h2>
        <label>
          {t("graph-form.vertices")}
          <input
            name="vertices"
            inputMode="numeric"
            autocomplete="off"
            value={form.fields.vertices}
            onInput={form.onInput}
          />
        </label>
        <label>
          {t("graph-form.edges")}
          <textarea
            name="edges"
            rows={3}
            spellcheck={false}
            placeholder={t("graph-form.example", { base })}
            value={form.fields.edges}
            onInput={form.onInput}
          />
        </label>
        {form.notes}
        <Submit label={t("graph-form.submit")} onSubmit={draw} />
      </form>
    </>
  );
}
