import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** What axe finds wrong. It takes the arguments of `axe.run`. */
export async function violations(page, context, options) {
  if (await page.evaluate("!window.axe")) await page.evaluate(AXE);
  return page.evaluate(
    async ([context, options]) => {
      // Describing each element that passes takes axe longer than checking it.
      const found = await axe.run(context, { ...options, resultTypes: ["violations"] });
      return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    },
    [context, options],
  );
}
