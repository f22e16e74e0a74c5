// How many small mistakes a default run of `stress` catches. See docs/stress.md.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createRandom } from "../../src/core/random.js";
import { type Mutation, mutationsOf } from "./mutations.js";

const SOLUTIONS = "tests/solutions";
const CLI = "dist/cli.cjs";
const LONG_RUN = { cases: 30_000, ms: 60_000 };
/** On a larger Garage board, a time-out says nothing: the plainest right solutions are as slow. */
const LARGEST_QUICK_GARAGE = 5;

type Outcome = "caught" | "missed" | "unusable";

const { values: flags, positionals: chosenFiles } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: "string", default: "13" },
    seed: { type: "string", default: "1" },
    against: { type: "string" },
  },
});
const seed = Number(flags.seed);
const folder = mkdtempSync(join(tmpdir(), "mutants-"));

function stress(cli: string, file: string, args: string[], timeout?: number): Outcome {
  const [game] = file.split(".");
  const command = [cli, "stress", game, join(folder, file), "--json", ...args];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8", timeout });
  if (status === 2) return "unusable";
  if (status !== 1) return "missed";
  const { verdict, input } = JSON.parse(stdout);
  const isMerelySlow =
    verdict === "timed-out" && game === "garage" && Number.parseInt(input, 10) > LARGEST_QUICK_GARAGE;
  return isMerelySlow ? "missed" : "caught";
}

function* inRandomOrder(mutations: Mutation[]): Generator<Mutation> {
  const random = createRandom(seed);
  while (mutations.length > 0) yield mutations.splice(random(mutations.length), 1)[0];
}

const outcomes = new Map([CLI, flags.against ?? CLI].map((cli): [string, Outcome[]] => [cli, []]));
let setAside = 0;
for (const file of chosenFiles.length > 0 ? chosenFiles : readdirSync(SOLUTIONS).sort()) {
  let kept = 0;
  for (const { name, source } of inRandomOrder(mutationsOf(readFileSync(join(SOLUTIONS, file), "utf8")))) {
    writeFileSync(join(folder, file), source);
    const defaultRun = ["--seed", String(seed)];
    const own = stress(CLI, file, defaultRun);
    if (own === "unusable") continue;
    const longRun = ["--seed", String(seed + 1), "--cases", String(LONG_RUN.cases)];
    if (own === "missed" && stress(CLI, file, longRun, LONG_RUN.ms) !== "caught") {
      console.log(`set aside: ${file}:${name}`);
      setAside++;
      continue;
    }
    for (const [cli, list] of outcomes) {
      list.push(cli === CLI ? own : stress(cli, file, defaultRun));
      if (list.at(-1) === "missed") console.log(`survives ${cli}: ${file}:${name}`);
    }
    if (++kept === Number(flags.each)) break;
  }
}
rmSync(folder, { recursive: true });

console.log(`\n${setAside} set aside, since a long run found no wrong answer.`);
for (const [cli, list] of outcomes) {
  const tried = list.filter((outcome) => outcome !== "unusable").length;
  const caught = list.filter((outcome) => outcome === "caught").length;
  console.log(`${cli} caught ${caught} of ${tried} (${((100 * caught) / tried).toFixed(1)}%).`);
}
