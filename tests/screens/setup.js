// The test files of this folder share one page, because loading it takes longer than most of them take to run.
// Saved work is cleared before each test.
import { afterEach, beforeEach } from "vitest";
import { clearWork } from "../../www/app/clear";
import { close } from "./screen.js";

beforeEach(() => clearWork());
afterEach(close);
