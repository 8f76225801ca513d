// Makes and changes the elements of an SVG file.

export function set(element: Element, attributes: object): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const create = (tag: string, attributes = {}): Element =>
  set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** An element's computed value for each CSS property that is copied into the file. */
export type Look = Record<string, string>;
