import type { EngineOptions } from "../../src/core/types.js";
import { escapeControls } from "../../src/core/wording.js";
import type { RankedMove, Solved } from "../../src/search/options.js";
import { answerOf, type Game } from "../games/game.js";
import type { GoalWording } from "../games/goal.js";
import { GAMES, type GameName } from "../games/index.js";
import { type FlagValues, integerFlag, parseCommandLine, unknownName, usage } from "../terminal/flags.js";
import { inputPaths, nameOf, readInput } from "../terminal/input.js";
import { isTerminal, OutputClosed, outputScreen, print, printParagraphs, STDERR, warn } from "../terminal/output.js";
import { INTERRUPTED, type Origin, reportError } from "../terminal/report.js";
import { findAnswer } from "./answer.js";
import { gameFlagTypes, gameOptions } from "./game-flags.js";
import { formatMoves } from "./moves.js";

const FLAGS = {
  json: "boolean",
  explain: "boolean",
  line: "boolean",
  engine: "string",
  verify: "boolean",
  threads: "string",
  batch: "boolean",
} as const;

type Flags = FlagValues<typeof FLAGS>;

export async function runSolve(args: string[]): Promise<number> {
  const { game, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("solve"));
  const options = optionsFrom(game, "solve", flags);
  if (flags.line && GAMES[game].kind !== "search") throw usage(`--line does not apply to ${game}, which has no moves`);
  if (flags.line && (flags.json || flags.batch))
    throw usage(`--line does not go with --${flags.json ? "json" : "batch"}, which gives the moves already`);
  const threads = integerFlag("threads", flags.threads, 1);
  const paths = inputPaths(operands);
  if (flags.batch) return (await import("./solve-batch.js")).solveBatch(game, paths, options, threads);
  return forEachInput(paths, (text, heading) =>
    solveAndPrint(game, GAMES[game].parse(text, options), options, flags, threads, heading),
  );
}

export function optionsFrom(game: GameName, command: "solve" | "replay", flags: Flags): EngineOptions {
  const own = gameOptions(game, command, flags);
  if (flags.explain && (flags.json || flags.batch))
    throw usage(`--explain does not go with --${flags.json ? "json" : "batch"}`);
  const { engine, verify } = flags;
  if (engine !== undefined && engine !== "wasm" && engine !== "reference")
    throw unknownName("engine", engine, ["wasm", "reference"]);
  return GAMES[game].checkOptions({ engine, verify, ...own });
}

/** Returns whether the user interrupted it. */
async function solveAndPrint(
  name: GameName,
  puzzle: unknown,
  given: EngineOptions,
  flags: Flags,
  threads: number | undefined,
  heading: string | undefined,
): Promise<boolean> {
  const game = GAMES[name];
  if (game.kind === "rounds" && flags.explain) game.checkExplainable(puzzle);
  const options = { ...given, verify: given.verify || (game.kind === "rounds" && game.isVerifiedUnasked(puzzle)) };
  sayWhatWasRead(game, puzzle, options);
  const { result, wasInterrupted } = await findAnswer({ game: name, input: puzzle, options }, threads);
  const answer = "winnable" in result ? verdictOf(result as Solved) : answerOf(game, result, options);
  if (flags.explain) {
    if (heading) print(`${heading}\n`);
    printParagraphs(
      (await import("../terminal/explain.js")).explainResult(game, puzzle, options, result, outputScreen()),
    );
    if ("winnable" in result) print(`Can it be won? ${answer}`);
    if (heading) print("");
  } else {
    print(flags.json ? JSON.stringify(result) : String(answer));
  }
  if (game.kind === "search") {
    const { moves, ranking } = result as Solved;
    const goal = game.goalOf(puzzle, options);
    if (flags.line) print(formatMoves(moves));
    if (ranking && flags.explain) print("\nEach first move, with the best total that it leads to:");
    if (ranking && !flags.json) for (const entry of ranking) print(describeRanked(goal, entry));
    const isLineUnseen = moves.length > 0 && !flags.line && !flags.json && !flags.explain;
    if (wasInterrupted || (isLineUnseen && isTerminal(STDERR))) warn(`its moves: ${formatMoves(moves)}`);
  }
  return wasInterrupted;
}

function verdictOf({ winnable }: Solved): string {
  return winnable === null ? "unknown" : winnable ? "yes" : "no";
}

/** Where the rules are data, any rectangle is a board, so only the user can tell that a slip has changed it. */
export function sayWhatWasRead({ family }: Game, puzzle: unknown, options: EngineOptions): void {
  if (family && isTerminal(STDERR)) warn(`read ${family.describe(puzzle, options)}`);
}

function describeRanked(goal: GoalWording, entry: RankedMove): string {
  const { score } = entry;
  const total = formatMoves([entry]).padEnd(entry.to ? 12 : 6) + String(score ?? "?").padStart(8);
  if (score === null) return `${total}  not reached`;
  return [total, goal.describeRest({ ...entry, score }), entry.optimal ? "" : "not proven"].filter(Boolean).join("  ");
}

/**
 * Gives the exit status. A file's error is reported, and the others go on. `work` gets a heading if there are several
 * files, and returns whether the user interrupted it.
 */
export async function forEachInput(
  paths: string[],
  work: (text: string, heading: string | undefined) => Promise<boolean> | boolean,
): Promise<number> {
  let status = 0;
  for (const path of paths) {
    const origin: Origin = { name: nameOf(path) };
    try {
      origin.text = readInput(path);
      if (await work(origin.text, paths.length > 1 ? `== ${escapeControls(origin.name)}` : undefined))
        return INTERRUPTED;
    } catch (error) {
      if (error instanceof OutputClosed) break;
      status = Math.max(status, reportError(error, origin));
    }
  }
  return status;
}
