import type { Choice, Color } from "../core/types.js";
import { type BeamPass, type Plan, widening } from "../search/schedule.js";
import { ALL_PRUNING, type Prefix, type SearchExports, Session } from "../search/session.js";
import { type Line, NO_LINE } from "../search/state.js";
import { Kernel } from "../wasm/load.js";
import type { SwapPosition, SwapRating } from "./reference.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/swap/index.ts exports. */
interface Exports extends SearchExports {
  open(columns: number, visibleRows: number, tallest: number, colors: number, tiles: number): void;
  column(col: number): number;
  setRules(isSideways: boolean, countsMoves: boolean, chains: boolean, hasWalls: boolean, turns: number): void;
  prepare(pruning: number, givenMoves: number): void;
  keepToBranch(first: number): void;
}

export const kernel: Kernel = /* @__PURE__ */ new Kernel("swap", PACKED_WASM);

const WALL = 255;
/** In wasm a move is its left or lower cell, with this added to the column if the other is above it. */
const UPWARD = 16;

export class SwapSession extends Session<Exports> {
  readonly plan: Plan = widening;
  readonly isTrivial: boolean;
  private readonly isSideways: boolean;

  /** It can be given a line of up to `givenMoves`. */
  constructor({ board, rules, turnsLeft, rating }: SwapPosition, givenMoves = 0, pruning: number = ALL_PRUNING) {
    super(kernel, board.visibleRows);
    const { swaps, goal, chain = false, wall } = rules.fields;
    const { wasm } = this;
    const codes = new Map<Color, number>();
    const codeOf = (cell: Color | undefined): number =>
      cell === undefined ? 0 : cell === wall ? WALL : (codes.get(cell) ?? codes.set(cell, codes.size + 1).size);
    const columns = board.columns.map((cells) => {
      // Nothing above a wall that is waiting will ever come into play.
      const end = wall === undefined ? -1 : cells.indexOf(wall, board.visibleRows);
      return cells.slice(0, end < 0 ? undefined : end).map(codeOf);
    });
    const tallest = Math.max(...columns.map(({ length }) => length));
    wasm.open(columns.length, board.visibleRows, tallest, codes.size, (rating as SwapRating).tilesLeft);
    for (const [col, cells] of columns.entries()) this.instance.bytes.set(cells, wasm.column(col));
    this.isSideways = swaps === "sideways";
    wasm.setRules(
      this.isSideways,
      goal === "clear",
      chain,
      columns.some((cells) => cells.includes(WALL)),
      turnsLeft,
    );
    wasm.prepare(pruning, givenMoves);
    this.isTrivial = turnsLeft === 0 || wasm.beginSearch(0) === 0;
  }

  override get best(): Line {
    const { worth, cells } = super.best;
    const choiceOf = ({ row, col }: Choice): Choice =>
      col < UPWARD
        ? { row, col, to: { row, col: col + 1 } }
        : { row: row - 1, col: col - UPWARD, to: { row, col: col - UPWARD } };
    return { worth, cells: cells.map(choiceOf) };
  }

  beginBeam({ width, keptShare, seed }: BeamPass): void {
    this.wasm.beginBeam(width, Math.floor(keptShare * this.wasm.lineLength()), seed);
  }

  /** A branch for each first move. A search that deepens has one, since a hopeless first move might never end. */
  listBranches(): Prefix[] {
    return this.isSideways ? [[]] : Array.from({ length: this.wasm.beginSearch(0) }, (_, first) => [first]);
  }

  beginBranch(prefix: Prefix, toBeat: number): void {
    this.adopt(NO_LINE);
    this.wasm.beginSearch(toBeat);
    for (const first of prefix) this.wasm.keepToBranch(first);
  }

  protected override writeLine(moves: readonly Choice[]): void {
    const cellOf = ({ row, col, to = { row, col } }: Choice): Choice => ({
      row: Math.max(row, to.row),
      col: Math.min(col, to.col) + (row === to.row ? 0 : UPWARD),
    });
    super.writeLine(moves.map(cellOf));
  }
}
