// Animates a move. The grid already shows the board after it, so nothing waits for an animation: each tile is brought to its
// cell along the path that it took, and a *ghost* stands in for each one that vanished on the way.

import { tileAt } from "../../src/core/columns.js";
import type { Cell, Color } from "../../src/core/types.js";
import { nameOf } from "../../src/search/game.js";
import { shiftsOf } from "../../src/search/game-object.js";
import { cellsRemovedBy } from "../../src/search/position.js";
import type { Fall } from "../games/game.js";
import type { Step } from "../games/steps.js";
import { createTile } from "./dom.js";
import type { Palette } from "./palette.js";

const VANISH_MS = 160;
const FALL_MS = 320;
const SLIDE_MS = 240;
/** Between the rounds of a chain, for the eye to catch each match. */
const PAUSE_MS = 120;
const MAX_ANIMATED_TILES = 1000;

/** A fall, with the times at which its cells fade, its tiles begin to drop and then to slide, and it is over. */
interface Stage extends Fall {
  fadesAt: number;
  dropsAt: number;
  slidesAt: number;
  endsAt: number;
  /** Where each tile that moves comes from, by the name of the cell that it reaches. */
  origins: Map<string, Cell>;
}

export class Motion {
  /** The waiting rows first. */
  private readonly cells: HTMLElement[][];
  private readonly waitingRows: number;
  private readonly lookOf: Palette;
  private readonly animations: Animation[] = [];

  constructor(cells: HTMLElement[][], waitingRows: number, lookOf: Palette) {
    this.cells = cells;
    this.waitingRows = waitingRows;
    this.lookOf = lookOf;
  }

  finish(): void {
    for (const animation of this.animations.splice(0)) animation.finish();
  }

  play(step: Step): void {
    if (isMotionReduced() || step.move.cells.length > MAX_ANIMATED_TILES) return;
    const stages = stagesOf(fallsOf(step, this.waitingRows));
    const reached = new Map(stages.flatMap(({ shifts }) => shifts.map(({ to }) => [nameOf(to), to])));
    for (const cell of [...reached.values()].slice(0, MAX_ANIMATED_TILES)) this.bring(this.tileIn(cell), cell, stages);
    for (const [index, { before, cells, fadesAt }] of stages.entries()) {
      for (const cell of cells) {
        const ghost = createTile(this.lookOf(tileAt(before, cell.row, cell.col) as Color));
        ghost.classList.add("ghost");
        this.cellAt(cell).append(ghost);
        this.bring(ghost, cell, stages.slice(0, index));
        const timing = { duration: VANISH_MS, delay: fadesAt, fill: "forwards" } as const;
        this.animate(ghost, { opacity: [1, 0], scale: [1, 0.3] }, timing).onfinish = () => ghost.remove();
      }
    }
  }

  /** Two tiles change places, and go back. */
  bounce(one: Cell, other: Cell): void {
    this.finish();
    if (isMotionReduced()) return;
    for (const [cell, to] of [
      [one, other],
      [other, one],
    ]) {
      const tile = this.tileIn(cell);
      const timing = { duration: SLIDE_MS, iterations: 2, direction: "alternate", easing: "ease-in-out" } as const;
      if (tile && !tile.matches(".shape-wall")) this.animate(tile, { translate: ["0 0", offsetOf(to, cell)] }, timing);
    }
  }

  /** Follows a tile back through the stages from `home`, and plays that path forwards. */
  private bring(tile: Element | null, home: Cell, stages: readonly Stage[]): void {
    const duration = stages.at(-1)?.endsAt;
    if (!tile || !duration) return;
    const path: Keyframe[] = [];
    let to = home;
    for (const { origins, dropsAt, slidesAt, endsAt } of stages.toReversed()) {
      const from = origins.get(nameOf(to)) ?? to;
      path.unshift(
        { translate: offsetOf(from, home), offset: dropsAt / duration, easing: "cubic-bezier(.5, 0, .8, .7)" },
        {
          translate: offsetOf({ row: to.row, col: from.col }, home),
          offset: slidesAt / duration,
          easing: "ease-in-out",
        },
        { translate: offsetOf(to, home), offset: endsAt / duration },
      );
      to = from;
    }
    this.animate(tile, [{ translate: offsetOf(to, home), offset: 0 }, ...path], { duration });
  }

  private animate(tile: Element, path: Keyframe[] | PropertyIndexedKeyframes, timing: EffectTiming): Animation {
    const animation = tile.animate(path, timing);
    this.animations.push(animation);
    return animation;
  }

  private cellAt({ row, col }: Cell): HTMLElement {
    return this.cells[row + this.waitingRows][col];
  }

  private tileIn(cell: Cell): Element | null {
    return this.cellAt(cell).querySelector(".tile:not(.ghost)");
  }
}

function isMotionReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function offsetOf(cell: Cell, home: Cell): string {
  return `calc(${cell.col - home.col} * var(--size)) calc(${cell.row - home.row} * var(--pitch))`;
}

function fallsOf(step: Step, waitingRows: number): Fall[] {
  const [before, { swap }] = [step.before.board, step];
  if (!swap) return [{ before, cells: cellsRemovedBy(step.move), shifts: shiftsOf(step, waitingRows) }];
  const exchange = swap.cells.map((from, index) => ({ from, to: swap.cells[1 - index] }));
  return [...[exchange, swap.shifts].map((shifts) => ({ before, cells: [], shifts })), ...swap.rounds];
}

function stagesOf(falls: readonly Fall[]): Stage[] {
  let endsAt = 0;
  return falls.map((fall) => {
    const { cells, shifts } = fall;
    const fadesAt = endsAt + (endsAt > 0 && cells.length > 0 ? PAUSE_MS : 0);
    const dropsAt = fadesAt + (cells.length > 0 ? VANISH_MS / 2 : 0);
    const slidesAt = dropsAt + (shifts.some(({ from, to }) => from.row !== to.row) ? FALL_MS : 0);
    endsAt = slidesAt + (shifts.some(({ from, to }) => from.col !== to.col) ? SLIDE_MS : 0);
    const origins = new Map(shifts.map(({ from, to }) => [nameOf(to), from]));
    return { ...fall, fadesAt, dropsAt, slidesAt, endsAt, origins };
  });
}
