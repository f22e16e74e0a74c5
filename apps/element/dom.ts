import type { Look } from "./palette.js";

/** Strings become text nodes, so nothing from a puzzle is ever read as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Through the object model, since a content security policy may forbid `style` attributes. */
export function setVariables(element: HTMLElement, variables: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

export function createTile({ label, fill, shape }: Look): HTMLElement {
  const tile = create("span", { class: `tile shape-${shape}` }, label);
  setVariables(tile, { fill });
  return tile;
}
