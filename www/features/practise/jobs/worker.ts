// The worker that runs Practise's background jobs.
import { serveJobs } from "../../../app/jobs/serve";
import { JOBS } from "./jobs";

serveJobs(JOBS);
