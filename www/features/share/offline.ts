// Makes the copies of the page that work without a network: the page alone, or with the files that lie beside it.
import { zipSync } from "fflate";
import { Refused } from "../../app/errors";
import { features } from "../../app/features";
import { fileOf } from "../../app/files";
import { lateParts } from "../../app/late-parts";
import { t } from "../../locales";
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

async function fetchSibling(name: string): Promise<[string, Uint8Array]> {
  // A cached copy may be from an earlier build, and some servers answer for a missing file with a page of their own.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.includes("html"))
    throw new Refused(t("share-zip.missing", { name }));
  return [name, new Uint8Array(await response.arrayBuffer())];
}

export async function offlineFolder(): Promise<File> {
  const page = await offlinePage();
  const files = [
    [page.name, new Uint8Array(await page.arrayBuffer())],
    ...(await Promise.all(siblingFiles().map(fetchSibling))),
  ];
  // The files are stored as they are. Most of their bytes are compressed already, and trying again would freeze the page.
  return fileOf(zipSync({ queenstep: Object.fromEntries(files) }, { level: 0 }), SUBJECT, ".zip");
}
