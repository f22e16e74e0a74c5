// Enters a board by tapping. It keeps nothing but the chosen colour: it draws the text, and each stroke rewrites that.

import { makeGrid } from "../../src/core/random.js";
import { tileOf } from "../../src/core/tiles.js";
import type { Cell, Color } from "../../src/core/types.js";
import { create, setVariables } from "../element/dom.js";
import { createPalette, type Palette } from "../element/palette.js";
import { takesRules } from "../games/game.js";
import { GAMES } from "../games/index.js";
import type { Draft } from "./drafts.js";
import { EXAMPLES } from "./examples/index.js";
import { byId } from "./page.js";
import { MAX_CHARACTERS, tilesIn, visibleRowsOf } from "./reading.js";

type Tile = Color | null;

/** More would be too small to tap. */
const MAX_SIDE = 48;
const MAX_WIDTH = 20;
const MAX_PAINTS = 12;
const USUAL_PAINTS: readonly Color[] = [..."RGBYOP"];

const panel = byId<HTMLDetailsElement>("painter");
const canvas = byId("canvas");
const sides = ["paint-rows", "paint-columns"].map((id) => byId<HTMLInputElement>(id));

let draft: Draft;
/** What the text holds, if that can be painted. */
let puzzle: unknown;
let paint: Tile | undefined;

/** `onText` is told whether the text is a new board, or an edit of the last. */
export function startPainter(onText: (text: string, isNew: boolean) => void): void {
  const write = (base: unknown, rows: Tile[][], isNew: boolean): void => {
    const waitingRows = tilesIn(base).length - visibleRowsOf(base);
    const visible = "visibleRows" in Object(base) && { visibleRows: Math.max(1, rows.length - waitingRows) };
    const game = GAMES[draft.game];
    onText(game.format(game.copy(Array.isArray(base) ? rows : { ...Object(base), ...visible, rows })), isNew);
  };
  const paintAt = (...cells: Cell[]): void => {
    const rows = tilesIn(puzzle);
    for (const { row, col } of cells) rows[row][col] = paint ?? null;
    write(puzzle, rows, false);
  };
  panel.addEventListener("toggle", () => showPainter(draft));
  byId("paint-new").addEventListener("click", () => {
    const usual = GAMES[draft.game].generate({ size: GAMES[draft.game].family ? undefined : 4, seed: 0 });
    write(
      usual,
      tilesIn(usual).map((row) => row.map(() => null)),
      true,
    );
  });
  // Through a run of changes to the size, the tiles that were cut off are kept.
  let uncut = { text: "", rows: [] as Tile[][] };
  const resize = (): void => {
    if (!puzzle || !sides.every((each) => each.reportValidity())) return;
    const rows = uncut.text === draft.text ? uncut.rows : tilesIn(puzzle);
    const [height, width] = sides.map(({ valueAsNumber }) => valueAsNumber);
    // Tiles lie at the bottom, so rows come and go at the top.
    write(
      puzzle,
      makeGrid(height, width, (row, col) => rows[row + rows.length - height]?.[col] ?? null),
      false,
    );
    uncut = { text: draft.text, rows };
  };
  for (const side of sides) side.addEventListener("change", resize);
  listenToStrokes(paintAt);
}

/** A stroke paints once it reaches a second cell, so a finger that scrolls the page paints none. */
function listenToStrokes(paintAt: (...cells: Cell[]) => void): void {
  const cellOf = (target: unknown): Cell | undefined => {
    const index = [...canvas.children].indexOf(target as Element);
    return index < 0
      ? undefined
      : { row: Math.floor(index / sides[1].valueAsNumber), col: index % sides[1].valueAsNumber };
  };
  let last: Cell | undefined;
  canvas.addEventListener("pointerdown", ({ target }) => {
    last = cellOf(target);
  });
  canvas.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    if (buttons !== 1) last = undefined;
    const cell = last && cellOf(document.elementFromPoint(clientX, clientY));
    if (!last || !cell || (cell.row === last.row && cell.col === last.col)) return;
    paintAt(last, cell);
    last = cell;
  });
  canvas.addEventListener("click", ({ target }) => {
    const cell = cellOf(target);
    if (cell) paintAt(cell);
  });
}

export function showPainter(current: Draft): void {
  draft = current;
  if (!panel.open) return;
  puzzle = readPaintable();
  const rows = puzzle ? tilesIn(puzzle) : [];
  byId("paint-tools").hidden = !puzzle;
  byId("paint-note").hidden = Boolean(puzzle);
  if (!puzzle) return;
  for (const [index, length] of [rows.length, rows[0].length].entries()) {
    // A redraw after a pause in typing must not undo a size that is being typed.
    if (sides[index] !== document.activeElement) sides[index].value = String(length);
  }
  const stone = (takesRules(GAMES[draft.game]) && tileOf(draft.fields.stone?.trim())) || undefined;
  const used = [...new Set(rows.flat())].filter((tile) => tile !== null);
  const isNumbered = used.length > 0 && used.every((tile) => typeof tile === "number" || tile === stone);
  const usual = EXAMPLES[draft.game].paints ?? (isNumbered ? [1, 2, 3, 4, 5, 6] : USUAL_PAINTS);
  const paints = [...new Set([...usual, ...(stone ? [stone] : []), ...used])];
  const lookOf = createPalette(paints, stone ? { color: stone, name: "stone" } : undefined);
  drawPaints([...paints.slice(0, MAX_PAINTS), null], lookOf);
  // The buttons are kept, since one that was replaced in mid-stroke would end the stroke.
  if (canvas.childElementCount !== rows.flat().length)
    canvas.replaceChildren(...rows.flat().map(() => create("button", { type: "button", tabindex: "-1" })));
  const waitingCells = (rows.length - visibleRowsOf(puzzle)) * rows[0].length;
  setVariables(canvas, { columns: rows[0].length });
  for (const [index, tile] of rows.flat().entries()) {
    const place = `, row ${Math.floor(index / rows[0].length)}, column ${index % rows[0].length}`;
    dress(canvas.children[index] as HTMLElement, tile, lookOf, place);
    canvas.children[index].classList.toggle("waiting", index < waitingCells);
  }
}

function readPaintable(): unknown {
  try {
    const read = draft.text.length <= MAX_CHARACTERS && GAMES[draft.game].parse(draft.text);
    return tilesIn(read).length <= MAX_SIDE && tilesIn(read)[0].length <= MAX_WIDTH ? read : undefined;
  } catch {
    return undefined;
  }
}

function drawPaints(paints: readonly Tile[], lookOf: Palette): void {
  if (paint === undefined || !paints.includes(paint)) [paint] = paints;
  const buttons = paints.map((tile) => {
    const button = create("button", { type: "button", "aria-pressed": String(tile === paint) });
    dress(button, tile, lookOf, "");
    button.addEventListener("click", () => {
      paint = tile;
      for (const each of buttons) each.ariaPressed = String(each === button);
    });
    return button;
  });
  byId("paints").replaceChildren(...buttons);
}

function dress(button: HTMLElement, tile: Tile, lookOf: Palette, place: string): void {
  const look = tile === null ? undefined : lookOf(tile);
  button.textContent = look ? look.label || String(tile) : place ? "" : "⌫";
  button.ariaLabel = (look?.name ?? "empty") + place;
  button.classList.toggle("painted", Boolean(look));
  setVariables(button, { fill: look?.fill ?? "none" });
}
