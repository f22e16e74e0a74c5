// The search for a failing input: small cases first, then shrinking, and for a solution that passes, the worst cases.

import { createRandom } from "../../src/core/random.js";
import { answerOf, type Game } from "../games/game.js";
import type { Judge } from "./judges/judge.js";
import { DEFAULT_CASES, plan } from "./plan.js";
import { type Case, Runner, type Trial } from "./runner.js";
import { errorLineOf, neededButLeftOut, type Solution } from "./solution.js";
import { checkStarted } from "./start-failure.js";

const SHRINK_MS = 15_000;
/** The time-outs for one case, without `--timeout`. A right solution may be very slow on a large board, but not on a small one. */
const SMALL_TIMEOUT_MS = 5000;
const LARGE_TIMEOUT_MS = 30_000;
const SMALL_GROWTH = 0.5;
/** So that a default run ends on time, a case of this growth is put off if it takes longer than this. */
const HURRIED_GROWTH = 0.8;
const HURRIED_TIMEOUT_MS = 2000;
const NEVER: number = Number.POSITIVE_INFINITY;

export interface Settings {
  seed: number;
  /** A count that the user gave is run to its end, however long that takes. */
  askedCases: number | undefined;
  timeoutMs: number | undefined;
  /** The puzzle from `--input`, which is tried first. */
  ownPuzzle: unknown;
  limitSeconds: number;
  /** The solution's text, or nothing for `-- COMMAND`. */
  source: string;
}

export interface Findings {
  /** How many were run, up to the one that failed. */
  cases: number;
  /** How many were left out for lack of time. */
  skipped: number;
  failure?: Trial;
  /** The failure before it was shrunk. */
  original?: Trial;
  /** The solution's run on the user's own puzzle. */
  own?: Trial;
  slowest?: { name: string; ms: number };
}

const fails = ({ verdict }: Trial): boolean => verdict !== "passed";

export class Hunt {
  private readonly game: Game;
  private readonly judge: Judge;
  private readonly solution: Solution;
  private readonly runner: Runner;
  private readonly showProgress: (text: string) => void;

  constructor(game: Game, judge: Judge, solution: Solution, showProgress: (text: string) => void) {
    this.game = game;
    this.judge = judge;
    this.solution = solution;
    this.runner = new Runner(solution);
    this.showProgress = showProgress;
  }

  async run(settings: Settings): Promise<Findings> {
    const findings: Findings = { cases: 0, skipped: 0 };
    if (settings.ownPuzzle !== undefined) findings.own = await this.testAlone(settings.ownPuzzle, settings, findings);
    const putOff = findings.failure ? [] : await this.tryPlan(settings, findings);
    if (!findings.failure) await this.timeWorstCases(putOff, settings, findings);
    const { failure } = findings;
    if (!failure) return findings;
    const larger = this.game.format(this.judge.makeCase(0, SMALL_GROWTH, createRandom(settings.seed)));
    await checkStarted(this.solution, settings.source, failure, larger);
    if (failure.verdict !== "wrong-answer" && failure.verdict !== "crashed") return findings;
    return { ...findings, original: failure, failure: await this.shrink(failure, settings) };
  }

  /** Gives the puzzles that it put off. They count as skipped until they are run. */
  private async tryPlan(settings: Settings, findings: Findings): Promise<unknown[]> {
    const overdue: Trial[] = [];
    const { inputs, match } = await this.runner.findFirst(this.plannedCases(settings), (trial) => {
      if (!trial.isHurried || trial.verdict !== "timed-out") return fails(trial);
      overdue.push(trial);
      return false;
    });
    const reached = match ? (match.place as number) + 1 : (settings.askedCases ?? DEFAULT_CASES);
    const putOff = overdue.filter(({ place = 0 }) => place < reached).map(({ puzzle }) => puzzle);
    const finished = inputs.length - putOff.length;
    findings.cases += finished;
    findings.skipped = reached - finished;
    findings.failure = match;
    return putOff;
  }

  private *plannedCases({ seed, askedCases, timeoutMs }: Settings): Generator<Case> {
    const total = askedCases ?? DEFAULT_CASES;
    const startedAt = performance.now();
    for (const { index, growth, random, dueAtMs } of plan(seed, total)) {
      const dueAt = askedCases === undefined ? startedAt + dueAtMs : NEVER;
      if (performance.now() > dueAt) continue;
      const puzzle = this.judge.makeCase(index, growth, random);
      this.showProgress(`case ${index + 1} of ${total}, ${this.judge.describeSize(puzzle)}`);
      const isHurried = askedCases === undefined && timeoutMs === undefined && growth >= HURRIED_GROWTH;
      const isSmall = growth < SMALL_GROWTH;
      const usualMs = isSmall ? SMALL_TIMEOUT_MS : LARGE_TIMEOUT_MS;
      const allowedMs = isHurried ? HURRIED_TIMEOUT_MS : (timeoutMs ?? usualMs);
      yield { ...this.caseOf(puzzle, allowedMs, dueAt), place: index, isHurried, isSmall };
    }
  }

  /**
   * Times the worst cases one at a time, so that nothing runs beside them, and then the puzzles that were put off. It stops
   * at the first that is too slow for the judge.
   */
  private async timeWorstCases(putOff: unknown[], settings: Settings, findings: Findings): Promise<void> {
    const worst = this.judge.worstCases(createRandom(settings.seed), findings.skipped > 0);
    for (const [name, puzzle] of [...worst, ...putOff.map((each) => ["a large random board", each] as const)]) {
      this.showProgress(`timing a worst case: ${name}`);
      const trial = await this.testAlone(puzzle, settings, findings);
      const { ms } = trial.run;
      if (putOff.includes(puzzle)) findings.skipped--;
      if (trial.verdict === "timed-out") trial.detail = name;
      if (ms > (findings.slowest?.ms ?? 0)) findings.slowest = { name, ms };
      if (findings.failure || ms > settings.limitSeconds * 1000) return;
    }
  }

  private async testAlone(puzzle: unknown, { timeoutMs }: Settings, findings: Findings): Promise<Trial> {
    const trial = await this.runner.test(this.caseOf(puzzle, timeoutMs ?? LARGE_TIMEOUT_MS, NEVER));
    findings.cases++;
    if (fails(trial)) findings.failure = trial;
    return trial;
  }

  private async shrink(failure: Trial, settings: Settings): Promise<Trial> {
    const dueAt = performance.now() + SHRINK_MS;
    const timeoutMs = Math.min(settings.timeoutMs ?? LARGE_TIMEOUT_MS, SMALL_TIMEOUT_MS + 2 * failure.run.ms);
    const mannerOf = ({ verdict, detail, run }: Trial): string =>
      [verdict, detail, errorLineOf(run)?.split(":")[0]].join();
    const failsAlike = (trial: Trial): boolean =>
      mannerOf(trial) === mannerOf(failure) && !neededButLeftOut(this.solution);
    const tried = new Set<string>();
    for (let smallest = failure; ; ) {
      this.showProgress(`shrinking a failure, now ${this.judge.describeSize(smallest.puzzle)}`);
      const candidates = this.simplerThan({ ...smallest, timeoutMs, dueAt }, tried);
      const { inputs, match } = await this.runner.findFirst(candidates, failsAlike);
      if (!match) return smallest;
      for (const input of inputs) tried.add(input);
      smallest = match;
    }
  }

  private *simplerThan({ puzzle, timeoutMs, dueAt }: Case, tried: ReadonlySet<string>): Generator<Case> {
    const before = this.judge.complexity(puzzle);
    const offered = new Set<string>();
    for (const candidate of this.judge.simplify(puzzle)) {
      if (performance.now() > dueAt) return;
      const change = this.judge.complexity(candidate).map((value, index) => value - before[index]);
      const text = this.game.format(candidate);
      if ((change.find(Boolean) ?? 0) >= 0 || tried.has(text) || offered.has(text)) continue;
      offered.add(text);
      yield this.caseOf(candidate, timeoutMs, dueAt);
    }
  }

  private caseOf(puzzle: unknown, timeoutMs: number, dueAt: number): Case {
    const { game } = this;
    return {
      puzzle,
      input: game.format(puzzle),
      expected: answerOf(game, game.solve(puzzle, {}, 0), {}),
      timeoutMs,
      dueAt,
    };
  }
}
