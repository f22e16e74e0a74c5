import type { GameName } from "../games/index.js";
import { GAME_NAMES, GAMES } from "../games/index.js";
import { flagUsage } from "./game-flags.js";

const FLAG_COLUMN = 30;

/** A flag is described only where it first comes. */
function describeGame(name: GameName, index: number): string {
  const { title, flags } = GAMES[name];
  const earlier = GAME_NAMES.slice(0, index).flatMap((each) => GAMES[each].flags);
  const lines = flags
    .filter((flag) => !earlier.includes(flag))
    .map((flag) => `    ${flagUsage(flag).padEnd(FLAG_COLUMN)}${flag.help}; for ${flag.commands.join(", ")}`);
  const repeated = flags.filter((flag) => earlier.includes(flag)).map((flag) => `--${flag.name}`);
  if (repeated.length > 0) lines.push(`    ${repeated.join("  ")}`);
  return [name.padEnd(FLAG_COLUMN + 4) + title, ...lines].join("\n");
}

export const HELP: string = `tilefall solves falling-tile puzzles.

tilefall solve GAME [FILE...]     Print the score. Without FILE, read standard input.
    --json                        Print the whole result, one line an input
    --explain                     Show the board move by move, with the arithmetic
    --engine wasm|reference       Choose the engine
    --verify                      Solve again on the reference engine, and compare
    --threads N                   Use this many threads (all cores, for long work)
    --batch                       Read lines of {"name", "input", "options"}; print a result a line

tilefall replay GAME [FILE] --moves "ROW,COL ROW,COL ..."
                                  Score your own moves beside the optimum, and say what each lost.
    --json  --explain  --threads N

tilefall generate GAME            Print a random puzzle.
    --size N|HxW  --colors K  --seed S
    --count C                     Print C lines for --batch
    --winnable                    Print a level that can be won, with its rules and --turns K
    --stones N  --refill          Give it stones, or an endless refill
    --win-rate R  --player P      Make it as hard as this for that player

tilefall rate GAME [FILE...]      Have a simulated player play a level many times, and chart how it fares.
    --player P                    random, greedy, casual or planner (the default)
    --games N  --seed S           Play this many (10000), from this seed
    --time SECONDS                Stop after this long
    --shuffle                     Deal the waiting tiles anew for each game
    --json  --batch  --engine wasm|reference  --threads N

tilefall stress GAME FILE         Find a small input on which your solution (.js, .py, .c, .cpp, .java) is wrong.
tilefall stress GAME -- COMMAND...
                                  The same for any program that reads standard input.
    --input FILE                  Try this input of your own first
    --seed S                      Repeat an earlier run
    --cases C                     Run this many cases, however long they take (6000, within 20 s)
    --timeout SECONDS             Cut off one run after this long (5, or 30 on larger boards)
    --json                        Print the verdict as JSON

tilefall --help | --version

GAME is one of these, each with flags of its own:

${GAME_NAMES.map(describeGame).join("\n")}

Exit status: 0 done; 1 a disagreement was found; 2 bad input or usage; 130 interrupted.`;
