/** The characters of a font, as tools/outlines.js writes them. */
declare module "*?outlines" {
  /** For each character: how far it moves the pen, and its outline as a relative SVG path from the baseline. */
  type Glyphs = Record<string, [advance: number, path: string]>;
  /** `em` is the size of an em in the units of the glyphs. */
  const font: { em: number; regular: Glyphs; bold: Glyphs };
  export default font;
}
