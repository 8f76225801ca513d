// The files of this folder share one page, since loading it takes longer than most of them do. Each test starts clear.
import { afterEach, beforeEach, vi } from "vitest";
import { clearWork } from "../../www/app/clear";
import { close } from "./screen.js";

// Jobs then run on the page, in slices, as they do where workers are forbidden.
vi.mock("../../www/app/jobs/worker?worker&inline", () => ({ default: undefined }));

beforeEach(() => clearWork());
afterEach(close);
