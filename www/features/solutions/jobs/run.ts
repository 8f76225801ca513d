import { jobRunner } from "../../../app/jobs/runner";
import { JOBS } from "./jobs";
import JobWorker from "./worker?worker&inline";

export const runJob = jobRunner(JOBS, JobWorker);
