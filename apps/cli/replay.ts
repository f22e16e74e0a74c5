import { count } from "../../src/core/wording.js";
import { playCells, summaryOf } from "../../src/search/game.js";
import type { Solved, Summary } from "../../src/search/options.js";
import { describeRating, type GoalWording, isBetter } from "../games/goal.js";
import { GAMES } from "../games/index.js";
import type { Review } from "../games/review.js";
import { stepsFrom, WORDS } from "../games/steps.js";
import { explain } from "../terminal/explain.js";
import { integerFlag, parseCommandLine, usage } from "../terminal/flags.js";
import { inputPaths, nameOf, readInput } from "../terminal/input.js";
import { outputScreen, print, printParagraphs, warn } from "../terminal/output.js";
import { INTERRUPTED, type Origin, reportError } from "../terminal/report.js";
import { findAnswer } from "./answer.js";
import { gameFlagTypes } from "./game-flags.js";
import { formatMoves, parseMoves } from "./moves.js";
import { optionsFrom, sayWhatWasRead } from "./solve.js";

const FLAGS = { moves: "string", json: "boolean", explain: "boolean", threads: "string" } as const;

export async function runReplay(args: string[]): Promise<number> {
  const { game: name, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("replay"));
  const game = GAMES[name];
  if (game.kind !== "search") throw usage(`${name} has no moves to replay; try solve ${name} --explain`);
  if (flags.moves === undefined) throw usage('replay needs --moves "ROW,COL ROW,COL ..."');
  if (operands.length > 1) throw usage(`replay takes one file, found ${operands.length}; put the moves in quotes`);
  const cells = parseMoves("moves", flags.moves);
  const options = optionsFrom(name, "replay", flags);
  const [path] = inputPaths(operands);
  const origin: Origin = { name: nameOf(path) };
  try {
    origin.text = readInput(path);
    const puzzle = game.parse(origin.text, options);
    sayWhatWasRead(game, puzzle, options);
    const { start } = game.pose(puzzle, options);
    const { moves, end } = playCells(start, cells);
    const isOver = end.isOver || end.rules.mayStop === true;
    if (!isOver && Number.isFinite(end.turnsLeft)) warn(`your moves leave ${count(end.turnsLeft, "turn")} unused`);
    else if (!isOver) warn("your moves stop before the game ends");
    const job = { game: name, input: puzzle, options, reviewed: { cells } };
    const { result, wasInterrupted } = await findAnswer(job, integerFlag("threads", flags.threads, 1));
    const { review, ...best } = result;
    const goal = game.goalAt(start);
    const unreached = [...moves.keys()].filter((turn) => !review.moves[turn]);
    const own = summaryOf({ moves, end });
    // A game that is not over has no bonus or penalty yet.
    if (!isOver && own.endScore) Object.assign(own, { score: end.score, endScore: 0 });
    if (flags.explain) {
      printParagraphs(explain(game, start, stepsFrom(game, start, moves), outputScreen()));
      print("");
    }
    if (flags.json) {
      print(
        JSON.stringify({
          ...own,
          best,
          ...lossesByMeasure(goal, review, best),
          lossesProven: review.isProven,
          ...(unreached.length > 0 && { unreached }),
        }),
      );
    } else {
      print(describeLine("Your moves:", goal, own));
      print(describeLine(best.optimal ? `${WORDS.search.answer}:` : "Best found:", goal, best));
      print(verdict(goal, best, own, isOver));
      for (const [turn, move] of moves.entries()) {
        const { before, after } = review.moves[turn] ?? { before: best, after: best };
        if (isBetter(goal, before, after))
          print(`Move ${turn + 1} (${formatMoves([move])}) lost ${goal.describeLoss(before, after)}.`);
      }
    }
    if (!review.isProven) warn("what each move lost is an estimate, from an equal search on each side of it");
    if (unreached.length > 0)
      warn(`the search did not reach ${count(unreached.length, "move")}; --time searches for longer`);
    return wasInterrupted ? INTERRUPTED : 0;
  } catch (error) {
    return reportError(error, origin);
  }
}

/** For each of the goal's measures, a list of what each move lost by it. */
function lossesByMeasure(goal: GoalWording, { moves }: Review, best: Solved): Record<string, number[]> {
  const none = goal.lossesOf(best, best);
  const losses = moves.map((sides) => (sides ? goal.lossesOf(sides.before, sides.after) : none));
  return Object.fromEntries(Object.keys(none).map((measure) => [measure, losses.map((each) => each[measure])]));
}

function describeLine(label: string, goal: GoalWording, line: Summary): string {
  const { moves, endScore } = line;
  const scores = [...moves.map(({ score }) => score), ...(endScore ? [endScore] : [])];
  return `${label.padEnd(12)}${describeRating(goal, line, scores)}${moves.length > 0 ? `   (${formatMoves(moves)})` : ""}`;
}

function verdict(goal: GoalWording, best: Solved, own: Summary, isOver: boolean): string {
  if (isBetter(goal, best, own)) return `Your line ${goal.describeGap(best, own)[0]}.`;
  if (!isOver) return "Your line is not finished.";
  return best.optimal ? "Your line is optimal." : "The search found nothing better in its time.";
}
