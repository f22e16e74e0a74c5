import { TilefallError } from "../core/errors.js";
import { type BeamPass, type Plan, widening } from "../search/schedule.js";
import { ALL_PRUNING, type Prefix, type SearchExports, Session } from "../search/session.js";
import { Kernel } from "../wasm/load.js";
import { checkColorCount, type GaragePuzzle } from "./puzzle.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/garage/index.ts exports. */
interface Exports extends SearchExports {
  open(columns: number, rows: number, visibleRows: number, turns: number): number;
  prepare(pruning: number, tableBits: number, forceLarge: boolean): number;
  branchCount(): number;
  extendPrefix(index: number): void;
  forgetLine(scoreToBeat: number): void;
}

export const kernel: Kernel = /* @__PURE__ */ new Kernel("garage", PACKED_WASM);

export interface SessionOptions {
  /** The table of seen positions has up to 2 ^ `tableBits` slots of 16 bytes. */
  tableBits?: number;
  /** The rest are for tests and the benchmark. */
  pruning?: number;
  forceLarge?: boolean;
}

export class GarageSession extends Session<Exports> {
  readonly plan: Plan = widening;
  private readonly turns: number;

  constructor(
    puzzle: GaragePuzzle,
    turns: number,
    { tableBits = 0, pruning = ALL_PRUNING, forceLarge = false }: SessionOptions = {},
  ) {
    const { visibleRows, rows } = puzzle;
    super(kernel, visibleRows);
    this.turns = turns;
    const at = this.wasm.open(rows[0].length, rows.length, visibleRows, turns);
    writeColors(rows, this.instance.doubles, at / Float64Array.BYTES_PER_ELEMENT);
    if (this.wasm.prepare(pruning, tableBits, forceLarge)) return;
    checkColorCount(puzzle, turns);
    throw new TilefallError("engine-failure", "the wasm engine refused a valid puzzle");
  }

  get isTrivial(): boolean {
    return this.turns <= 1;
  }

  beginBeam({ width, keptShare, seed }: BeamPass): void {
    // The beam plays the last two turns as one.
    const keptMoves = Math.min(Math.floor(keptShare * this.wasm.lineLength()), this.turns - 2);
    this.wasm.beginBeam(width, keptMoves, seed);
  }

  override beginExact(prefix: Prefix = []): void {
    super.beginExact();
    for (const index of prefix) this.wasm.extendPrefix(index);
  }

  listBranches(wanted: number): Prefix[] {
    let prefixes: Prefix[] = [[]];
    // The last two turns are searched as one.
    for (let length = 1; length <= this.turns - 2 && prefixes.length < wanted; length++) {
      prefixes = prefixes.flatMap((prefix) => {
        this.beginExact(prefix);
        const count = this.wasm.branchCount();
        return count === 0 ? [prefix] : Array.from({ length: count }, (_, index) => [...prefix, index]);
      });
    }
    return prefixes;
  }

  beginBranch(prefix: Prefix, toBeat: number): void {
    this.wasm.forgetLine(Math.max(-1, toBeat));
    this.beginExact(prefix);
  }
}

function writeColors(rows: GaragePuzzle["rows"], doubles: Float64Array, start: number): void {
  let at = start;
  for (const row of rows) {
    for (let col = 0; col < row.length; col++) doubles[at++] = row[col] ?? -1;
  }
}
