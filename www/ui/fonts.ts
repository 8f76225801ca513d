// The page's two typefaces, which are part of its one file.
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline";
import { bytesOf } from "../engine/base64";

/** Each family with its file, as a `data:` URL. */
const FONTS = Object.entries({ Inter: inter, "JetBrains Mono": mono });
const WEIGHTS = "100 900";

/** The browser is given bytes, because a content security policy with no `font-src` would refuse any URL. */
export function addFonts(): void {
  for (const [family, url] of FONTS) {
    document.fonts.add(new FontFace(family, bytesOf(url.slice(url.indexOf(",") + 1)), { weight: WEIGHTS }));
  }
}

/** The same typefaces as CSS, for an image that is drawn apart from the page. */
export const fontFaces = (): string =>
  FONTS.map(([family, url]) => `@font-face{font-family:"${family}";font-weight:${WEIGHTS};src:url(${url})}`).join("");
