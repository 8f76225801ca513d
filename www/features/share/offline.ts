// Makes the copies of the page that work without a network: the page alone, or with the files that lie beside it.
import { zipSync } from "fflate";
import { Refused } from "../../app/errors";
import { features } from "../../app/features";
import { fileOf } from "../../app/files";
import { lateParts } from "../../app/late-parts";
import { notify } from "../../app/state";
import { list, t } from "../../locales";
import { pristinePage } from "./entry/state";

const SUBJECT = { fileName: "queenstep" };

export const siblingFiles = (): string[] => features.flatMap((feature) => feature.siblingFiles ?? []);

export async function offlinePage(): Promise<File> {
  const late = (await lateParts())?.outerHTML ?? "";
  const parts = pristinePage.map((node) =>
    node instanceof Element ? node.outerHTML : new XMLSerializer().serializeToString(node),
  );
  return fileOf(
    parts.join("").replace(/(?=<\/body><\/html>$)/, () => late),
    SUBJECT,
    ".html",
  );
}

async function fetchSibling(name: string): Promise<Uint8Array | undefined> {
  // A cached copy may be from an earlier build, and some servers answer for a missing file with a page of their own.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => undefined);
  const isThere = response?.ok && !response.headers.get("content-type")?.includes("html");
  return isThere ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** A site may leave out a language. The zip then has the others, and the user is told what it lacks. */
export async function offlineFolder(): Promise<File> {
  const [page, names] = [await offlinePage(), siblingFiles()];
  const siblings = await Promise.all(names.map(fetchSibling));
  const missing = names.filter((_, at) => !siblings[at]);
  if (missing.length === names.length) throw new Refused(t("share-zip.missing", { name: list(missing) }));
  if (missing.length > 0) notify(t("share-zip.partial", { name: list(missing) }));
  const files = [
    [page.name, new Uint8Array(await page.arrayBuffer())],
    ...names.map((name, at) => [name, siblings[at]]).filter(([, bytes]) => bytes),
  ];
  // The files are stored as they are. Most of their bytes are compressed already, and trying again would freeze the page.
  return fileOf(zipSync({ queenstep: Object.fromEntries(files) }, { level: 0 }), SUBJECT, ".zip");
}
