// All that a board knows of one puzzle, and all that can happen to it. It has no DOM: what is drawn, what is said and
// `state` are each read from here.

import { tileAt } from "../core/columns.js";
import { messageOf } from "../core/errors.js";
import type { Cell, Result } from "../core/types.js";
import { type Game, isProven, isSearchGame } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import { finalRating, type Loss, lossesOf, type Stage, type Step } from "../games/steps.js";
import type { Review } from "../search/findings.js";
import type { Progress, Rating, Summary } from "../search/types.js";
import { worstOf } from "./blame.js";
import type { MoveDetail } from "./events.js";
import { cellsOf, Lines, ratingOf } from "./lines.js";
import { type Answer, runHere, runOnWorkers, type Task, taskFor } from "./solver.js";
import { isSameStep, Timeline } from "./timeline.js";

const HINT_MS = 1000;
const REVIEW_MS = 1500;
const SECOND_LOOK_MS = 400;

export type Action = "undo" | "restart" | "hint" | "line" | "solve" | "cancel" | "back" | "next" | "resume";

/** The last thing that happened, if the board does not show it by itself. */
export type News =
  | { kind: "move"; step: Step; by: MoveDetail["by"] }
  | { kind: "hint"; step: Step; reach: Rating; isProven: boolean }
  | { kind: "failure"; reason: string }
  | { kind: "solved" | "searching" | "cancelled" | "too-small" };

export interface Search {
  /** A review is of a finished game, and runs unasked and unseen. */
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
  readonly start: Stage;
  readonly own: Timeline;
  readonly lines: Lines;
  /** The best line, while it is on show. No search runs meanwhile, so it stays the best. */
  shown: Timeline | undefined;
  search: Search | undefined;
  news: News | undefined;
  /** Of the player's finished game, while `best` is still the best. */
  review: { worst?: Loss; isProven: boolean; best: Result | undefined } | undefined;
  /** Whether the last search had to do without workers. */
  wasHurried = false;
  private readonly name: GameName;
  private readonly host: Host;
  /** A solve that has not ended. It waits while the board is out of the page. */
  private wanted: { showsLine: boolean } | undefined;
  private isPaused = true;

  constructor(name: GameName, start: Stage, host: Host) {
    this.name = name;
    this.game = GAMES[name];
    this.start = start;
    this.host = host;
    this.own = new Timeline(start);
    this.lines = new Lines(this.game, start);
    if (taskFor(name, start).effort !== "long") this.wanted = { showsLine: !isSearchGame(this.game) };
  }

  /** The one on show. */
  get timeline(): Timeline {
    return this.shown ?? this.own;
  }

  /** With any bonus or penalty, once the game is over. */
  get score(): number {
    const { stage } = this.timeline;
    return stage.isOpen() ? stage.score : finalRating(stage).score;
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
    if (action === "solve") this.solve();
    else if (action === "hint") this.findHint();
    else if (action === "next") this.advance(timeline.upcoming, "solver");
    else if (action === "cancel") {
      this.wanted = undefined;
      this.stopSearch();
      this.tell({ kind: "cancelled" });
    } else {
      this.leavePosition();
      if (action === "line") this.showLine();
      else if (action === "resume") this.shown = undefined;
      else timeline.rewind(action === "restart" ? 0 : timeline.turn - 1);
      this.tell(undefined);
    }
  }

  /** On the best line, only its next move can be chosen. */
  choose(cell: Cell): void {
    const { stage, upcoming } = this.timeline;
    const step = stage.stepAt(cell);
    if (this.shown) this.advance(step && isSameStep(step, upcoming) ? upcoming : undefined, "solver");
    else if (step) this.advance(step, "player");
    else if (stage.isOpen() && tileAt(stage.board, cell.row, cell.col) !== undefined) this.tell({ kind: "too-small" });
  }

  private advance(step: Step | undefined, by: MoveDetail["by"]): void {
    if (!step) return;
    const { timeline } = this;
    this.leavePosition();
    timeline.advance(step);
    if (by === "player" && !timeline.stage.isOpen())
      this.lines.offerLine(cellsOf(timeline.taken), finalRating(timeline.stage), 0);
    this.tell({ kind: "move", step, by });
  }

  /** A hint or a review is for one position. A solve goes on, but must not take over a game that is being played. */
  private leavePosition(): void {
    if (this.wanted) this.wanted.showsLine = false;
    if (this.search?.purpose !== "solve") this.stopSearch();
  }

  private showLine(): void {
    this.shown = new Timeline(this.start, this.lines.bestSteps);
  }

  /** Every change ends here. */
  private tell(news: News | undefined, isNew = true): void {
    this.news = news;
    if (this.own.stage.isOpen()) this.review = undefined;
    this.host.onChange(isNew ? news : undefined);
    if (this.isPaused || this.search || this.shown) return;
    if (this.wanted) this.runSolve();
    else if (this.needsReview()) this.runReview();
  }

  private solve(): void {
    this.stopSearch();
    this.wanted = { showsLine: true };
    this.runSolve();
  }

  private runSolve(): void {
    const { lines } = this;
    const finish = (result: Result): void => {
      lines.offer(result);
      if (this.wanted?.showsLine && canDraw(this.start)) this.showLine();
      this.wanted = undefined;
      this.tell({ kind: "solved" });
    };
    if (lines.isProven) finish(lines.best as Result);
    else this.run("solve", [], this.wholeTask(), this.host.timeLimitMs(), finish);
  }

  private findHint(): void {
    const { own, lines } = this;
    const known = lines.bestThrough(own);
    const give = (line: Step[], isProven: boolean): void => {
      lines.hinted = line;
      this.tell({ kind: "hint", step: line[own.turn], reach: ratingOf(line), isProven });
    };
    if (lines.isProven && known === lines.bestSteps) {
      give(known, true);
      return;
    }
    this.searchOn("hint", own.taken, known, HINT_MS, give);
  }

  /** Finds a whole line that begins with `opening`, and is no worse than `known`, which does too. */
  private searchOn(
    purpose: Search["purpose"],
    opening: readonly Step[],
    known: readonly Step[],
    timeLimitMs: number,
    finish: (line: Step[], isProven: boolean) => void,
  ): void {
    const stage = this.stageAfter(opening);
    const task = taskFor(this.name, stage, cellsOf(known.slice(opening.length)));
    this.run(purpose, opening, task, timeLimitMs, (result) => {
      const line = [...opening, ...stage.stepsOf(result)];
      if (opening.length === 0) this.lines.offer(result);
      else this.lines.offerLine(cellsOf(line), ratingOf(line), (result as Result & Progress).positions);
      finish(line, isProven(this.game, result));
    });
  }

  private stageAfter(opening: readonly Step[]): Stage {
    return opening.at(-1)?.after() ?? this.start;
  }

  private needsReview(): boolean {
    const { own, lines, review } = this;
    if (own.turn === 0 || own.stage.isOpen() || (review && review.best === lines.best)) return false;
    return !lines.isProven || this.start.gapBetween(lines.best as Result, finalRating(own.stage)).isWorse;
  }

  private runReview(): void {
    const { taken } = this.own;
    const rate = (turn: number, finish: (rating: Rating) => void): void =>
      this.searchOn("review", taken.slice(0, turn), taken, SECOND_LOOK_MS, (line) => finish(ratingOf(line)));
    this.run("review", [], { ...this.wholeTask(), reviewed: cellsOf(taken) }, REVIEW_MS, (found) => {
      const { review, ...result } = found as Result & { review: Review };
      const losses = lossesOf(this.start, review.ratings);
      const settle = (): void => {
        this.review = { worst: worstOf(losses), isProven: review.isProven, best: this.lines.best };
        this.tell(this.news, false);
      };
      this.lines.offer(result);
      const turn = losses.findIndex(({ isWorse }) => isWorse);
      if (review.isProven || worstOf(losses)?.turn !== turn) return settle();
      // The best line has had far more search than any other, so the move that leaves it seems to lose what that search
      // gained. Before it is blamed, both sides of it get the same.
      rate(turn, (before) =>
        rate(turn + 1, (after) => {
          losses[turn] = { turn, ...this.start.gapBetween(before, after) };
          settle();
        }),
      );
    });
  }

  private wholeTask(): Task {
    return taskFor(this.name, this.start, isSearchGame(this.game) ? cellsOf(this.lines.bestSteps) : []);
  }

  private async run(
    purpose: Search["purpose"],
    opening: readonly Step[],
    task: Task,
    timeLimitMs: number,
    finish: (result: Result) => void,
  ): Promise<void> {
    const search: Search = { purpose, opening, controller: new AbortController() };
    const { signal } = search.controller;
    const onProgress = (progress: Summary & Progress): void => this.hear(search, progress);
    let answer: Answer;
    this.search = search;
    try {
      if (task.effort === "instant") answer = { result: runHere(task), wasHurried: false };
      else {
        const running = runOnWorkers(task, { timeLimitMs, signal, onProgress });
        if (purpose !== "review") this.tell({ kind: "searching" });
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
  private hear(search: Search, progress: Summary & Progress & Rating): void {
    if (search !== this.search) return;
    search.progress = { ...progress, score: progress.score + this.stageAfter(search.opening).score };
    const cells = [...cellsOf(search.opening), ...progress.moves];
    this.lines.offerLine(cells, search.progress, progress.positions);
    this.tell(this.news, false);
  }

  /** Neither a solve nor a review is tried again unasked. */
  private fail(error: unknown): void {
    this.search = undefined;
    this.wanted = undefined;
    this.review = { isProven: false, best: this.lines.best };
    this.tell({ kind: "failure", reason: messageOf(error) });
  }

  private stopSearch(): void {
    this.search?.controller.abort();
    this.search = undefined;
  }
}

/** More would make a page slow. */
export const MAX_DRAWN_CELLS = 4096;

export function canDraw({ board }: Stage): boolean {
  return board.visibleRows * board.columns.length <= MAX_DRAWN_CELLS;
}
