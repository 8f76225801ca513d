import { JOBS } from "./jobs";
import { serveJobs } from "./serve";

serveJobs(JOBS);
