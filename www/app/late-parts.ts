// The largest parts of the page's file come after its script, so that Watch opens while they are still arriving.
// vite.config.ts says which they are, and tools/one-file.js puts them in one element.

/** Resolves when the late parts have arrived. Without a browser they are not in a page, and it resolves at once. */
export async function lateParts(): Promise<HTMLElement | undefined> {
  const page: Document | undefined = globalThis.document;
  if (page?.readyState === "loading") {
    await new Promise((resolve) => page.addEventListener("readystatechange", resolve, { once: true }));
  }
  return page?.getElementById("late-parts") ?? undefined;
}
