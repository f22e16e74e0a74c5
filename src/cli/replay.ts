import { countTiles } from "../core/columns.js";
import type { Cell } from "../core/types.js";
import { count, sumOf } from "../core/wording.js";
import { isSearchGame } from "../games/game.js";
import { GAMES } from "../games/index.js";
import type { Gap, Stage } from "../games/steps.js";
import { lossesOf, stepsFrom } from "../games/steps.js";
import type { Review } from "../search/findings.js";
import { playCells } from "../search/position.js";
import type { Rating, SearchResult, Summary } from "../search/types.js";
import { findAnswer } from "./answer.js";
import { explain } from "./explain.js";
import { integerFlag, parseCommandLine, usage } from "./flags.js";
import { gameFlagTypes } from "./game-flags.js";
import { inputPaths, nameOf, readInput } from "./input.js";
import { formatMoves, parseMoves } from "./moves.js";
import { outputScreen, print, printParagraphs, warn } from "./output.js";
import { INTERRUPTED, type Origin, reportError } from "./report.js";
import { optionsFrom } from "./solve.js";

const FLAGS = { moves: "string", json: "boolean", explain: "boolean", threads: "string" } as const;

export async function runReplay(args: string[]): Promise<number> {
  const { game: name, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("replay"));
  const game = GAMES[name];
  if (!isSearchGame(game)) throw usage(`${name} has no moves to replay; try solve ${name} --explain`);
  if (flags.moves === undefined) throw usage('replay needs --moves "ROW,COL ROW,COL ..."');
  if (operands.length > 1) throw usage(`replay takes one file, found ${operands.length}; put the moves in quotes`);
  const cells = parseMoves("moves", flags.moves);
  const options = optionsFrom(name, "replay", flags);
  const [path] = inputPaths(operands);
  const origin: Origin = { name: nameOf(path) };
  try {
    origin.text = readInput(path);
    const puzzle = game.parse(origin.text);
    const { moves, end } = playCells(game.pose(puzzle, options).start, cells);
    const isOver = end.moves().length === 0;
    if (!isOver && Number.isFinite(end.turnsLeft)) warn(`your moves leave ${count(end.turnsLeft, "turn")} unused`);
    else if (!isOver) warn("your moves stop before the game ends");
    const job = { game: name, input: puzzle, options, reviewed: cells };
    const { result, wasInterrupted } = await findAnswer(job, integerFlag("threads", flags.threads, 1));
    const { review, ...best } = result as Summary & Rating & SearchResult & { review: Review };
    const start = game.view.begin(puzzle, options);
    const gaps = lossesOf(start, review.ratings);
    // A game that is not over has no bonus or penalty yet.
    const tilesLeft = best.tilesLeft === undefined ? undefined : countTiles(end.board);
    const own: Rating = isOver ? review.ratings[moves.length] : { score: end.score, tilesLeft };
    if (flags.explain) {
      printParagraphs(explain(game, start, stepsFrom(start, moves), outputScreen()));
      print("");
    }
    if (flags.json) {
      const tiles = tilesLeft !== undefined && {
        endScore: own.score - end.score,
        tilesLeft,
        tileLosses: gaps.map((gap) => gap.tiles),
      };
      const losses = gaps.map((gap) => gap.score);
      print(JSON.stringify({ score: own.score, moves, best, losses, lossesProven: review.isProven, ...tiles }));
    } else {
      print(describeLine("Your moves:", start, moves, own));
      print(describeLine(best.optimal ? `${game.view.answerName}:` : "Best found:", start, best.moves, best));
      print(verdict(start.gapBetween(best, own), best, isOver));
      for (const { turn, isWorse, words } of gaps) {
        if (isWorse) print(`Move ${turn + 1} (${formatMoves([moves[turn]])}) lost ${words}.`);
      }
    }
    if (!review.isProven) warn("what each move lost is an estimate, from the best lines found");
    return wasInterrupted ? INTERRUPTED : 0;
  } catch (error) {
    return reportError(error, origin);
  }
}

function describeLine(label: string, start: Stage, moves: readonly Cell[], { score, tilesLeft }: Rating): string {
  const scores = Array.from(stepsFrom(start, moves), ({ move }) => move.score);
  const endScore = scores.reduce((rest, each) => rest - each, score);
  const left = tilesLeft ? `, with ${count(tilesLeft, "tile")} left` : "";
  const sum = sumOf(endScore === 0 ? scores : [...scores, endScore]);
  return `${label.padEnd(12)}${sum}${left}${moves.length > 0 ? `   (${formatMoves(moves)})` : ""}`;
}

function verdict({ isWorse, words }: Gap, { optimal }: SearchResult, isOver: boolean): string {
  if (isWorse) return `Your line is ${words} short.`;
  if (!isOver) return "Your line is not finished.";
  return optimal ? "Your line is optimal." : "The search found nothing better in its time.";
}
