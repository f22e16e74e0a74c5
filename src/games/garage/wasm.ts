import { TilefallError } from "../../core/errors.js";
import type { Cell } from "../../core/types.js";
import type { BranchingSession, Line, Prefix } from "../../search/problem.js";
import type { BeamPass, Plan } from "../../search/schedule.js";
import { BEAM_BYTES, readCells, SLICE_EFFORT, writeCells } from "../../search/session.js";
import { type Instance, Kernel } from "../../wasm/load.js";
import { checkColorCount } from "./colors.js";
import type { GaragePuzzle } from "./types.js";
import { WASM_BASE64 } from "./wasm.generated.js";

/** What assembly/games/garage/index.ts exports. A wasm `bool` comes back as 0 or 1. */
interface Exports {
  garageOpen(columns: number, rows: number, visibleRows: number, turns: number): number;
  garagePrepare(pruning: number, tableBits: number, forceLarge: boolean): number;
  garagePlayGreedily(givenMoves: number): void;
  garageAdoptLine(worth: number, moves: number): void;
  garageBeginSearch(): void;
  garageBranchCount(): number;
  garageExtendPrefix(index: number): void;
  garageSearch(effort: number, maxPositions: number): number;
  garageProgress(): number;
  garageWidestBeam(bytes: number): number;
  garageBeginBeam(places: number, keptMoves: number, seed: number): void;
  garageRunBeam(effort: number, maxPositions: number): number;
  garageForgetLine(scoreToBeat: number): void;
  garageWorth(): number;
  garageLineLength(): number;
  garageLineCells(): number;
  garagePositions(): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel(WASM_BASE64);

const EVERY_FLAG = -1;

export interface SessionOptions {
  /** The table of seen positions has up to 2 ^ `tableBits` slots of 16 bytes. */
  tableBits?: number;
  /** The rest are for tests and the benchmark. */
  pruning?: number;
  forceLarge?: boolean;
}

export class GarageSession implements BranchingSession {
  readonly wasm: Exports;
  readonly plan: Plan = "widening";
  private readonly instance: Instance<Exports> = kernel.borrow();
  private readonly visibleRows: number;
  private readonly turns: number;

  constructor(
    puzzle: GaragePuzzle,
    turns: number,
    { tableBits = 0, pruning = EVERY_FLAG, forceLarge = false }: SessionOptions = {},
  ) {
    const { visibleRows, rows } = puzzle;
    this.wasm = this.instance.exports;
    this.visibleRows = visibleRows;
    this.turns = turns;
    const at = this.wasm.garageOpen(rows[0].length, rows.length, visibleRows, turns);
    writeColors(rows, this.instance.doubles, at / Float64Array.BYTES_PER_ELEMENT);
    if (this.wasm.garagePrepare(pruning, tableBits, forceLarge)) return;
    checkColorCount(puzzle, turns);
    throw new TilefallError("engine-failure", "the wasm engine refused a valid puzzle");
  }

  get positions(): number {
    return this.wasm.garagePositions();
  }

  get best(): Line {
    const { wasm, instance, visibleRows } = this;
    const cells = readCells(instance.bytes, wasm.garageLineCells(), wasm.garageLineLength(), visibleRows);
    return { worth: wasm.garageWorth(), cells };
  }

  get progress(): number {
    return this.wasm.garageProgress();
  }

  get widestBeam(): number {
    return this.wasm.garageWidestBeam(BEAM_BYTES);
  }

  get isTrivial(): boolean {
    return this.turns <= 1;
  }

  playGreedily(opening: readonly Cell[]): void {
    writeCells(this.instance.bytes, this.wasm.garageLineCells(), opening, this.visibleRows);
    this.wasm.garagePlayGreedily(opening.length);
  }

  adopt({ worth, cells }: Line): void {
    writeCells(this.instance.bytes, this.wasm.garageLineCells(), cells, this.visibleRows);
    this.wasm.garageAdoptLine(worth, cells.length);
  }

  beginBeam({ width, keptShare, seed }: BeamPass): void {
    // The beam plays the last two turns as one.
    const keptMoves = Math.min(Math.floor(keptShare * this.wasm.garageLineLength()), this.turns - 2);
    this.wasm.garageBeginBeam(width, keptMoves, seed);
  }

  runBeam(maxPositions: number): boolean {
    return this.wasm.garageRunBeam(SLICE_EFFORT, maxPositions) !== 0;
  }

  beginExact(prefix: Prefix = []): void {
    this.wasm.garageBeginSearch();
    for (const index of prefix) this.wasm.garageExtendPrefix(index);
  }

  runExact(maxPositions: number): boolean {
    return this.wasm.garageSearch(SLICE_EFFORT, maxPositions) !== 0;
  }

  listBranches(wanted: number): Prefix[] {
    let prefixes: Prefix[] = [[]];
    // The last two turns are searched as one.
    for (let length = 1; length <= this.turns - 2 && prefixes.length < wanted; length++) {
      prefixes = prefixes.flatMap((prefix) => {
        this.beginExact(prefix);
        const count = this.wasm.garageBranchCount();
        return count === 0 ? [prefix] : Array.from({ length: count }, (_, index) => [...prefix, index]);
      });
    }
    return prefixes;
  }

  beginBranch(prefix: Prefix, toBeat: number): void {
    this.wasm.garageForgetLine(toBeat);
    this.beginExact(prefix);
  }

  close(): void {
    kernel.giveBack(this.instance);
  }
}

function writeColors(rows: GaragePuzzle["rows"], doubles: Float64Array, start: number): void {
  let at = start;
  for (const row of rows) {
    for (let col = 0; col < row.length; col++) doubles[at++] = row[col] ?? -1;
  }
}
