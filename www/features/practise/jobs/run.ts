// Lets the page start Practise's background jobs.
import { jobRunner } from "../../../app/jobs/runner";
import { JOBS } from "./jobs";
import JobWorker from "./worker?worker&inline";

/** The engine reads a text in one call. It is ten times as fast as this on a laptop, even for the slowest kinds of text. */
const CHARACTERS_IN_A_MS = 100;

export const runJob = jobRunner(JOBS, JobWorker, { mark: ({ source }) => source.length / CHARACTERS_IN_A_MS });
