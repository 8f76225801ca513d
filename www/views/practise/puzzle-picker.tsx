import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { randomPuzzle, type Square } from "../../engine/core";
import { KEYS, whole } from "../../settings";
import { change, notify, settings } from "../../state";
import { text } from "../../text";
import { Choice } from "../parts/menu";
import { Submit } from "../parts/submit";
import { Button } from "./parts";

const words = text.puzzle;
const MAX_SEED = 2 ** 32 - 1;

/** Each as its size, given queens and blocked squares, in a link's spelling. */
const PUBLISHED = {
  nauck: [8, "4.1,3.3", ""],
  cses: [8, "", "2.2,5.5,5.6,6.3"],
  uva: [8, "0.0", ""],
  trap: [4, "0.0,1.2,3.1", ""],
} as const;
const NAMES = Object.keys(PUBLISHED) as (keyof typeof PUBLISHED)[];

const squares = (written: string): Square[] => KEYS.given.read(written) ?? [];

export function PuzzlePicker({ onOpen }: { onOpen: () => void }): VNode {
  const { n, given, blocked } = settings.value;
  const [seed, setSeed] = useState("1");
  const shown = [n, KEYS.given.write(given), KEYS.blocked.write(blocked)].join(" ");

  const openPublished = (name: keyof typeof PUBLISHED): void => {
    const [n, given, blocked] = PUBLISHED[name];
    if (change({ n, given: squares(given), blocked: squares(blocked) })) onOpen();
  };
  const openRandom = (typed: string): void => {
    setSeed(typed);
    const number = whole(0).read(typed.trim());
    if (number === null || number > MAX_SEED) {
      notify(words.badSeed(typed, MAX_SEED));
      return;
    }
    const given = randomPuzzle(n, number);
    if (!given) notify(words.noPuzzle(n));
    else if (change({ given, blocked: [] })) onOpen();
  };

  return (
    <>
      <Choice
        label={words.published}
        look="list"
        options={NAMES}
        value={NAMES.find((name) => PUBLISHED[name].join(" ") === shown)}
        name={(name) => words.titles[name]}
        note={(name) => words.credits[name]}
        onChoose={openPublished}
      />
      <form class="row">
        <h2 class="heading">{words.random(n)}</h2>
        <Button onClick={() => openRandom(String(1 + Math.floor(Math.random() * 9999)))}>{words.another}</Button>
        <label>
          {words.seed}{" "}
          <input size={5} inputMode="numeric" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
        <Submit label={words.open} onSubmit={() => openRandom(seed)} />
      </form>
    </>
  );
}
