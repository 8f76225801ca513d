import { nextTask } from "../../../app/jobs/slices";
import { lateParts } from "../../../app/late-parts";

/**
 * Loads the rest of My code, which lies at the end of the page's file. Its two largest parts are loaded first, each in a
 * task of its own, because unpacking and running all of it at once would freeze the page.
 */
export async function loadMyCode(): Promise<typeof import("..")> {
  await lateParts();
  for (const load of [() => import("../../practise"), () => import("../editor/editor"), () => import("..")]) {
    await load();
    await nextTask();
  }
  return import("..");
}
