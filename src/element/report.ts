// What a board says of its model: the scores, the message and the buttons.

import { countTiles } from "../core/columns.js";
import { count, withCommas } from "../core/wording.js";
import { isSearchGame } from "../games/game.js";
import { describeStep, finalRating, type Stage } from "../games/steps.js";
import type { Rating } from "../search/types.js";
import type { Actions, Stat } from "./controls.js";
import { canDraw, type Model } from "./model.js";
import { BLOCKING_MS } from "./solver.js";
import type { Timeline } from "./timeline.js";

export function statsOf(model: Model): Stat[] {
  const { game, start, lines, shown, timeline } = model;
  const best: Stat = [lines.best && !lines.isProven ? "Best found" : game.view.answerName, bestInBrief(model)];
  if (!canDraw(start)) return [best];
  const isPlayable = isSearchGame(game);
  const length = shown?.length ?? start.turnsLeft ?? (isPlayable ? undefined : "?");
  return [
    start.isToClear
      ? ["Tiles left", String(countTiles(timeline.stage.board))]
      : [isPlayable ? (shown ? "This line" : "Your score") : "Vanished", String(model.score)],
    best,
    [`${game.view.stepName}s`, `${timeline.turn}${length === undefined ? "" : ` / ${length}`}`],
  ];
}

function bestInBrief({ start, lines }: Model): string {
  const best: Rating | undefined = lines.best;
  if (!best) return "?";
  if (!start.isToClear) return String(best.score);
  return best.tilesLeft ? `${best.tilesLeft} left` : count(best.score, "move");
}

export function actionsOf(model: Model): Actions {
  const { game, start, lines, shown, own } = model;
  const isPlayable = isSearchGame(game);
  const solving: Actions = isSearching(model) ? { cancel: true } : { solve: true };
  if (!canDraw(start)) return lines.isProven ? {} : solving;
  if (shown) {
    const steps = { back: shown.turn > 0, next: shown.upcoming !== undefined };
    return isPlayable ? { ...steps, resume: true } : { restart: steps.back, ...steps };
  }
  if (!isPlayable) return solving;
  const isIdle = !isSearching(model);
  return {
    undo: own.turn > 0,
    restart: own.turn > 0,
    hint: isIdle && own.stage.isOpen(),
    ...(isIdle && lines.best && !lines.isProven && { line: true }),
    ...solving,
  };
}

export function isSearching({ search }: Model): boolean {
  return search !== undefined && search.purpose !== "review";
}

export function progressOf({ search, start }: Model): string {
  if (!search?.progress) return "Searching…";
  const { progress } = search;
  return `Searching: best so far ${describeRating(start, progress)}, after ${withCommas(progress.positions)} positions.`;
}

export function messageOn(model: Model): string {
  const { news, shown, start, lines } = model;
  if (news?.kind === "searching") return "Searching…";
  if (news?.kind === "cancelled") return "The search was cancelled.";
  if (news?.kind === "failure") return `The search failed: ${news.reason}`;
  if (news?.kind === "too-small") return "That group is too small to take.";
  if (news?.kind === "hint") {
    const [{ row, col }] = news.step.move.cells;
    const outlook = `${news.isProven ? "The best you can reach is" : "It can lead to"} ${describeRating(start, news.reach)}`;
    return `Hint: row ${row}, column ${col} (${describeStep(news.step)}). ${outlook}.${caveat(model, news.isProven)}`;
  }
  const said = shown ? describeLine(model, shown) : describeGame(model);
  return said + (news?.kind === "solved" ? caveat(model, lines.isProven) : "");
}

function caveat({ wasHurried }: Model, isProven: boolean): string {
  return wasHurried && !isProven ? ` Workers cannot run on this page, so the search had only ${BLOCKING_MS} ms.` : "";
}

function describeLine({ game, start, lines }: Model, { upcoming, turn, stage }: Timeline): string {
  if (upcoming)
    return `${turn > 0 ? `${describeTotal(stage)} ` : ""}${game.view.stepName} ${turn + 1}: ${describeStep(upcoming)}.`;
  if (!isSearchGame(game)) return `${stage.ending?.().reason}. ${stage.score} tiles vanish in all.`;
  const standing = lines.isProven ? ", and none is better" : ": the best found, but not proven";
  const outcome = `${start.isToClear ? "takes" : "scores"} ${describeRating(start, finalRating(stage))}`;
  return `${describeBonus(stage)}This line ${outcome}${standing}.`;
}

function describeGame(model: Model): string {
  const { game, own, news, lines } = model;
  const { stage } = own;
  if (!isSearchGame(game) || !canDraw(stage)) return "";
  if (!stage.isOpen()) return describeEnd(model);
  if (news?.kind === "move") return `${describeStep(news.step)}. ${describeTotal(stage)}`;
  if (own.turn === 0) return game.view.prompt ?? "";
  const ready =
    news?.kind === "solved" ? ` The search is done, and ${lines.isProven ? "Solve" : "Best line"} shows it.` : "";
  return describeTotal(stage) + ready;
}

function describeEnd(model: Model): string {
  const { own, lines, start } = model;
  const rating = finalRating(own.stage);
  const over = `${describeBonus(own.stage)}Game over: ${describeRating(start, rating)}`;
  const gap = lines.best && start.gapBetween(lines.best, rating);
  if (gap?.isWorse)
    return `${over}, which is ${gap.words} short of the best line${lines.isProven ? "" : " found"}.${blame(model)}`;
  return `${over}.${lines.isProven ? " That is the optimum!" : model.review ? " No better line was found." : ""}`;
}

/** Names the move after which the best that could still be reached fell furthest. */
function blame({ review, own }: Model): string {
  const worst = review?.worst;
  if (!worst) return "";
  const [{ row, col }] = own.taken[worst.turn].move.cells;
  const move = `Move ${worst.turn + 1} (row ${row}, column ${col}) lost most`;
  return review?.isProven ? ` ${move}: ${worst.words}.` : ` ${move}, by an estimate: ${worst.words}.`;
}

function describeTotal({ isToClear, score }: Stage): string {
  return `Total: ${isToClear ? count(score, "move") : score}.`;
}

/** Without it, the last move would not add up to the score. */
function describeBonus({ ending }: Stage): string {
  const end = ending?.();
  return end?.score ? `${end.reason}. ` : "";
}

export function describeRating({ isToClear }: Stage, { score, tilesLeft }: Rating): string {
  if (!isToClear) return String(score);
  return count(score, "move") + (tilesLeft ? ` with ${count(tilesLeft, "tile")} left` : "");
}
