// The buttons that choose what a tap paints, and the look of a painted one.

import type { Color } from "../../src/core/types.js";
import { create, setVariables } from "../element/dom.js";
import type { Palette } from "../element/palette.js";

export type Tile = Color | null;

export class Paints {
  chosen: Tile | undefined;
  private readonly place: HTMLElement;

  constructor(place: HTMLElement) {
    this.place = place;
  }

  /** `extra` is a button for no paint, which is then chosen at first. */
  show(paints: readonly Tile[], lookOf: Palette, extra?: HTMLElement): void {
    const choices = extra ? [undefined, ...paints] : paints;
    if (!choices.includes(this.chosen as Tile)) [this.chosen] = choices;
    const buttons = choices.map((tile) => {
      const button =
        tile === undefined ? (extra as HTMLElement) : dress(create("button", { type: "button" }), tile, lookOf, "");
      button.ariaPressed = String(tile === this.chosen);
      button.onclick = (): void => {
        this.chosen = tile;
        for (const each of buttons) each.ariaPressed = String(each === button);
      };
      return button;
    });
    this.place.replaceChildren(...buttons);
  }
}

/** `place` is blank for a paint, and else says which cell it is. */
export function dress(button: HTMLElement, tile: Tile, lookOf: Palette, place: string): HTMLElement {
  const look = tile === null ? undefined : lookOf(tile);
  button.textContent = look ? look.label || String(tile) : place ? "" : "⌫";
  button.ariaLabel = (look?.name ?? "empty") + place;
  button.classList.toggle("painted", Boolean(look));
  setVariables(button, { fill: look?.fill ?? "none" });
  return button;
}
