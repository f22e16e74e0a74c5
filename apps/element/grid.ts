// Draws the tiles, and turns the pointer and the keyboard into cells.

import { type Board, rowsOf } from "../../src/core/columns.js";
import { makeGrid } from "../../src/core/random.js";
import type { Cell, Choice, Color, Rows } from "../../src/core/types.js";
import { cellsRemovedBy } from "../../src/search/position.js";
import { isOpen, type Scene, type Step } from "../games/steps.js";
import { create, createTile, setVariables } from "./dom.js";
import { MAX_DRAWN_CELLS } from "./model.js";
import { Motion } from "./motion.js";
import { colorsOn, type Palette } from "./palette.js";

/** Waiting rows are drawn for this many refills of the board. The rest come into view as they fall. */
const DRAWN_REFILLS = 2;
const LEAST_WAITING_ROWS = 12;
/** A drag becomes a swap once it has gone this share of a cell. */
const DRAG_SHARE = 0.4;
export const ARROWS: Record<string, readonly [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const KEY_STEPS: typeof ARROWS = {
  ...ARROWS,
  Home: [0, -4096],
  End: [0, 4096],
  PageUp: [-4096, 0],
  PageDown: [4096, 0],
};

export interface GridListener {
  /** `pointed` has changed. */
  onPoint(): void;
  onChoose(cell: Cell): void;
  /** Only for a board whose tiles can be dragged. */
  onSwap?(choice: Choice): void;
}

export class Grid {
  readonly element: HTMLElement;
  readonly motion: Motion;
  /** Where the keyboard enters the board. */
  cursor: Cell = { row: 0, col: 0 };
  /** The cell under the pointer or the keyboard's focus, whichever moved last. */
  pointed: Cell | undefined;
  private pointedBy: "pointer" | "focus" = "pointer";
  private readonly cells: HTMLElement[][];
  private readonly waitingCells: HTMLElement[][];
  private readonly box: HTMLElement = create("div", { class: "box", hidden: "" });
  private readonly lookOf: Palette;
  private readonly drawn: Map<HTMLElement, Color | null> = new Map();
  private marked: ReadonlySet<HTMLElement> = new Set();

  constructor(title: string, board: Board<Color>, lookOf: Palette, listener: GridListener) {
    const { waitingRows } = board;
    const width = board.columns.length;
    this.lookOf = lookOf;
    this.cells = makeGrid(board.visibleRows, width, (row, col) =>
      create("div", { class: "cell", role: "gridcell", tabindex: "-1", "data-row": `${row}`, "data-col": `${col}` }),
    );
    const wanted = Math.max(LEAST_WAITING_ROWS, DRAWN_REFILLS * board.visibleRows);
    const drawnRows = Math.min(waitingRows, wanted, Math.floor(MAX_DRAWN_CELLS / width));
    this.waitingCells = makeGrid(drawnRows, width, () => create("div", { class: "cell", role: "cell" }));
    this.motion = new Motion([...this.waitingCells, ...this.cells], drawnRows, lookOf);
    const asRows = (cells: HTMLElement[][]): HTMLElement[] =>
      cells.map((row) => create("div", { class: "row", role: "row" }, ...row));
    const grid = create("div", { class: "grid", role: "grid", "aria-label": `${title} board` }, ...asRows(this.cells));
    const table = create(
      "div",
      { role: "table", "aria-label": "Waiting tiles, the next to fall last" },
      ...asRows(this.waitingCells),
    );
    const waiting = [
      create("div", { class: "waiting", role: "group", "aria-label": "Waiting rows", tabindex: "0" }, table),
      create(
        "div",
        { class: "divider", "aria-hidden": "true" },
        drawnRows < waitingRows ? `next ${drawnRows} rows` : "waiting above",
      ),
    ];
    const well = create(
      "div",
      { class: "well" },
      ...(this.waitingCells.length > 0 ? waiting : []),
      ruler("rows", board.visibleRows),
      create("div", { class: "field" }, grid, this.box),
      ruler("columns", width),
    );
    this.element = create("div", { class: "scroller" }, well);
    const labels = colorsOn(board)
      .slice(0, 1000)
      .map((color) => lookOf(color).label);
    const labelLength = Math.max(1, ...labels.map((label) => [...label].length));
    setVariables(this.element, { rows: board.visibleRows, label: labelLength, waits: Math.min(1, drawnRows) });
    // In a proportional font, two wide letters are far wider than two digits.
    well.classList.toggle("lettered", labelLength > 1 && labels.some((label) => /\D/.test(label)));
    this.cells[0][0].tabIndex = 0;
    grid.classList.toggle("swaps", listener.onSwap !== undefined);
    this.listen(grid, listener);
  }

  /** With `played`, the step that led to this scene is animated. */
  show(scene: Scene, played?: Step): void {
    this.motion.finish();
    const tiles = rowsOf(scene.board, this.waitingCells.length + this.cells.length);
    this.fill(this.cells, tiles.slice(this.waitingCells.length));
    this.fill(this.waitingCells, tiles);
    this.element.classList.toggle("open", isOpen(scene));
    if (played) this.motion.play(played);
  }

  /** Picks out a step's tiles, with its bounding box and any `badge` on that, and the first cell of a swap. */
  mark(step: Step | undefined, badge: string, picked: Cell | undefined): void {
    const cells = [...(step ? cellsRemovedBy(step.move) : []), ...(picked ? [picked] : [])];
    // Restyling a large group at each step of the pointer would stall the page.
    const marked = new Set(cells.map(({ row, col }) => this.cells[row][col]));
    for (const cell of this.marked) if (!marked.has(cell)) cell.removeAttribute("aria-selected");
    for (const cell of marked) if (!this.marked.has(cell)) cell.setAttribute("aria-selected", "true");
    this.marked = marked;
    this.box.hidden = !step?.box;
    if (!step?.box) return;
    const { top, bottom, left, right } = step.box;
    setVariables(this.box, { top, left, height: bottom - top + 1, width: right - left + 1 });
    this.box.replaceChildren(badge && create("span", { "aria-hidden": "true" }, create("b", {}, badge)));
  }

  stopPointing(): void {
    this.pointed = undefined;
  }

  /** To the nearest cell of the board. */
  moveCursor({ row, col }: Cell): HTMLElement {
    const within = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
    const cell = { row: within(row, this.cells.length), col: within(col, this.cells[0].length) };
    this.cells[this.cursor.row][this.cursor.col].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell.row][cell.col].tabIndex = 0;
    return this.cells[cell.row][cell.col];
  }

  private listen(grid: HTMLElement, { onPoint, onChoose, onSwap }: GridListener): void {
    const choiceOf = (event: Event): Cell | undefined => {
      const data = (event.target as Element).closest<HTMLElement>(".cell")?.dataset;
      return data && { row: Number(data.row), col: Number(data.col) };
    };
    const point = (cell: Cell | undefined, by: Grid["pointedBy"]): void => {
      const isSame = cell?.row === this.pointed?.row && cell?.col === this.pointed?.col;
      if (isSame || (!cell && by !== this.pointedBy)) return;
      this.pointed = cell;
      this.pointedBy = by;
      onPoint();
    };
    // A finger has no hover, and would leave a stale mark behind.
    grid.addEventListener("pointerover", (event) => event.pointerType !== "touch" && point(choiceOf(event), "pointer"));
    grid.addEventListener("pointerleave", () => point(undefined, "pointer"));
    grid.addEventListener(
      "focusin",
      (event) => (event.target as Element).matches(":focus-visible") && point(choiceOf(event), "focus"),
    );
    grid.addEventListener("focusout", () => point(undefined, "focus"));
    // Not every browser's click says what made it.
    let isMouse = true;
    let press: { cell: Cell; x: number; y: number } | undefined;
    let hasDragged = false;
    grid.addEventListener("pointerdown", (event) => {
      const cell = choiceOf(event);
      isMouse = event.pointerType === "mouse";
      hasDragged = false;
      press = cell && { cell, x: event.clientX, y: event.clientY };
    });
    grid.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (buttons !== 1) press = undefined;
      if (!press || !onSwap) return;
      const [{ cell }, across, down] = [press, clientX - press.x, clientY - press.y];
      if (Math.hypot(across, down) < DRAG_SHARE * this.cells[0][0].offsetWidth) return;
      const [rows, cols] = Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down), 0];
      [press, hasDragged] = [undefined, true];
      const to = { row: cell.row + rows, col: cell.col + cols };
      if (this.cells[to.row]?.[to.col]) onSwap({ ...cell, to });
    });
    grid.addEventListener("click", (event) => {
      const cell = hasDragged && event.detail > 0 ? undefined : choiceOf(event);
      // Tapping one cell again and again is fair play, but a mouse's double click is a habit.
      if (!cell || (isMouse && event.detail === 2 && !onSwap)) return;
      this.moveCursor(cell);
      onChoose(cell);
    });
    grid.addEventListener("keydown", (event) => {
      const from = choiceOf(event);
      if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) onChoose(from);
      } else if (Object.hasOwn(KEY_STEPS, event.key)) {
        const [rows, cols] = KEY_STEPS[event.key];
        this.moveCursor({ row: from.row + rows, col: from.col + cols }).focus();
      } else return;
      event.preventDefault();
    });
  }

  private fill(cells: HTMLElement[][], tiles: Rows): void {
    for (const [row, line] of cells.entries()) {
      for (const [col, cell] of line.entries()) {
        const color = tiles[row][col];
        if (this.drawn.get(cell) === color) continue;
        this.drawn.set(cell, color);
        cell.querySelector(".tile:not(.ghost)")?.remove();
        const look = color === null ? undefined : this.lookOf(color);
        cell.setAttribute("aria-label", `${look?.name ?? "empty"}, row ${row}, column ${col}`);
        if (!look) continue;
        const tile = createTile(look);
        if (look.label !== String(color)) tile.title = look.label ? `Colour ${color}` : look.name;
        cell.prepend(tile);
      }
    }
  }
}

/** Numbers the rows or the columns, as hints do. Each cell tells a screen reader its own place. */
function ruler(kind: "rows" | "columns", length: number): HTMLElement {
  const numbers = Array.from({ length }, (_, index) => create("span", {}, String(index)));
  return create("div", { class: `ruler ${kind}`, "aria-hidden": "true" }, ...numbers);
}
