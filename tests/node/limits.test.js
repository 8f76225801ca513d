// The page names the engine's limits before it meets them, so the two must agree.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "../../www/engine/generated/queenstep.js";
import { importFromPage } from "./listings-support.js";

engine.initSync({ module: readFileSync(new URL("../../www/engine/generated/queenstep_bg.wasm", import.meta.url)) });

const firstRowBlocked = (n) => Array.from({ length: n }, (_, col) => [0, col]);
const USES = {
  MAX_N: (n) => engine.validate({ n }),
  MAX_COUNT_N: (n) => engine.count({ n, blocked: firstRowBlocked(n) }),
  MAX_GROUP_N: (n) => new engine.Timeline({ n }).symmetryClass(),
  MAX_BRUTE_N: (n) => engine.validate({ n, method: "brute" }),
  MAX_BUG_N: (n) => engine.validate({ n, mistake: "cells" }),
  MAX_CHESS_N: (n) => engine.writeSolutions({ n, stop: "first", blocked: firstRowBlocked(n) }, { notation: "chess" }),
  MAX_CHARACTERS: (length) => engine.readBoards("2 4 1 3".padEnd(length)),
};

for (const [name, limit] of Object.entries(await importFromPage("www/limits.ts"))) {
  test(`the engine takes ${name}, and refuses one more`, () => {
    USES[name](limit);
    assert.throws(() => USES[name](limit + 1), RangeError);
  });
}
