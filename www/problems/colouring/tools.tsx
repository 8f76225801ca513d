import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sentences, t } from "../../locales";
import { Stepper, Submit } from "../../ui/button";
import { keysOf, type Pair } from "../../ui/lists";
import { Menu, Options } from "../../ui/menu";
import { readTyped, STOPS } from "../keys";
import type { ToolsProps } from "../problem";
import { type ColouringSettings, graphOf, PRESETS, presetOf, readEdges, writeEdges } from "./graph";
import { objection } from "./setup";

type Props = ToolsProps<ColouringSettings>;

/** What is typed in place of the graph `shape`, and why it was refused. */
interface Draft {
  shape: string;
  vertices: string;
  edges: string;
  refusal?: string;
}

/** The graph that was typed, or the reason why it is none. With no count of vertices, the edges give it. */
function read(draft: Draft, settings: Props["settings"]): Partial<ColouringSettings> | string {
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

export function Tools({ settings, onChange }: Props): VNode {
  const { base, stop } = settings;
  const graph = graphOf(settings);
  const preset = presetOf(graph);
  const shape = `${graph.vertices} ${graph.edges}`;
  // It outlives the menu, so that a look at another control loses nothing.
  const [kept, setDraft] = useState<Draft>();
  const draft =
    kept?.shape === shape ? kept : { shape, vertices: String(graph.vertices), edges: writeEdges(graph.edges, base) };

  const type = ({ currentTarget: { name, value } }: { currentTarget: { name: string; value: string } }): void =>
    setDraft({ ...draft, [name]: value, refusal: undefined });
  const draw = (): void => {
    const typed = read(draft, settings);
    setDraft(typeof typed === "string" ? { ...draft, refusal: typed } : undefined);
    if (typeof typed !== "string") onChange(typed);
  };
  const choose = (name: keyof typeof PRESETS): void => {
    const { vertices, edges, colours } = PRESETS[name];
    setDraft(undefined);
    onChange({ vertices, edges, colours });
  };
  return (
    <>
      <Stepper id="colours" value={graph.colours} onChange={(colours) => onChange({ colours })} />
      <Menu label={t("with-stop", { name: t(`graph-${preset ?? "own"}`), stop })} purpose={t("colouring-picture")}>
        <Options id="graph" list of={keysOf(PRESETS)} value={preset} onChoose={choose} />
        <form class="own-form">
          <h2 class="heading">{t("graph-form")}</h2>
          <label>
            {t("graph-form.vertices")}
            <input name="vertices" inputMode="numeric" autocomplete="off" value={draft.vertices} onInput={type} />
          </label>
          <label>
            {t("graph-form.edges")}
            <textarea
              name="edges"
              rows={3}
              spellcheck={false}
              placeholder={t("graph-form.example", { base })}
              value={draft.edges}
              onInput={type}
            />
          </label>
          {draft.refusal && (
            <p class="fault-note" role="alert">
              {draft.refusal}
            </p>
          )}
          <Submit label={t("graph-form.submit")} onSubmit={draw} />
        </form>
        <Options id="stop" of={STOPS} value={stop} onChoose={(stop) => onChange({ stop })} />
      </Menu>
    </>
  );
}
