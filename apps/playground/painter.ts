// Enters a board by tapping. It keeps nothing but the chosen colour: it draws the text, and each stroke rewrites that.

import { makeGrid } from "../../src/core/random.js";
import type { Cell, Color } from "../../src/core/types.js";
import { create, setVariables } from "../element/dom.js";
import { createPalette } from "../element/palette.js";
import { GAMES } from "../games/index.js";
import { EXAMPLES } from "./examples/index.js";
import { showProblem } from "./fields.js";
import { byId } from "./page.js";
import { dress, Paints, type Tile } from "./paints.js";
import { holds, MAX_CHARACTERS, tilesIn, visibleRowsOf } from "./reading.js";
import { obstacleIn } from "./rule-values.js";
import type { Draft } from "./store.js";

/** More would be too small to tap. */
const MAX_SIDE = 48;
const MAX_WIDTH = 20;
const MAX_PAINTS = 12;
const USUAL_PAINTS: readonly Color[] = [..."RGBYOP"];

const panel = byId<HTMLDetailsElement>("painter");
const canvas = byId("canvas");
const sides = ["paint-rows", "paint-columns"].map((id) => byId<HTMLInputElement>(id));
const visible = byId<HTMLInputElement>("paint-visible");
const paints = new Paints(byId("paints"));

let draft: Draft;
/** What the text holds, if that can be painted. */
let puzzle: unknown;

/** `onText` is told whether the text is a new board, or an edit of the last. */
export function startPainter(onText: (text: string, isNew: boolean) => void): void {
  // Unless it is told otherwise, as many rows wait as did.
  const write = (
    base: unknown,
    rows: Tile[][],
    isNew: boolean,
    waitingRows = tilesIn(base).length - visibleRowsOf(base),
  ): void => {
    const shown = holds(base, "visibleRows") && { visibleRows: Math.max(1, rows.length - waitingRows) };
    const game = GAMES[draft.game];
    try {
      onText(game.format(game.copy(Array.isArray(base) ? rows : { ...Object(base), ...shown, rows })), isNew);
    } catch (error) {
      showProblem(error, "Cannot paint that: ");
    }
  };
  const paintAt = (...cells: Cell[]): void => {
    const rows = tilesIn(puzzle);
    for (const { row, col } of cells) rows[row][col] = paints.chosen ?? null;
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
  visible.addEventListener("change", () => {
    const rows = tilesIn(puzzle);
    if (visible.reportValidity()) write(puzzle, rows, false, rows.length - visible.valueAsNumber);
  });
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
  const counts = [rows.length, rows[0].length, visibleRowsOf(puzzle)];
  for (const [index, field] of [...sides, visible].entries()) {
    // A redraw after a pause in typing must not undo a size that is being typed.
    if (field !== document.activeElement) field.value = String(counts[index]);
  }
  visible.max = String(rows.length);
  (visible.parentElement as HTMLElement).hidden = !holds(puzzle, "visibleRows");
  const obstacle = obstacleIn(draft.game, draft.fields);
  const used = [...new Set(rows.flat())].filter((tile) => tile !== null);
  const isNumbered = used.length > 0 && used.every((tile) => typeof tile === "number" || tile === obstacle?.color);
  const usual = EXAMPLES[draft.game].paints ?? (isNumbered ? [1, 2, 3, 4, 5, 6] : USUAL_PAINTS);
  const colors = [...new Set([...usual, ...(obstacle ? [obstacle.color] : []), ...used])];
  const lookOf = createPalette(colors, obstacle);
  paints.show([...colors.slice(0, MAX_PAINTS), null], lookOf);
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
