// Shows what was read over the picture, for the user to adjust and correct.

import { count } from "../../../src/core/wording.js";
import { create, setVariables } from "../../element/dom.js";
import { ARROWS } from "../../element/grid.js";
import { createPalette } from "../../element/palette.js";
import { byId } from "../page.js";
import { dress, Paints, type Tile } from "../paints.js";
import { MAX_COLORS } from "./colors.js";
import { drawFile } from "./decode.js";
import { type Frame, MAX_SIDE, type Pixels } from "./frame.js";
import { findBoard, readPicture, WALL } from "./read.js";

/** In pixels of the picture. */
const LEAST_FRAME = 8;
const KEY_STEP = { fine: 1, coarse: 10 };

export class PictureDialog {
  private readonly dialog: HTMLDialogElement = document.adoptNode(
    byId<HTMLTemplateElement>("picture-template").content.firstElementChild as HTMLDialogElement,
  );
  private readonly canvas: HTMLCanvasElement = this.part("canvas");
  private readonly cells: HTMLElement = this.part(".cells");
  private readonly form: HTMLFormElement = this.part("form");
  private readonly paints: Paints = new Paints(this.part(".paints"));
  private pixels!: Pixels;
  private frame!: Frame;
  /** Undefined until the user sets a count. */
  private colors: number | undefined;
  /** By `keyOf` each cell, so that they come back with their counts of rows and columns. */
  private readonly corrections: Map<string, Tile> = new Map();
  private tiles: Tile[] = [];
  private choices: Tile[] = [];

  constructor(onBoard: (rows: Tile[][]) => void) {
    const { dialog, form, cells } = this;
    // Out of the page while it is closed, it keeps its picture, and its fields do not double the editor's.
    dialog.addEventListener("close", () => dialog.open || dialog.remove());
    this.part(".cancel").addEventListener("click", () => dialog.close());
    form.addEventListener("submit", () => {
      const { rows, columns } = this.frame;
      dialog.close();
      onBoard(Array.from({ length: rows }, (_, row) => this.tiles.slice(row * columns, (row + 1) * columns)));
    });
    for (const field of form.querySelectorAll<HTMLInputElement>("[type=number]")) {
      field.max = String(field.name === "colors" ? MAX_COLORS : MAX_SIDE);
      field.addEventListener("input", () => field.validity.valid && this.setCount(field.name, field.valueAsNumber));
      // Enter would leave the dialog, where a user only means to confirm a count.
      field.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    }
    const indexOf = ({ target }: Event): number => [...cells.children].indexOf(target as Element);
    cells.addEventListener("click", (event) => this.correct(indexOf(event)));
    onArrow(cells, (down, across, event) => this.focusCell(indexOf(event) + down * this.frame.columns + across));
    for (const handle of dialog.querySelectorAll<HTMLElement>(".corner")) this.listenToCorner(handle);
  }

  async open(file: File): Promise<void> {
    this.pixels = await drawFile(file, this.canvas);
    this.frame = findBoard(this.pixels);
    this.colors = undefined;
    this.paints.chosen = undefined;
    this.corrections.clear();
    for (const name of ["rows", "columns"] as const) this.field(name).value = String(this.frame[name]);
    this.read();
    this.show();
  }

  show(): void {
    if (!this.dialog.open) document.body.appendChild(this.dialog).showModal();
    this.cells.scrollIntoView({ block: "center" });
  }

  private setCount(name: string, value: number): void {
    if (name === "colors") this.colors = value;
    else this.frame = { ...this.frame, [name]: value };
    this.read();
  }

  /** With no paint chosen, a cell goes through all that it could be. */
  private correct(index: number): void {
    const { choices, tiles, paints } = this;
    if (index < 0) return;
    const next = choices[(choices.indexOf(tiles[index]) + 1) % choices.length];
    const indexes = this.field("alike").checked
      ? [...tiles.keys()].filter((each) => tiles[each] === tiles[index])
      : [index];
    for (const each of indexes)
      this.corrections.set(this.keyOf(each), paints.chosen === undefined ? next : paints.chosen);
    this.read();
    this.focusCell(index);
  }

  private focusCell(index: number): void {
    const cell = this.cells.children[index] as HTMLElement | undefined;
    if (!cell) return;
    this.cells.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    cell.focus();
  }

  private listenToCorner(handle: HTMLElement): void {
    const [edgeY, edgeX] = (handle.dataset.edges as string).split(" ") as ["top" | "bottom", "left" | "right"];
    const moveTo = (x: number, y: number): void => {
      const [{ left, top, right, bottom }, { width, height }] = [this.frame, this.pixels];
      const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
      this.frame[edgeX] = edgeX === "left" ? within(x, 0, right - LEAST_FRAME) : within(x, left + LEAST_FRAME, width);
      this.frame[edgeY] = edgeY === "top" ? within(y, 0, bottom - LEAST_FRAME) : within(y, top + LEAST_FRAME, height);
      this.drawFrame();
    };
    let grip: { x: number; y: number } | undefined;
    const scaled = (length: number): number => (length * this.pixels.width) / this.canvas.clientWidth;
    handle.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      handle.setPointerCapture(pointerId);
      grip = { x: this.frame[edgeX] - scaled(clientX), y: this.frame[edgeY] - scaled(clientY) };
    });
    handle.addEventListener(
      "pointermove",
      ({ clientX, clientY }) => grip && moveTo(grip.x + scaled(clientX), grip.y + scaled(clientY)),
    );
    handle.addEventListener("lostpointercapture", () => {
      grip = undefined;
      this.read();
    });
    onArrow(handle, (down, across, { shiftKey }) => {
      const step = shiftKey ? KEY_STEP.coarse : KEY_STEP.fine;
      moveTo(this.frame[edgeX] + across * step, this.frame[edgeY] + down * step);
      this.read();
    });
  }

  private drawFrame(): void {
    const [{ left, top, right, bottom, ...counts }, { width, height }] = [this.frame, this.pixels];
    const shares = { left: left / width, right: right / width, top: top / height, bottom: bottom / height };
    setVariables(this.dialog, { ...shares, ...counts, aspect: width / height });
  }

  private read(): void {
    const { cells, corrections, frame } = this;
    const { rows, letters, isDoubtful } = readPicture(this.pixels, frame, this.colors);
    const doubts = isDoubtful.flat().map((isIt, index) => isIt && !corrections.has(this.keyOf(index)));
    this.tiles = rows.flat().map((tile, index) => {
      const corrected = corrections.get(this.keyOf(index));
      return corrected === undefined ? tile : corrected;
    });
    this.choices = [...new Set([...letters, ...this.tiles.filter((tile) => tile && tile !== WALL), null, WALL])];
    const lookOf = createPalette(
      this.choices.filter((tile) => tile !== null),
      { color: WALL, name: "wall" },
    );
    this.paints.show(this.choices, lookOf, create("button", { type: "button", "aria-label": "next in turn" }, "↻"));
    if (cells.childElementCount !== this.tiles.length)
      cells.replaceChildren(
        ...this.tiles.map((_, index) => create("button", { type: "button", tabindex: index ? "-1" : "0" })),
      );
    for (const [index, tile] of this.tiles.entries()) {
      const place = `, row ${Math.floor(index / frame.columns)}, column ${index % frame.columns}${doubts[index] ? ", not sure" : ""}`;
      dress(cells.children[index] as HTMLElement, tile, lookOf, place).classList.toggle("doubtful", doubts[index]);
    }
    if (this.colors === undefined) this.field("colors").value = String(letters.length);
    const doubtful = doubts.filter(Boolean).length;
    this.part("[role=status]").textContent =
      doubtful > 0 ? `Check ${count(doubtful, "cell")} marked “?”.` : "No cell is in doubt.";
    this.drawFrame();
  }

  private keyOf(index: number): string {
    return `${this.frame.rows} ${this.frame.columns} ${index}`;
  }

  private field(name: string): HTMLInputElement {
    return this.part(`[name=${name}]`);
  }

  private part<Kind extends HTMLElement>(selector: string): Kind {
    return this.dialog.querySelector(selector) as Kind;
  }
}

function onArrow(element: HTMLElement, react: (down: number, across: number, event: KeyboardEvent) => void): void {
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    react(...ARROWS[event.key], event);
  });
}
