import { serveJobs } from "../../../app/jobs/serve";
import { JOBS } from "./jobs";

serveJobs(JOBS);
