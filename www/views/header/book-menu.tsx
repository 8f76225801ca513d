import type { VNode } from "preact";
import type { Settings } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import { Choice, Menu, Toggle } from "../parts/menu";

const words = text.book;

/** A preset is nothing but these settings, so a link never names one. */
const PRESETS = {
  leetcode: { method: "arrays", base: 0, by: "row", labels: "choice", chess: false },
  horowitz: { method: "permutation", base: 1, by: "row", labels: "position", chess: false },
  levitin: { method: "arrays", base: 1, by: "row", labels: "placed", chess: false },
  neapolitan: { method: "arrays", base: 1, by: "row", labels: "tested", chess: false },
  aima: { method: "arrays", base: 0, by: "column", labels: "choice", chess: false },
} satisfies Record<string, Partial<Settings>>;

const BOOKS = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

export function BookMenu(): VNode {
  const current = settings.value;
  const book = BOOKS.find((name) =>
    Object.entries(PRESETS[name]).every(([key, value]) => current[key as keyof Settings] === value),
  );
  return (
    <Menu
      label={
        <>
          <span class="when-wide">{words.title}</span>
          <span class="when-narrow">{words.preset}</span>
        </>
      }
    >
      <div class="menu-columns">
        <Choice
          label={words.preset}
          look="list"
          options={BOOKS}
          value={book}
          name={(option) => words.presets[option]}
          note={(option) => words.presetNotes[option]}
          onChoose={(option) => change(PRESETS[option])}
        />
        <div>
          <div class="menu-columns">
            <Choice
              label={words.base}
              options={[0, 1] as const}
              value={current.base}
              name={(base) => words.bases[base]}
              onChoose={(base) => change({ base })}
            />
            <Choice
              label={words.by}
              options={["row", "column"] as const}
              value={current.by}
              name={(by) => words.bys[by]}
              onChoose={(by) => change({ by })}
            />
          </div>
          <Choice
            label={words.labels}
            options={["choice", "placed", "tested", "position"] as const}
            value={current.labels}
            name={(labels) => words.labelKinds[labels]}
            onChoose={(labels) => change({ labels })}
          />
          <div>
            {(["chess", "boards", "ghosts", "unfold", "ruled"] as const).map((flag) => (
              <Toggle
                key={flag}
                label={words.flags[flag]}
                value={current[flag]}
                onChange={(value) => change({ [flag]: value })}
              />
            ))}
          </div>
        </div>
      </div>
    </Menu>
  );
}
