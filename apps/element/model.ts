// All that a board knows of one puzzle, and all that can happen to it. It has no DOM: what is drawn, what is said and
// `state` are each read from here.

import { messageOf } from "../../src/core/errors.js";
import type { Cell, Choice, Result } from "../../src/core/types.js";
import type { GamePosition } from "../../src/search/game.js";
import type { Progress, Rating, Summary } from "../../src/search/options.js";
import { type Game, isProven, type Obstacle, type SearchGame } from "../games/game.js";
import { type GoalWording, isBetter } from "../games/goal.js";
import { GAMES } from "../games/index.js";
import { type Verdict, verdictOf } from "../games/review.js";
import { describeRefusal, goalAt, isOpen, ratingAt, type Scene, type Step, stepAt, stepsOf } from "../games/steps.js";
import type { Job, ResultFor } from "../pool/job.js";
import type { MoveDetail } from "./events.js";
import { effortOf, jobFrom, wholeJob } from "./jobs.js";
import { choicesOf, isSameStep, Lines, Timeline } from "./lines.js";
import { colorsOn, createPalette, type Palette } from "./palette.js";
import { type Answer, runHere, runOnWorkers } from "./solver.js";

const HINT_MS = 1000;
const REVIEW_MS = 1500;

export type Action =
  "undo" | "restart" | "hint" | "line" | "solve" | "cancel" | "back" | "next" | "resume" | "mistake" | "end";

export interface Hint {
  kind: "hint";
  /** Left out where a line may stop, and no move gains anything. */
  step?: Step;
  reach: Rating;
  isProven: boolean;
}

/** The last thing that happened, if the board does not show it by itself. */
export type News =
  | { kind: "move"; step: Step; by: MoveDetail["by"] }
  | Hint
  | { kind: "refused"; reason: string; choice: Choice; hint?: Hint }
  | { kind: "picked"; hint?: Hint }
  | { kind: "mistake"; played: Step; better?: Step }
  | { kind: "failure"; reason: string }
  | { kind: "solved" | "searching" | "cancelled" };

export interface Search {
  /** A review is of a finished game, and runs unasked. */
  purpose: "solve" | "hint" | "review";
  /** The moves that lead to where it starts. */
  opening: readonly Step[];
  controller: AbortController;
  /** Its rating is of the whole game. */
  progress?: Progress & Rating;
}

export interface Host {
  timeLimitMs(): number;
  /** `news` is given only as it happens. */
  onChange(news?: News): void;
}

export class Model {
  readonly game: Game;
  readonly start: Scene;
  readonly goal: GoalWording;
  readonly own: Timeline;
  readonly lines: Lines;
  readonly lookOf: Palette;
  /** The best line, while it is on show. No search runs meanwhile, so it stays the best. */
  shown: Timeline | undefined;
  search: Search | undefined;
  news: News | undefined;
  /** The cell that waits for a second, to be swapped with. */
  picked: Cell | undefined;
  /** Of the finished game that `own` holds, wherever the player stands in it. It is renewed once `best` is bettered. */
  review: (Verdict & { steps: readonly Step[]; best: Result | undefined }) | undefined;
  /** Whether the last search had to do without workers. */
  wasHurried = false;
  readonly job: Job;
  private readonly obstacle: Obstacle | undefined;
  private readonly host: Host;
  /** A solve that has not ended. It waits while the board is out of the page. */
  private wanted: { showsTurn?: number } | undefined;
  private isPaused = true;

  /** The job's puzzle is checked. */
  constructor(job: Job, host: Host) {
    this.job = job;
    this.game = GAMES[job.game];
    this.start = this.game.startOf(job.input, job.options);
    this.goal = goalAt(this.game, this.start);
    this.obstacle = this.game.kind === "search" ? this.game.obstacleAt?.(this.start as GamePosition) : undefined;
    this.lookOf = createPalette(colorsOn(this.start.board), this.obstacle);
    this.host = host;
    this.own = new Timeline(this.start);
    this.lines = new Lines(this.game, this.start);
    if (effortOf(job) !== "long") this.wanted = { showsTurn: this.game.kind === "rounds" ? 0 : undefined };
  }

  /** The one on show. */
  get timeline(): Timeline {
    return this.shown ?? this.own;
  }

  /** With any bonus or penalty, once the game is over. */
  get score(): number {
    const { scene } = this.timeline;
    return isOpen(scene) ? scene.score : ratingAt(scene).score;
  }

  /** It outlasts a tap that plays nothing. */
  get hint(): Hint | undefined {
    const { news } = this;
    return news?.kind === "hint" ? news : news && "hint" in news ? news.hint : undefined;
  }

  /** Nothing is searched while the board is paused, as it is at first. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.stopSearch();
    this.tell(this.news?.kind === "searching" ? undefined : this.news, false);
  }

  act(action: Action): void {
    const { timeline } = this;
    this.picked = undefined;
    if (action === "solve") this.solve();
    else if (action === "hint") this.findHint();
    else if (action === "next") this.advance(timeline.upcoming, "solver");
    else if (action === "cancel") {
      this.wanted = undefined;
      this.stopSearch();
      this.tell({ kind: "cancelled" });
    } else if (action === "line" || action === "resume") this.showAt(action === "line" ? 0 : undefined);
    else if (action === "mistake") this.showMistake();
    else this.goTo(action === "restart" ? 0 : action === "end" ? timeline.length : timeline.turn - 1);
  }

  /** In the line on show. */
  goTo(turn: number, news?: News): void {
    this.leavePosition();
    this.timeline.goTo(turn);
    this.tell(news);
  }

  /** The best line from this turn, once there is one; or else the player's own game. */
  showAt(turn: number | undefined): void {
    this.leavePosition();
    this.shown = undefined;
    if (turn !== undefined && this.lines.best) {
      this.stopSearch();
      this.showLine(turn);
    } else if (this.wanted) this.wanted.showsTurn = turn;
    this.tell(undefined);
  }

  private showMistake(): void {
    const { turn, better } = this.review?.worst ?? { turn: 0 };
    const played = this.own.steps[turn];
    const step = better && stepAt(this.game as SearchGame, played.before as GamePosition, better);
    this.goTo(turn, { kind: "mistake", played, better: step });
  }

  /** The move that choosing a cell would make. */
  stepAt(cell: Cell): Step | undefined {
    return this.stepOf(this.picked ? { ...this.picked, to: cell } : cell);
  }

  /** A swap takes two calls. A second cell that is not beside the first takes its place. */
  choose(cell: Cell): void {
    const { game, picked, hint } = this;
    const distance = picked && Math.abs(picked.row - cell.row) + Math.abs(picked.col - cell.col);
    if (game.kind !== "search" || !isOpen(this.timeline.scene)) return;
    if (!game.movesInPairs) this.play(cell);
    else if (picked && distance === 1) this.play({ ...picked, to: cell });
    else {
      this.picked = distance === 0 ? undefined : cell;
      this.tell({ kind: "picked", hint });
    }
  }

  /** On the best line, only its next move can be played. */
  play(choice: Choice): void {
    const { scene, upcoming } = this.timeline;
    const step = this.stepOf(choice);
    this.picked = undefined;
    if (step && !this.shown) this.advance(step, "player");
    else if (step && isSameStep(step, upcoming)) this.advance(upcoming, "solver");
    else if (isOpen(scene)) {
      const reason = this.shown ? "" : describeRefusal(scene as GamePosition, choice, this.obstacle);
      if (reason || choice.to) this.tell({ kind: "refused", reason, choice, hint: this.hint });
    }
  }

  private stepOf(choice: Choice): Step | undefined {
    return this.game.kind === "search" ? stepAt(this.game, this.timeline.scene as GamePosition, choice) : undefined;
  }

  private advance(step: Step | undefined, by: MoveDetail["by"]): void {
    if (!step) return;
    const { timeline } = this;
    this.leavePosition();
    timeline.advance(step);
    if (by === "player" && !isOpen(timeline.scene))
      this.lines.offerLine(choicesOf(timeline.taken), ratingAt(timeline.scene), 0);
    this.tell({ kind: "move", step, by });
  }

  /** A hint or a review is for one position. A solve goes on, but must not take over a game that is being played. */
  private leavePosition(): void {
    this.picked = undefined;
    if (this.wanted) this.wanted.showsTurn = undefined;
    if (this.search?.purpose !== "solve") this.stopSearch();
  }

  private showLine(turn: number): void {
    this.picked = undefined;
    this.shown = new Timeline(this.start, this.lines.bestSteps);
    this.shown.goTo(turn);
  }

  /** Every change ends here. */
  private tell(news: News | undefined, isNew = true): void {
    this.news = news;
    if (this.review?.steps !== this.own.steps) this.review = undefined;
    this.host.onChange(isNew ? news : undefined);
    if (this.isPaused || this.search || this.shown) return;
    if (this.wanted) this.runSolve();
    else if (this.needsReview()) this.runReview();
  }

  private solve(): void {
    this.stopSearch();
    this.wanted = { showsTurn: 0 };
    this.runSolve();
  }

  private runSolve(): void {
    const { lines } = this;
    const finish = (result: Result): void => {
      lines.offer(result);
      if (this.wanted?.showsTurn !== undefined && canDraw(this.start)) this.showLine(this.wanted.showsTurn);
      this.wanted = undefined;
      this.tell({ kind: "solved" });
    };
    if (lines.isProven) finish(lines.best as Result);
    else this.run("solve", [], wholeJob(this.job, this.start, this.lines), this.host.timeLimitMs(), finish);
  }

  private findHint(): void {
    this.stopSearch();
    const { own, lines } = this;
    const opening = own.taken;
    const known = lines.bestAlong(choicesOf(opening))[own.turn];
    if (known && lines.isProven && known.rating === lines.best) {
      this.tell({ kind: "hint", step: lines.bestSteps[own.turn], reach: known.rating, isProven: true });
      return;
    }
    const from = own.scene as GamePosition;
    this.run("hint", opening, jobFrom(this.job, from, known?.cells.slice(own.turn) ?? []), HINT_MS, (result) => {
      const line = [...opening, ...stepsOf(this.game, from, result)];
      const [cells, rating] = [choicesOf(line), ratingAt(this.sceneAfter(line))];
      if (opening.length === 0) lines.offer(result);
      else lines.offerLine(cells, rating, (result as Result & Progress).positions);
      // A tie goes to the latest, which is the one that the player has been told of.
      lines.hinted = [{ cells, rating, from: opening.length }, ...lines.hinted];
      this.tell({ kind: "hint", step: line[opening.length], reach: rating, isProven: isProven(result) });
    });
  }

  private sceneAfter(opening: readonly Step[]): Scene {
    return opening.at(-1)?.after ?? this.start;
  }

  private needsReview(): boolean {
    const { own, lines, review } = this;
    if (own.length === 0 || isOpen(own.end) || (review && review.best === lines.best)) return false;
    return !lines.isProven || isBetter(this.goal, lines.best as Result, ratingAt(own.end));
  }

  private runReview(): void {
    const job = {
      ...wholeJob(this.job, this.start, this.lines),
      reviewed: { cells: choicesOf(this.own.steps), hints: this.lines.hinted },
    };
    this.run("review", [], job, REVIEW_MS, ({ review, ...result }) => {
      this.lines.offer(result);
      this.review = { ...verdictOf(review, this.goal), steps: this.own.steps, best: this.lines.best };
      this.tell(this.news, false);
    });
  }

  private async run<Asked extends Job>(
    purpose: Search["purpose"],
    opening: readonly Step[],
    job: Asked,
    timeLimitMs: number,
    finish: (result: ResultFor<Asked>) => void,
  ): Promise<void> {
    const search: Search = { purpose, opening, controller: new AbortController() };
    const { signal } = search.controller;
    const onProgress = (progress: Summary & Progress): void => this.hear(search, progress);
    let answer: Answer<Asked>;
    this.search = search;
    try {
      if (effortOf(job) === "instant") answer = runHere(job);
      else {
        const running = runOnWorkers(job, timeLimitMs, { signal, onProgress });
        if (purpose === "review") this.tell(this.news, false);
        else this.tell({ kind: "searching" });
        answer = await running;
      }
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return;
    }
    if (signal.aborted) return;
    this.search = undefined;
    this.wasHurried = answer.wasHurried;
    finish(answer.result);
  }

  /** What a search has found so far outlives it. */
  private hear(search: Search, progress: Summary & Progress): void {
    if (search !== this.search) return;
    search.progress = { ...progress, score: progress.score + this.sceneAfter(search.opening).score };
    const cells = [...choicesOf(search.opening), ...progress.moves];
    this.lines.offerLine(cells, search.progress, progress.positions);
    this.tell(this.news, false);
  }

  /** Neither a solve nor a review is tried again unasked. */
  private fail(error: unknown): void {
    this.search = undefined;
    this.wanted = undefined;
    this.review = { ...this.review, steps: this.own.steps, isProven: false, best: this.lines.best };
    this.tell({ kind: "failure", reason: messageOf(error) });
  }

  private stopSearch(): void {
    this.search?.controller.abort();
    this.search = undefined;
  }
}

/** More would make a page slow. */
export const MAX_DRAWN_CELLS = 4096;

export function canDraw({ board }: Scene): boolean {
  return board.visibleRows * board.columns.length <= MAX_DRAWN_CELLS;
}
