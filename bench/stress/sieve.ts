// Sorts mutants before any is counted: most are too plain to matter, and some are not wrong at all.

import { join } from "node:path";
import { GAMES } from "../../apps/games/index.js";
import { JUDGES } from "../../apps/stress/judges/index.js";
import type { Judge, Language } from "../../apps/stress/judges/judge.js";
import { buildSolution } from "../../apps/stress/languages.js";
import { plan } from "../../apps/stress/plan.js";
import { type Case, Runner, type Trial } from "../../apps/stress/runner.js";
import { SolutionError } from "../../apps/stress/toolchain.js";
import { Workspace } from "../../apps/stress/workspace.js";
import type { JudgedProblem } from "./problem.js";

const LONG_RUN_CASES = 30_000;
/** Its stages last this many times as long as a default run's. */
const LONG_RUN_STRETCH = 3;
const TIMEOUT_MS = 3000;

export function showsMistake(problem: JudgedProblem, { verdict, input }: Pick<Trial, "verdict" | "input">): boolean {
  return verdict !== "passed" && !(verdict === "timed-out" && problem.isSlowForAll(input));
}

export class Sieve {
  private readonly problem: JudgedProblem;
  private readonly judge: Judge;
  private readonly samples: Case[];
  private readonly longRun: Case[];

  constructor(problem: JudgedProblem, seed: number) {
    const game = GAMES[problem.name];
    const caseOf = (puzzle: unknown, dueAt: number): Case => {
      const expected = game.solve(puzzle, {}, 0).score;
      return { puzzle, input: game.format(puzzle), expected, timeoutMs: TIMEOUT_MS, dueAt };
    };
    this.problem = problem;
    this.judge = JUDGES[problem.name] as Judge;
    this.samples = problem.samples.map((text) => caseOf(game.parse(text), Number.POSITIVE_INFINITY));
    this.longRun = Array.from(plan(seed, LONG_RUN_CASES), ({ index, growth, random, dueAtMs }) =>
      caseOf(this.judge.makeCase(index, growth, random), LONG_RUN_STRETCH * dueAtMs),
    );
  }

  /** A `plain` mutant does not compile, or fails one of the judge's samples. */
  async sort(text: string, language: Language): Promise<"plain" | "subtle" | "alike"> {
    const workspace = new Workspace();
    try {
      const source = { path: join(workspace.makeFolder(), "mutant"), text };
      const runner = new Runner(await buildSolution(language, source, this.judge, workspace));
      const fails = async (cases: Case[]): Promise<boolean> =>
        (await runner.findFirst(inTime(cases), (trial) => showsMistake(this.problem, trial))).match !== undefined;
      if (await fails(this.samples)) return "plain";
      return (await fails(this.longRun)) ? "subtle" : "alike";
    } catch (error) {
      if (error instanceof SolutionError) return "plain";
      throw error;
    } finally {
      workspace.dispose();
    }
  }
}

function* inTime(cases: Case[]): Generator<Case> {
  const startedAt = performance.now();
  for (const one of cases) {
    const dueAt = startedAt + one.dueAt;
    if (performance.now() < dueAt) yield { ...one, dueAt };
  }
}
