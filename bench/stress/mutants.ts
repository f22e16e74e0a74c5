// How many small mistakes a default run of `stress` catches. See docs/stress.md.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Language } from "../../apps/stress/judges/judge.js";
import { createRandom } from "../../src/core/random.js";
import { JUDGED_PROBLEMS } from "../games/index.js";
import { type Mutation, mutationsOf } from "./mutations.js";
import type { JudgedProblem } from "./problem.js";
import { Sieve, showsMistake } from "./sieve.js";

const SOLUTIONS = "tests/solutions";
const CLI = "dist/cli.cjs";

type Outcome = "caught" | "missed" | "refused";

const { values: flags, positionals: chosenFiles } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: "string", default: "15" },
    seed: { type: "string", default: "1" },
    against: { type: "string" },
  },
});
const seed = Number(flags.seed);
const folder = mkdtempSync(join(tmpdir(), "mutants-"));

function stress(cli: string, problem: JudgedProblem, path: string): Outcome {
  const command = [cli, "stress", problem.name, path, "--json", "--seed", String(seed)];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status === 2) return "refused";
  return showsMistake(problem, JSON.parse(stdout)) ? "caught" : "missed";
}

function* inRandomOrder(mutations: Mutation[]): Generator<Mutation> {
  const random = createRandom(seed);
  while (mutations.length > 0) yield mutations.splice(random(mutations.length), 1)[0];
}

const outcomes = new Map([CLI, flags.against ?? CLI].map((cli): [string, Outcome[]] => [cli, []]));
const sieves: Record<string, Sieve> = {};
const sorted = { plain: 0, subtle: 0, alike: 0 };
for (const file of chosenFiles.length > 0 ? chosenFiles : readdirSync(SOLUTIONS).sort()) {
  const [game, language] = file.split(".") as [string, Language];
  const problem = JUDGED_PROBLEMS.find(({ name }) => name === game);
  if (!problem) continue;
  const enough = sorted.subtle + Number(flags.each);
  // The long run shares no case with the default one.
  sieves[game] ??= new Sieve(problem, seed + 1);
  for (const { name, source } of inRandomOrder(mutationsOf(readFileSync(join(SOLUTIONS, file), "utf8")))) {
    const kind = await sieves[game].sort(source, language);
    sorted[kind]++;
    if (kind === "alike") console.log(`set aside: ${file}:${name}`);
    if (kind !== "subtle") continue;
    writeFileSync(join(folder, file), source);
    for (const [cli, list] of outcomes) {
      list.push(stress(cli, problem, join(folder, file)));
      console.log(`${list.at(-1)} by ${cli}: ${file}:${name}`);
    }
    if (sorted.subtle === enough) break;
  }
}
rmSync(folder, { recursive: true });

console.log(
  `\n${sorted.plain} failed a sample or did not compile, and a long run found no mistake in ${sorted.alike}.`,
);
for (const [cli, list] of outcomes) {
  const tried = list.filter((outcome) => outcome !== "refused").length;
  const caught = list.filter((outcome) => outcome === "caught").length;
  console.log(`${cli} caught ${caught} of ${tried} (${((100 * caught) / tried).toFixed(1)}%).`);
}
