// The languages that the page can run, each with the extension of its files.
export const EXTENSIONS = { python: "py", javascript: "js", java: "java", cpp: "cpp", c: "c" };
export type RunnableLanguage = keyof typeof EXTENSIONS;

export const isRunnable = (language: string | undefined): language is RunnableLanguage =>
  language !== undefined && Object.hasOwn(EXTENSIONS, language);
