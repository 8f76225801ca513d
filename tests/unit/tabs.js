// Each `visit` is a new page, which shares only the browser's storage with those before it.
import { vi } from "vitest";

function storageOf(items, fails = () => false) {
  return Object.setPrototypeOf(items, {
    getItem: (name) => items[name] ?? null,
    removeItem: (name) => delete items[name],
    setItem(name, value) {
      if (fails(value)) throw new DOMException("full", "QuotaExceededError");
      items[name] = value;
    },
  });
}

/** Makes `items` the content of `localStorage`, which refuses each value for which `fails` holds. */
export function storeIn(items, fails) {
  vi.stubGlobal("localStorage", storageOf(items, fails));
  return items;
}

/** Opens a link in a new tab, or with `arrival` as "reload" in the same tab, which keeps its `sessionStorage`. */
export async function visit(link, arrival = "link") {
  vi.resetModules();
  if (arrival === "link") vi.stubGlobal("sessionStorage", storageOf({}));
  const window = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, window[name].bind(window));
  await (await import("../../www/engine/core")).load();
  await import("../../www/features");
  const state = await import("../../www/app/state");
  // The page too opens its link first, and loads a feature afterwards.
  state.openLink(link, arrival);
  return {
    asksBeforeClosing: () => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })),
    leave: () => window.dispatchEvent(new Event("pagehide")),
    ...state,
    ...(await import("../../www/app/storage")),
    ...(await import("../../www/features/practise/dry-run/state")),
    ...(await import("../../www/features/practise/predict/quiz")),
    ...(await import("../../www/app/clear")),
    ...(await import("../../www/features/homework/state")),
    ...(await import("../../www/features/homework/teacher/class")),
    puzzle: await import("../../www/features/practise/puzzle/state"),
    answer: (await import("../../www/features/my-code/check/state")).outputDraft,
    program: (await import("../../www/features/my-code/state")).program,
  };
}
