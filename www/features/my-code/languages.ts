// The languages that the page can run, and the runner of each.
import type { Runner } from "./sandbox/protocol";

export const EXTENSIONS = { python: "py", javascript: "js" };
export type RunnableLanguage = keyof typeof EXTENSIONS;

export const isRunnable = (language: string | undefined): language is RunnableLanguage =>
  language !== undefined && Object.hasOwn(EXTENSIONS, language);

/** `onLoading` gets the fraction of the language that has loaded, or `undefined` while that is unknown. */
export type OpenRunner = (
  language: RunnableLanguage,
  source: string,
  signal: AbortSignal,
  onLoading: (fraction: number | undefined) => void,
) => Promise<Runner>;

export const openRunner: OpenRunner = async (language, ...rest) =>
  language === "python"
    ? (await import("./python")).openPython(...rest)
    : (await import("./javascript")).openJavaScript(rest[0], rest[1]);
