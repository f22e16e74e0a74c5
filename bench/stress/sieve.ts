// Sorts mutants before any is counted: most are too plain to matter, and some are not wrong at all.

import { join } from "node:path";
import { GAMES } from "../../src/games/index.js";
import type { Judge, Language } from "../../src/games/judge.js";
import { BUILDERS } from "../../src/stress/languages.js";
import { plan } from "../../src/stress/plan.js";
import { type Case, Runner, type Trial } from "../../src/stress/runner.js";
import { SolutionError } from "../../src/stress/toolchain.js";
import { Workspace } from "../../src/stress/workspace.js";

export type JudgedGame = "garage" | "friends4";

const LONG_RUN_CASES = 30_000;
/** Its stages last this many times as long as a default run's. */
const LONG_RUN_STRETCH = 3;
const TIMEOUT_MS = 3000;
/** On a larger Garage board, a time-out says nothing: the plainest right solutions are as slow. */
const LARGEST_QUICK_GARAGE = 5;

/** Those in the problems' statements. */
const SAMPLES: Record<JudgedGame, string[]> = {
  garage: ["2  1 1  2 2  1 1  3 3  4 4  1 2", "3  8 5 1  9 6 1  10 7 1  11 1 3  12 1 3  13 1 3  1 2 2  1 2 2  1 2 2"],
  friends4: ["CCBDE\nAAADE\nAAABF\nCCBBF", "TTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ"],
};

export function showsMistake(game: JudgedGame, { verdict, input }: Pick<Trial, "verdict" | "input">): boolean {
  const isMerelySlow =
    verdict === "timed-out" && game === "garage" && Number.parseInt(input, 10) > LARGEST_QUICK_GARAGE;
  return verdict !== "passed" && !isMerelySlow;
}

export class Sieve {
  private readonly name: JudgedGame;
  private readonly judge: Judge;
  private readonly samples: Case[];
  private readonly longRun: Case[];

  constructor(name: JudgedGame, seed: number) {
    const game = GAMES[name];
    const caseOf = (puzzle: unknown, dueAt: number): Case => {
      const expected = game.solve(puzzle, {}, 0).score;
      return { puzzle, input: game.format(puzzle), expected, timeoutMs: TIMEOUT_MS, dueAt };
    };
    this.name = name;
    this.judge = game.judge as Judge;
    this.samples = SAMPLES[name].map((text) => caseOf(game.parse(text), Number.POSITIVE_INFINITY));
    this.longRun = Array.from(plan(seed, LONG_RUN_CASES), ({ index, growth, random, dueAtMs }) =>
      caseOf(this.judge.makeCase(index, growth, random), LONG_RUN_STRETCH * dueAtMs),
    );
  }

  /** A `plain` mutant does not compile, or fails one of the judge's samples. */
  async sort(text: string, language: Language): Promise<"plain" | "subtle" | "alike"> {
    const workspace = new Workspace();
    try {
      const source = { path: join(workspace.makeFolder(), "mutant"), text, kind: this.judge.takes };
      const commands = await BUILDERS[language](source, workspace);
      const runner = new Runner({ ...commands, kind: source.kind, cwd: workspace.makeFolder(), workspace });
      const fails = async (cases: Case[]): Promise<boolean> =>
        (await runner.findFirst(inTime(cases), (trial) => showsMistake(this.name, trial))).match !== undefined;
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
