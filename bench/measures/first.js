// "Next solution" at n=32 in the page, from the key press to the sentence.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import { textbook } from "../baselines.js";
import { longestStall, open, press, textOf, until } from "../page.js";
import { atMost, race, speedUp } from "../race.js";

export async function measure() {
  let stall = 0;
  async function nextSolution() {
    const waited = await longestStall(async () => {
      press("ArrowRight", true);
      await until(() => textOf(".sentence").startsWith("Solution"));
    });
    stall = Math.max(stall, waited);
    return Number(textOf(".counters strong").replaceAll(",", ""));
  }
  const { product, baseline } = await race(
    {
      product: {
        prepare: () => open("n=32&panels=stack,tree,counters"),
        run: nextSolution,
        answer: figures.squares_tested_to_first_solution.values[31],
        repeats: 3,
      },
      baseline: { run: () => textbook(32, 1), answer: 1 },
    },
    2,
  );
  return [
    speedUp("first solution, n=32, against JS three arrays", product, baseline, 20),
    atMost("longest stall meanwhile", stall, 100),
  ];
}
