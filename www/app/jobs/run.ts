import { JOBS } from "./jobs";
import { jobRunner } from "./runner";
import JobWorker from "./worker?worker&inline";

export const runJob = jobRunner(JOBS, JobWorker);
