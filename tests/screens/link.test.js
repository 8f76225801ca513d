// Links that have been released. Add to this list, and never change a link. What it shows may be reworded.

import { expect, test } from "vitest";
import RELEASED from "../fixtures/links.json";
import { all, byRole, finished, open, position, text, textOf } from "./screen.js";

for (const { link, shows } of RELEASED) {
  test(`#${link} still opens`, async () => {
    await open(link);
    await finished();
    expect(text("#app")).toContain(shows);
    expect(document.querySelector(".notices").hidden).toBe(true);
  });
}

// tests/unit/link.test.js has each kind of bad value.
test("a bad value is named over a working page, and the good ones are kept", async () => {
  for (const [link, message, shown] of [
    ["n=33&step=2", "n=33", "Step 2 of 78"],
    ["step=79", "step=79", "Step 78 of 78"],
    ["method=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E", "<img src=x onerror=alert(1)>", "Step 0 of 78"],
  ]) {
    await open(link);
    expect(textOf(byRole("alert"))).toContain(message);
    expect(position()).toBe(shown);
    expect(all("img")).toHaveLength(0);
  }
});
