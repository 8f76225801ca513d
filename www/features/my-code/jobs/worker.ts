// The worker that runs My code's background job.
import { serveJobs } from "../../../app/jobs/serve";
import { JOBS } from "./jobs";

serveJobs(JOBS);
