// The Solutions view counting n=17, from the click to the answer, starting the workers included.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import { open, textOf, until } from "../page.js";
import { race, speedUp } from "../race.js";

const answer = figures.solutions.values[16] ?? 0;

/** @param {number} workers @returns {import("../race.js").Runner} */
function counting(workers) {
  return {
    async prepare() {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: workers, configurable: true });
      await open("n=17&view=solutions");
      // The gallery's first boards come first.
      await until(() => document.querySelector(".mini-board") && !document.querySelector("progress"));
    },
    async run() {
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Count them all")?.click();
      await until(() => document.querySelector("time"));
      return textOf("main").includes(answer.toLocaleString("en"));
    },
    answer: true,
  };
}

export async function measure() {
  const { product, baseline } = await race({ product: counting(2), baseline: counting(1) }, 12);
  return [speedUp("count, n=17, two workers against one", product, baseline, 1.7)];
}
