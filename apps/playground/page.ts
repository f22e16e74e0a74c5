import { create, setVariables } from "../element/dom.js";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** `share` is of the full width, from 0 to 1. */
export function createBar(label: string, share: number, figure: string): HTMLElement {
  const bar = create("i");
  setVariables(bar, { share });
  return create("div", { class: "bar" }, create("span", {}, label), bar, create("span", {}, figure));
}

/** Returns whether the clipboard took it. Either way the text is left selected, for the user to copy. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
