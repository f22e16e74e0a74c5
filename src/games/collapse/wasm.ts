import { createRandom } from "../../core/random.js";
import type { Cell } from "../../core/types.js";
import type { Line, Session } from "../../search/problem.js";
import type { BeamPass, Plan } from "../../search/schedule.js";
import { BEAM_BYTES, readCells, SLICE_EFFORT, writeCells } from "../../search/session.js";
import { type Instance, Kernel } from "../../wasm/load.js";
import { type CollapsePosition, countColors, WORTH_OF_A_TILE } from "./reference.js";
import { valueFor } from "./rules.js";
import { Tastes } from "./taste.js";
import { WASM_BASE64 } from "./wasm.generated.js";

/** What assembly/games/collapse/index.ts exports. A wasm `bool` comes back as 0 or 1. */
interface Exports {
  collapseOpen(columns: number, visibleRows: number, tallest: number, colors: number, tiles: number): void;
  collapseColumn(col: number): number;
  collapseOpenRules(
    minGroup: number,
    closes: boolean,
    clears: boolean,
    bonus: number,
    turns: number,
    most: number,
  ): number;
  collapsePrepare(pruning: number, plyBytes: number, forceLarge: boolean): void;
  collapsePlayGreedily(givenMoves: number): void;
  collapseAdoptLine(worth: number, moves: number): void;
  collapseFollowLine(turns: number): void;
  collapseTilesOf(color: number): number;
  collapseBeginSearch(): void;
  collapseSearch(effort: number, maxPositions: number): number;
  collapseProgress(): number;
  collapseWidestBeam(bytes: number): number;
  collapseTaste(): number;
  collapseBeginBeam(places: number, keptMoves: number, seed: number): void;
  collapseRunBeam(effort: number, maxPositions: number): number;
  collapseWorth(): number;
  collapseLineLength(): number;
  collapseLineCells(): number;
  collapsePositions(): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel(WASM_BASE64);

const EVERY_FLAG = -1;
/** The doubles of an `Amount`, in assembly/games/collapse/rules.ts. */
const AMOUNT_FIELDS = 4;
/** What the exact search may take for its lists of moves. */
const PLY_BYTES = 14_680_064;

/** For tests. */
export interface SessionOptions {
  pruning?: number;
  forceLarge?: boolean;
  plyBytes?: number;
}

export class CollapseSession implements Session {
  readonly wasm: Exports;
  readonly tastes: Tastes;
  readonly plan: Plan;
  isTrivial = false;
  private readonly instance: Instance<Exports> = kernel.borrow();
  private readonly start: CollapsePosition;
  private readonly colors: number;
  /** The worth of the best line that any pass has found. */
  private record: number = Number.NEGATIVE_INFINITY;

  constructor(
    start: CollapsePosition,
    { pruning = EVERY_FLAG, forceLarge = false, plyBytes = PLY_BYTES }: SessionOptions = {},
  ) {
    const { columns, visibleRows } = start.board;
    const counts = countColors(start.board);
    const codes = new Map([...counts.keys()].map((color, index) => [color, index + 1]));
    this.wasm = this.instance.exports;
    this.start = start;
    this.colors = counts.size;
    this.plan = start.rules.goal === "score" ? "tournament" : "widening";
    const commonest = Math.max(1, ...counts.values());
    this.tastes = new Tastes(start, commonest);
    const tallest = Math.max(...columns.map(({ length }) => length));
    this.wasm.collapseOpen(columns.length, visibleRows, tallest, counts.size, start.tilesLeft);
    for (const [col, tiles] of columns.entries()) {
      this.instance.bytes.set(
        tiles.map((color) => codes.get(color) as number),
        this.wasm.collapseColumn(col),
      );
    }
    this.writeRules(commonest);
    this.wasm.collapsePrepare(pruning, plyBytes, forceLarge);
  }

  get positions(): number {
    return this.wasm.collapsePositions();
  }

  get best(): Line {
    const { wasm, instance, start } = this;
    const cells = readCells(
      instance.bytes,
      wasm.collapseLineCells(),
      wasm.collapseLineLength(),
      start.board.visibleRows,
    );
    return { worth: wasm.collapseWorth(), cells };
  }

  get progress(): number {
    return this.wasm.collapseProgress();
  }

  get widestBeam(): number {
    return this.wasm.collapseWidestBeam(BEAM_BYTES);
  }

  playGreedily(opening: readonly Cell[]): void {
    this.writeLine(opening);
    this.wasm.collapsePlayGreedily(opening.length);
    this.isTrivial = this.wasm.collapseLineLength() === 0;
  }

  adopt({ worth, cells }: Line): void {
    this.writeLine(cells);
    this.wasm.collapseAdoptLine(worth, cells.length);
  }

  beginBeam({ width, keptShare, seed }: BeamPass): void {
    const keptMoves = Math.floor(keptShare * this.wasm.collapseLineLength());
    this.beginBeamWith(this.tastes.next(this.countsAfter(keptMoves), createRandom(seed)), width, keptMoves, seed);
  }

  /** The tiles of each colour, after the first moves of the best line. */
  countsAfter(moves: number): number[] {
    this.wasm.collapseFollowLine(moves);
    return Array.from({ length: this.colors }, (_, index) => this.wasm.collapseTilesOf(index + 1));
  }

  beginBeamWith(taste: readonly number[], width: number, keptMoves: number, seed: number): void {
    this.instance.doubles.set(taste, this.wasm.collapseTaste() / Float64Array.BYTES_PER_ELEMENT);
    this.wasm.collapseBeginBeam(width, keptMoves, seed);
  }

  runBeam(maxPositions: number): boolean {
    if (!this.wasm.collapseRunBeam(SLICE_EFFORT, maxPositions)) return false;
    if (this.wasm.collapseWorth() > this.record) this.tastes.reward();
    this.record = Math.max(this.record, this.wasm.collapseWorth());
    return true;
  }

  beginExact(): void {
    this.wasm.collapseBeginSearch();
  }

  runExact(maxPositions: number): boolean {
    return this.wasm.collapseSearch(SLICE_EFFORT, maxPositions) !== 0;
  }

  close(): void {
    kernel.giveBack(this.instance);
  }

  private writeLine(cells: readonly Cell[]): void {
    writeCells(this.instance.bytes, this.wasm.collapseLineCells(), cells, this.start.board.visibleRows);
  }

  private writeRules(most: number): void {
    const { rules, turnsLeft } = this.start;
    const clears = rules.goal === "clear";
    const minGroup = Math.min(rules.minGroup, most + 1);
    const address = this.wasm.collapseOpenRules(
      minGroup,
      rules.columns === "close",
      clears,
      rules.clearBonus,
      turnsLeft,
      most,
    );
    const { doubles } = this.instance;
    for (let tiles = 1; tiles <= most; tiles++) {
      const at = address / Float64Array.BYTES_PER_ELEMENT + tiles * AMOUNT_FIELDS;
      doubles[at] = clears ? -1 : valueFor(rules.points, tiles);
      doubles[at + 1] = clears ? tiles * WORTH_OF_A_TILE : valueFor(rules.leftPenalty, tiles);
    }
  }
}
