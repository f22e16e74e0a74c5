// What a board says of its model: the scores, the message and the buttons.

import { tileAt } from "../../src/core/columns.js";
import type { Color, Result } from "../../src/core/types.js";
import { withCommas } from "../../src/core/wording.js";
import { GamePosition } from "../../src/search/game.js";
import { answerOf } from "../games/game.js";
import { describeRating, isBetter } from "../games/goal.js";
import {
  describeEnding,
  describePlace,
  describeStep,
  goalAt,
  isOpen,
  ratingAt,
  type Scene,
  type Step,
  WORDS,
} from "../games/steps.js";
import type { Actions, Stat } from "./controls.js";
import type { Timeline } from "./lines.js";
import { canDraw, type Hint, type Model } from "./model.js";
import { BLOCKING_MS } from "./solver.js";

export function statsOf(model: Model): Stat[] {
  const { game, start, shown, timeline } = model;
  const words = WORDS[game.kind];
  const best = answerStat(model);
  if (!canDraw(start)) return [best];
  const scoreName = game.kind === "rounds" ? "Vanished" : shown ? "This line" : "Your score";
  const length = shown?.length ?? (start instanceof GamePosition ? start.turnsLeft : "?");
  return [
    goalAt(model.game, timeline.scene).gaugeOf?.(ratingAt(timeline.scene), model.score) ?? [
      scoreName,
      String(model.score),
    ],
    best,
    [`${words.step}s`, `${timeline.turn}${length === Number.POSITIVE_INFINITY ? "" : ` / ${length}`}`],
  ];
}

function answerStat({ game, goal, lines: { best, isProven }, job }: Model): Stat {
  if (!best) return [WORDS[game.kind].answer, "?"];
  const answer = answerOf(game, best, job.options);
  if (typeof answer === "string") return ["In all", String(best.score)];
  return [isProven ? WORDS[game.kind].answer : "Best found", goal.describeBriefly({ ...best, score: answer })];
}

export function actionsOf(model: Model): Actions {
  const { game, start, lines, shown, own } = model;
  const isPlayable = game.kind === "search";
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
    ...(model.review?.worst && (own.turn < own.length ? { end: true } : { mistake: true })),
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
  const { news, shown, lines, own, hint, picked } = model;
  if (news?.kind === "searching") return "Searching…";
  const result = shown || isOpen(own.scene) ? "" : describeGame(model);
  if (news?.kind === "cancelled") return `The search was cancelled. ${result}`.trim();
  if (news?.kind === "failure") return `The search failed: ${news.reason} ${result}`.trim();
  const withHint = (text: string): string => (hint ? `${text} ${describeHint(model, hint)}` : text);
  if (news?.kind === "refused" && news.reason) return withHint(news.reason);
  if (picked) return withHint(`Row ${picked.row}, column ${picked.col} is picked. Now pick a cell beside it.`);
  if (hint) return describeHint(model, hint);
  if (news?.kind === "mistake") {
    const advice = news.better
      ? `Better is ${placeOf(model, news.better)}, which is marked`
      : "It is marked. Better is to stop here";
    return `${blame(model)} ${advice}.`.trim();
  }
  const said = shown ? describeLine(model, shown) : describeGame(model);
  return said + (news?.kind === "solved" ? caveat(model, lines.isProven) : "");
}

/** Such as "row 3, column 2, colour R". */
export function placeOf({ lookOf }: Model, step: Step): string {
  const [{ row, col }] = step.move.cells;
  return describePlace(step) + (step.swap ? "" : `, ${lookOf(tileAt(step.before.board, row, col) as Color).name}`);
}

/** Such as "13 moves: the shortest", or "15 moves: the best found; none has fewer than 14". */
export function describeBest({ goal, lines }: Model): string {
  const best = lines.best as Result;
  const standing = lines.isProven
    ? goal.describeProven(best)
    : `the best found; ${goal.describeBound?.(best) ?? "it is not proven"}`;
  return `${describeRating(goal, best)}: ${standing}`;
}

function describeMove(model: Model, step: Step): string {
  return model.game.kind === "search" ? `${placeOf(model, step)} (${describeStep(step)})` : describeStep(step);
}

function describeHint(model: Model, { step, reach, isProven }: Hint): string {
  const outlook = `${isProven ? "The best you can reach is" : "It can lead to"} ${describeRating(model.goal, reach)}`;
  const advice = step ? describeMove(model, step) : `no move ${isProven ? "gains" : "was found to gain"} anything`;
  return `Hint: ${advice}. ${outlook}.${caveat(model, isProven)}`;
}

function caveat({ wasHurried }: Model, isProven: boolean): string {
  return wasHurried && !isProven ? ` Workers cannot run on this page, so the search had only ${BLOCKING_MS} ms.` : "";
}

function describeLine(model: Model, { upcoming, turn, scene }: Timeline): string {
  const { game, goal } = model;
  const soFar = turn > 0 ? `${describeTotal(model, scene)} ` : "";
  if (upcoming) return `${soFar}${WORDS[game.kind].step} ${turn + 1}: ${describeMove(model, upcoming)}.`;
  if (game.kind === "rounds") return `${game.ending}. ${scene.score} tiles vanish in all.`;
  const verdict = { won: " wins, and", lost: " does not win, and", "": "" }[verdictOn(model, scene)];
  return `${describeBonus(scene)}This line${verdict} ${goal.verb} ${describeBest(model)}.`;
}

function describeGame(model: Model): string {
  const { game, own, news, lines } = model;
  const { scene } = own;
  if (game.kind === "rounds" || !canDraw(scene)) return "";
  if (!isOpen(scene)) return describeEnd(model);
  if (news?.kind === "move")
    return `Move ${own.turn}: ${describeMove(model, news.step)}. ${describeTotal(model, scene)}`;
  if (own.turn === 0) return game.prompt;
  const ready =
    news?.kind === "solved" ? ` The search is done, and ${lines.isProven ? "Solve" : "Best line"} shows it.` : "";
  return describeTotal(model, scene) + ready;
}

function describeEnd(model: Model): string {
  const { own, lines, goal } = model;
  const rating = ratingAt(own.scene);
  const verdict = verdictOn(model, own.scene);
  const over = `${describeBonus(own.scene)}Game over${verdict && `. You ${verdict}`}: ${describeRating(goal, rating)}`;
  const reviewing = model.search?.purpose === "review" ? " Reviewing your moves…" : "";
  if (!lines.best || !isBetter(goal, lines.best, rating))
    return `${over}.${lines.isProven ? " That is the optimum!" : model.review ? " No better line was found." : reviewing}`;
  const gap = goal.describeGap(lines.best, rating).join(" ");
  return `${over}, which ${gap} the best line${lines.isProven ? "" : " found"}.${blame(model) || reviewing}`;
}

/** Blank unless the game is a level: one with something to collect, a target, or a board to clear within its turns. */
function verdictOn({ goal, start }: Model, end: Scene): "won" | "lost" | "" {
  const isLevel = goal.isSet || (goal.gaugeOf && Number.isFinite((start as GamePosition).turnsLeft));
  return !isLevel ? "" : goal.wins?.(ratingAt(end)) ? "won" : "lost";
}

function blame({ review, own, goal }: Model): string {
  if (!review?.worst) return "";
  const {
    worst: { turn, before, after },
    losesLevel,
    isProven,
  } = review;
  const move = `${turn + 1} (${describePlace(own.steps[turn])})`;
  if (losesLevel) return ` After move ${move}, ${isProven ? "it could no longer be won" : "no way to win was found"}.`;
  return ` Move ${move} lost most${isProven ? "" : ", by an estimate"}: ${goal.describeLoss(before, after)}.`;
}

function describeTotal({ goal }: Model, { score }: Scene): string {
  return `Total: ${goal.describeTotal([score])}.`;
}

/** Without it, the last move would not add up to the score. */
function describeBonus(end: Scene): string {
  return end instanceof GamePosition && end.endScore !== 0 ? `${describeEnding(end)}. ` : "";
}
