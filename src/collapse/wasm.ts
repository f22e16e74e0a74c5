import { createRandom } from "../core/random.js";
import { type BeamPass, type LinePass, type Plan, widening } from "../search/schedule.js";
import { ALL_PRUNING, type Prefix, type SearchExports, Session, SLICE_WORK } from "../search/session.js";
import { NO_LINE } from "../search/state.js";
import { Kernel } from "../wasm/load.js";
import { type Evaluation, Evaluations } from "./evaluation.js";
import { type LoadExports, loadPosition } from "./load.js";
import type { CollapsePosition } from "./reference.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/collapse/index.ts exports. */
interface Exports extends SearchExports, LoadExports {
  weight: Record<string, number>;
  term: Record<string, number>;
  prepare(pruning: number, plyBytes: number, databaseBytes: number, trialWork: number, forceLarge: boolean): void;
  beginAnnealing(work: number, hottest: number, coolest: number, seed: number): void;
  anneal(sliceWork: number, maxPositions: number): number;
  keepToBranch(first: number): void;
  followLine(turns: number): void;
  tilesOf(color: number): number;
  setWeight(weight: number, value: number): void;
  setTermWeight(role: number, term: number, start: number, middle: number, end: number): void;
  setPlace(color: number, place: number, role: number): void;
}

export const kernel: Kernel = /* @__PURE__ */ new Kernel("collapse", PACKED_WASM);

/** What the exact search may take for its lists of moves. */
const PLY_BYTES = 14_680_064;
/** And for its pattern databases. */
const DATABASE_BYTES = 41_943_040;
/** For each byte of those tables, the search first does this much work without them. Filling one takes about 0.3. */
const TRIAL_WORK = 0.03;

/** Annealing cools from and to these multiples of what one tile can win or lose. */
const HOTTEST = 1.5;
const COOLEST = 0.35;

/** All but the plan are for tests. */
export interface SessionOptions {
  plan?: Plan;
  pruning?: number;
  forceLarge?: boolean;
  plyBytes?: number;
  databaseBytes?: number;
  trialWork?: number;
}

export class CollapseSession extends Session<Exports> {
  readonly evaluations: Evaluations;
  readonly plan: Plan;
  /** The worth of the best line that any pass has found. */
  private record: number = Number.NEGATIVE_INFINITY;

  constructor(
    start: CollapsePosition,
    {
      plan = widening,
      pruning = ALL_PRUNING,
      forceLarge = false,
      plyBytes = PLY_BYTES,
      databaseBytes = DATABASE_BYTES,
      trialWork = TRIAL_WORK,
    }: SessionOptions = {},
  ) {
    super(kernel, start.board.visibleRows);
    this.plan = plan;
    this.evaluations = new Evaluations(start);
    loadPosition(this.wasm, this.instance, start);
    this.wasm.prepare(pruning, plyBytes, databaseBytes, trialWork, forceLarge);
  }

  /** A game with no move has no other line. */
  get isTrivial(): boolean {
    return this.wasm.lineLength() === 0 && Number.isFinite(this.worth);
  }

  override beginPass(pass: LinePass): void {
    const { stake } = this.evaluations;
    if (pass.kind === "beam") this.beginBeam(pass);
    else this.wasm.beginAnnealing(pass.work, HOTTEST * pass.heat * stake, COOLEST * pass.heat * stake, pass.seed);
  }

  override runPass({ kind }: LinePass, maxPositions: number): boolean {
    return kind === "beam" ? this.runBeam(maxPositions) : this.wasm.anneal(SLICE_WORK, maxPositions) !== 0;
  }

  beginBeam({ width, keptShare, seed }: BeamPass): void {
    const keptMoves = Math.floor(keptShare * this.wasm.lineLength());
    this.beginBeamWith(this.evaluations.next(this.countsAfter(keptMoves), createRandom(seed)), width, keptMoves, seed);
  }

  /** The tiles of each colour, after the first moves of the best line. */
  countsAfter(moves: number): number[] {
    this.wasm.followLine(moves);
    return this.evaluations.colors.map((_, index) => this.wasm.tilesOf(index + 1));
  }

  beginBeamWith({ weights, roles, order }: Evaluation, width: number, keptMoves: number, seed: number): void {
    const { wasm } = this;
    for (const [name, weight] of Object.entries(wasm.weight)) wasm.setWeight(weight, weights[name] ?? 0);
    for (const [role, terms] of roles.entries()) {
      for (const [name, term] of Object.entries(wasm.term)) {
        const [start, middle, end] = terms[name] ?? [0, 0, 0];
        wasm.setTermWeight(role, term, start, middle, end);
      }
    }
    for (const [place, { index, role }] of order.entries()) wasm.setPlace(index + 1, place, role);
    wasm.beginBeam(width, keptMoves, seed);
  }

  override runBeam(maxPositions: number): boolean {
    if (!super.runBeam(maxPositions)) return false;
    if (this.worth > this.record) this.evaluations.reward();
    this.record = Math.max(this.record, this.worth);
    return true;
  }

  /** A branch for each first move. */
  listBranches(): Prefix[] {
    return Array.from({ length: this.wasm.beginSearch(0) }, (_, first) => [first]);
  }

  beginBranch(prefix: Prefix, toBeat: number): void {
    this.adopt(NO_LINE);
    this.wasm.beginSearch(toBeat);
    for (const first of prefix) this.wasm.keepToBranch(first);
  }
}
