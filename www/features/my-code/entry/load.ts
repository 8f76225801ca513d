import { lateParts } from "../../../app/late-parts";

/** Loads the rest of My code, which lies at the end of the page's file. */
export const loadMyCode = (): Promise<typeof import("..")> => lateParts().then(() => import(".."));
