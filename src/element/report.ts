// What a board says of its model: the scores, the message and the buttons.

import { withCommas } from "../core/wording.js";
import { describeEnding, describeStep, isOpen, ratingAt, type Scene, WORDS } from "../games/steps.js";
import { describeRating, isBetter } from "../search/goal.js";
import { Position } from "../search/position.js";
import type { Actions, Stat } from "./controls.js";
import { canDraw, type Model } from "./model.js";
import { BLOCKING_MS } from "./solver.js";
import type { Timeline } from "./timeline.js";

export function statsOf(model: Model): Stat[] {
  const { game, goal, start, lines, shown, timeline } = model;
  const words = WORDS[game.kind];
  const bestName = lines.best && !lines.isProven ? "Best found" : words.answer;
  const best: Stat = [bestName, lines.best ? goal.describeBriefly(lines.best) : "?"];
  if (!canDraw(start)) return [best];
  const scoreName = game.kind === "rounds" ? "Vanished" : shown ? "This line" : "Your score";
  const length = shown?.length ?? (start instanceof Position ? start.turnsLeft : "?");
  return [
    goal.gaugeOf?.(ratingAt(timeline.scene)) ?? [scoreName, String(model.score)],
    best,
    [`${words.step}s`, `${timeline.turn}${length === Number.POSITIVE_INFINITY ? "" : ` / ${length}`}`],
  ];
}

export function actionsOf(model: Model): Actions {
  const { game, start, lines, shown, own } = model;
  const isPlayable = game.kind === "tap";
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
    hint: isIdle && isOpen(own.scene),
    ...(isIdle && lines.best && !lines.isProven && { line: true }),
    ...solving,
  };
}

export function isSearching({ search }: Model): boolean {
  return search !== undefined && search.purpose !== "review";
}

export function progressOf({ search, goal }: Model): string {
  if (!search?.progress) return "Searching…";
  const { progress } = search;
  return `Searching: best so far ${describeRating(goal, progress)}, after ${withCommas(progress.positions)} positions.`;
}

export function messageOn(model: Model): string {
  const { news, shown, goal, lines } = model;
  if (news?.kind === "searching") return "Searching…";
  if (news?.kind === "cancelled") return "The search was cancelled.";
  if (news?.kind === "failure") return `The search failed: ${news.reason}`;
  if (news?.kind === "too-small") return "That group is too small to take.";
  if (news?.kind === "hint") {
    const [{ row, col }] = news.step.move.cells;
    const outlook = `${news.isProven ? "The best you can reach is" : "It can lead to"} ${describeRating(goal, news.reach)}`;
    return `Hint: row ${row}, column ${col} (${describeStep(news.step)}). ${outlook}.${caveat(model, news.isProven)}`;
  }
  const said = shown ? describeLine(model, shown) : describeGame(model);
  return said + (news?.kind === "solved" ? caveat(model, lines.isProven) : "");
}

function caveat({ wasHurried }: Model, isProven: boolean): string {
  return wasHurried && !isProven ? ` Workers cannot run on this page, so the search had only ${BLOCKING_MS} ms.` : "";
}

function describeLine(model: Model, { upcoming, turn, scene }: Timeline): string {
  const { game, goal, lines } = model;
  const soFar = turn > 0 ? `${describeTotal(model, scene)} ` : "";
  if (upcoming) return `${soFar}${WORDS[game.kind].step} ${turn + 1}: ${describeStep(upcoming)}.`;
  if (game.kind === "rounds") return `${game.ending}. ${scene.score} tiles vanish in all.`;
  const standing = lines.isProven ? ", and none is better" : ": the best found, but not proven";
  return `${describeBonus(scene)}This line ${goal.verb} ${describeRating(goal, ratingAt(scene))}${standing}.`;
}

function describeGame(model: Model): string {
  const { game, own, news, lines } = model;
  const { scene } = own;
  if (game.kind === "rounds" || !canDraw(scene)) return "";
  if (!isOpen(scene)) return describeEnd(model);
  if (news?.kind === "move") return `${describeStep(news.step)}. ${describeTotal(model, scene)}`;
  if (own.turn === 0) return game.prompt;
  const ready =
    news?.kind === "solved" ? ` The search is done, and ${lines.isProven ? "Solve" : "Best line"} shows it.` : "";
  return describeTotal(model, scene) + ready;
}

function describeEnd(model: Model): string {
  const { own, lines, goal } = model;
  const rating = ratingAt(own.scene);
  const over = `${describeBonus(own.scene)}Game over: ${describeRating(goal, rating)}`;
  if (!lines.best || !isBetter(goal, lines.best, rating))
    return `${over}.${lines.isProven ? " That is the optimum!" : model.review ? " No better line was found." : ""}`;
  const gap = goal.describeGap(lines.best, rating).join(" ");
  return `${over}, which ${gap} the best line${lines.isProven ? "" : " found"}.${blame(model)}`;
}

/** Names the move after which the best that could still be reached fell furthest. */
function blame({ review, own, goal }: Model): string {
  if (!review?.worst) return "";
  const { turn, before, after } = review.worst;
  const [{ row, col }] = own.taken[turn].move.cells;
  const certainty = review.isProven ? "" : ", by an estimate";
  return ` Move ${turn + 1} (row ${row}, column ${col}) lost most${certainty}: ${goal.describeLoss(before, after)}.`;
}

function describeTotal({ goal }: Model, { score }: Scene): string {
  return `Total: ${goal.describeTotal([score])}.`;
}

/** Without it, the last move would not add up to the score. */
function describeBonus(end: Scene): string {
  return end instanceof Position && end.endScore !== 0 ? `${describeEnding(end)}. ` : "";
}
