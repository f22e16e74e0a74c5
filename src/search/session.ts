// One puzzle loaded into wasm, whatever the game. assembly/search/ is the other side.

import type { Cell, Choice } from "../core/types.js";
import { exportsOf, type Instance, type Kernel } from "../wasm/load.js";
import type { BeamPass, LinePass, Plan } from "./schedule.js";
import type { Line, SearchState } from "./state.js";

/** Well under a millisecond. Short calls also let the runtime swap in its optimised code. */
export const SLICE_WORK = 2000;
const BEAM_BYTES = 100_663_296;
/** The flags of every pruning rule. */
export const ALL_PRUNING = -1;

/** The numbers of a line's first moves, in the order that the exact search tries them. */
export type Prefix = readonly number[];

/** From assembly/search/line.ts. */
export interface LineExports {
  worth(): number;
  lineLength(): number;
  /** The address of an i32 for each move: `row << 8 | col`, with rows counted from the bottom. */
  lineCells(): number;
}

export function readLine(wasm: LineExports, { bytes }: Instance<unknown>, visibleRows: number): Line {
  const cells: Cell[] = [];
  for (let at = wasm.lineCells(), length = wasm.lineLength(); cells.length < length; at += 4)
    cells.push({ row: visibleRows - 1 - bytes[at + 1], col: bytes[at] });
  return { worth: wasm.worth(), cells };
}

/** What the module of every game with a search exports. A wasm `bool` comes back as 0 or 1. */
export interface SearchExports extends LineExports {
  pruning: Record<string, number>;
  playGreedily(givenMoves: number): void;
  adoptLine(worth: number, moves: number): void;
  /** Returns the number of first moves. A game that does not deepen ignores the threshold, and returns nothing. */
  beginSearch(threshold: number): number;
  search(sliceWork: number, maxPositions: number): number;
  progress(): number;
  widestBeam(bytes: number): number;
  beginBeam(places: number, keptMoves: number, seed: number): void;
  runBeam(sliceWork: number, maxPositions: number): number;
  positions(): number;
  work(): number;
  /** Left out where the exact search has room for any line. */
  hasGivenUp?(): number;
  /** Left out where the exact search does not deepen. */
  boundOfPruned?(): number;
  /** No line is worth more. Left out where there is no cheap estimate. */
  firstBound?(): number;
  /** Infinite unless the exact search is at work on that estimate. */
  workToFirstBound?(): number;
  /** From 0 to 1. Left out where the exact search has nothing to prepare. */
  readiness?(): number;
}

/**
 * A game's subclass loads the puzzle. Each `run` call then works for one short slice, or until `maxPositions` have been
 * played in all, and returns whether that search has ended. The beam and the exact search may take turns.
 */
export abstract class Session<Exports extends SearchExports = SearchExports> implements SearchState {
  abstract readonly plan: Plan;
  /** Whether a greedy line is known to be the best. If so, no search may be run. */
  abstract readonly isTrivial: boolean;
  readonly wasm: Exports;
  protected readonly instance: Instance<unknown>;
  private readonly kernel: Kernel;
  private readonly visibleRows: number;

  constructor(kernel: Kernel, visibleRows: number) {
    this.kernel = kernel;
    this.instance = kernel.borrow();
    this.wasm = exportsOf(this.instance, kernel.name);
    this.visibleRows = visibleRows;
  }

  /** How much of the tables that the exact search needs is filled, from 0 to 1. */
  get readiness(): number {
    return this.wasm.readiness?.() ?? 1;
  }

  get best(): Line {
    return readLine(this.wasm, this.instance, this.visibleRows);
  }

  get positions(): number {
    return this.wasm.positions();
  }

  get work(): number {
    return this.wasm.work();
  }

  get worth(): number {
    return this.wasm.worth();
  }

  /** Whether the exact search met a line too long for its memory, and so can prove nothing. */
  get hasGivenUp(): boolean {
    return Boolean(this.wasm.hasGivenUp?.());
  }

  get progress(): number {
    return this.wasm.progress();
  }

  /** No line that the exact search has pruned is worth more than this, or than the best line. */
  get boundOfPruned(): number | undefined {
    return this.wasm.boundOfPruned?.();
  }

  /** The widest beam that fits in memory. */
  get widestBeam(): number {
    return this.wasm.widestBeam(BEAM_BYTES);
  }

  /** Makes the best line these legal moves, and then greedy play to the end. */
  playGreedily(opening: readonly Choice[]): void {
    this.writeLine(opening);
    this.wasm.playGreedily(opening.length);
  }

  /** Makes this the best line, even if it is worse, or is `NO_LINE`. Not while a beam is running. */
  adopt({ worth, cells }: Line): void {
    this.writeLine(cells);
    this.wasm.adoptLine(worth, cells.length);
  }

  abstract beginBeam(pass: BeamPass): void;

  runBeam(maxPositions: number): boolean {
    return this.wasm.runBeam(SLICE_WORK, maxPositions) !== 0;
  }

  /** A game whose plan has other passes than beams overrides these two. */
  beginPass(pass: LinePass): void {
    this.beginBeam(pass as BeamPass);
  }

  runPass(_pass: LinePass, maxPositions: number): boolean {
    return this.runBeam(maxPositions);
  }

  beginExact(): void {
    this.wasm.beginSearch(Number.NEGATIVE_INFINITY);
  }

  runExact(maxPositions: number): boolean {
    return this.wasm.search(SLICE_WORK, maxPositions) !== 0;
  }

  /** Cuts the exact search into `wanted` branches or more if it can, in its own order. */
  abstract listBranches(wanted: number): Prefix[];

  /** Forgets the best line, and begins an exact search of one branch. It may pass over lines worth `toBeat` or less. */
  abstract beginBranch(prefix: Prefix, toBeat: number): void;

  /** Not to be called after a trap. */
  close(): void {
    this.kernel.giveBack(this.instance);
  }

  protected writeLine(cells: readonly Choice[]): void {
    for (const [turn, { row, col }] of cells.entries())
      this.instance.bytes.set([col, this.visibleRows - 1 - row, 0, 0], this.wasm.lineCells() + 4 * turn);
  }
}
