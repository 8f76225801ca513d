// Opens the runner of a language, which is loaded on first use.
import type { RunnableLanguage } from "./entry/languages";
import type { Runner } from "./sandbox/protocol";

/** `onLoading` gets the fraction of the language that has loaded, or `undefined` while that is unknown. */
export type OpenRunner = (
  language: RunnableLanguage,
  source: string,
  signal: AbortSignal,
  onLoading: (fraction: number | undefined) => void,
) => Promise<Runner>;

export const openRunner: OpenRunner = async (language, source, signal, onLoading) => {
  if (language === "python") return (await import("./python")).openPython(source, signal, onLoading);
  if (language === "java") return (await import("./java")).openJava(source, signal);
  if (language !== "javascript") return (await import("./clang")).openClang(language, source, signal);
  return (await import("./javascript")).openJavaScript(source, signal);
};
