// The page's two typefaces, which are part of its one file.

import { fromBase64 } from "@exodus/bytes/base64.js";
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inert";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inert";

/** Each family with the function that returns its file as base64. */
const FONTS = Object.entries({ Inter: inter, "JetBrains Mono": mono });
const WEIGHTS = "100 900";

/**
 * Adds the typefaces to the page. They are passed as bytes, because a content security policy with no
 * `font-src` would refuse any URL.
 */
export function addFonts(): void {
  for (const [family, base64] of FONTS) {
    document.fonts.add(new FontFace(family, fromBase64(base64()), { weight: WEIGHTS }));
  }
}

/** Returns the same typefaces as CSS, for an image that is drawn apart from the page. */
export const fontFaces = (): string =>
  FONTS.map(
    ([family, base64]) =>
      `@font-face{font-family:"${family}";font-weight:${WEIGHTS};src:url(data:font/woff2;base64,${base64()})}`,
  ).join("");
