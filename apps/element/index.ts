// Defines <tilefall-board>. Where there is no DOM, as in server rendering, importing this does nothing.

import { TilefallBoard } from "./board-element.js";

export type { TilefallBoard } from "./board-element.js";
export type { BoardState, MoveDetail, SolveDetail } from "./events.js";
export type {} from "./jsx.js";

declare global {
  interface HTMLElementTagNameMap {
    "tilefall-board": TilefallBoard;
  }
}

if (globalThis.customElements && !customElements.get("tilefall-board"))
  customElements.define("tilefall-board", TilefallBoard);
