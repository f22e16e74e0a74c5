import { weightPresetsFor } from "../collapse/evaluation.js";
import { startOf } from "../collapse/game.js";
import type { CollapsePuzzle } from "../collapse/puzzle.js";
import { type CollapsePosition, countColors } from "../collapse/reference.js";
import { DEFAULT_PRESET } from "../collapse/rules.js";
import { forWinningAlone } from "../collapse/solve.js";
import { CollapseSession } from "../collapse/wasm.js";
import { WEIGHT_PRESETS } from "../collapse/weights.js";
import { TILE_WORK, WORK_PER_MS } from "../core/clock.js";
import { type Board, countTiles, toPuzzle } from "../core/columns.js";
import { createRandom, type Random, seedOfText } from "../core/random.js";
import type { Cell, Color } from "../core/types.js";
import { disagreement } from "../search/cross-check.js";
import { Position, playCells } from "../search/position.js";
import { buildBackwards } from "./backwards.js";
import { dealBoard } from "./deal.js";
import { checkLevelOptions, type GeneratedLevel, type GenerateLevelOptions, type LevelSettings } from "./options.js";
import { type Recipe, recipeOf } from "./recipe.js";
import { wasmSeries } from "./wasm.js";
import { WorkLimit } from "./work-limit.js";

/** Even boards are dealt this many times, and then ever easier ones. */
const EVEN_DEALS = 4;
const EASED_DEALS = 30;
const RATED_DEALS = 1000;
/** A board that needs more turns is most often a bad deal, as with a stone in a corner. Each such deal raises the bar. */
const USUAL_MOST_TURNS = 30;
const PATIENCE_GROWTH = 1.3;
const ROOM_FOR_A_COLOR = 6;
/**
 * A board must come so near the rate in so many games: first in a few, which most fail, and then in enough for the true
 * rate to be within 0.05 by three standard errors.
 */
const TRIALS = { first: { games: 250, within: 0.07 }, last: { games: 4000, within: 0.025 } };
/** How far the first deal that misses its rate moves the ease. Later ones move it less. */
const EASE_STEP = 0.12;

/** No wider beam is begun after this much work. A board that is so hard is better dealt again. */
const PATIENCE: number = 20 * WORK_PER_MS;
const WIDEST = 1024;

/** A level that can be won, with a line that wins it. */
export function generateLevel(options?: GenerateLevelOptions): GeneratedLevel {
  const settings = checkLevelOptions(options);
  const maker = new LevelMaker(settings);
  return settings.winRate === undefined ? maker.makeWinnable() : maker.makeRated(settings.winRate);
}

class LevelMaker {
  private readonly settings: LevelSettings;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly workLimit: WorkLimit = new WorkLimit(() => this.advice());
  /** Above 0 if the boards have been too hard, and below if too easy. */
  private ease = 0;

  constructor(settings: LevelSettings) {
    this.settings = settings;
    this.recipe = recipeOf(settings);
    this.random = createRandom(seedOfText(String(settings.seed)));
  }

  makeWinnable(): GeneratedLevel {
    const { recipe, random, workLimit } = this;
    for (let deal = 1 - EVEN_DEALS; deal <= EASED_DEALS; deal++) {
      const built = deal > 0 && recipe.mustClear ? buildBackwards(recipe, random, workLimit) : undefined;
      if (built && this.hasEveryColor(built.board)) return this.finish(built.board, recipe.turns, built.cells);
      this.ease = Math.max(0, deal / EASED_DEALS);
      const start = this.deal();
      const cells = start && findWin(start, workLimit);
      if (cells) return this.finish(start.board, recipe.turns, cells);
    }
    throw workLimit.refusal();
  }

  makeRated(wanted: number): GeneratedLevel {
    for (let deal = 1, patience = USUAL_MOST_TURNS; deal <= RATED_DEALS; deal++) {
      const dealt = this.deal();
      if (!dealt) continue;
      const start = this.settings.turns === undefined ? this.withTurnsFor(dealt, wanted) : dealt;
      if (this.settings.turns === undefined && start.turnsLeft > patience) {
        patience *= PATIENCE_GROWTH;
        continue;
      }
      const miss = this.winRate(start, TRIALS.first.games) - wanted;
      const isNear =
        Math.abs(miss) <= TRIALS.first.within &&
        Math.abs(this.winRate(start, TRIALS.last.games) - wanted) <= TRIALS.last.within;
      const cells = isNear && findWin(start, this.workLimit);
      if (cells) return this.finish(start.board, start.turnsLeft, cells);
      this.ease = Math.max(-1, Math.min(1, this.ease + (miss > 0 ? -EASE_STEP : EASE_STEP) / Math.sqrt(deal)));
    }
    throw this.workLimit.refusal();
  }

  private deal(): CollapsePosition | undefined {
    const board = dealBoard(this.recipe, this.ease, this.random);
    this.workLimit.spend(20 * TILE_WORK * countTiles(board));
    return this.hasEveryColor(board) ? startOf(this.levelOf(board, this.recipe.turns), {}) : undefined;
  }

  /** Much ease can crowd a colour out, and that is not the level that was asked for. A tiny board is excused. */
  private hasEveryColor(board: Board<Color>): boolean {
    const { colors } = this.recipe;
    const counts = countColors(board);
    return countTiles(board) < ROOM_FOR_A_COLOR * colors.length || colors.every((color) => counts.has(color));
  }

  /** The turns whose rate is nearest, by halving. Where more would not help, it takes the fewest that do as well. */
  private withTurnsFor({ rules, board, turnsLeft }: CollapsePosition, wanted: number): CollapsePosition {
    const within = (turns: number): CollapsePosition => new Position(rules, this.cutFor(board, turns), turns);
    const trial = (turns: number): { turns: number; rate: number } => ({
      turns,
      rate: this.winRate(within(turns), TRIALS.first.games),
    });
    let [few, many] = [{ turns: 0, rate: 0 }, trial(Math.min(turnsLeft, countTiles(board)))];
    const threshold = Math.min(many.rate, Math.max(wanted, Number.MIN_VALUE));
    while (many.rate > wanted - TRIALS.first.within && many.turns - few.turns > 1) {
      const middle = trial(Math.floor((few.turns + many.turns) / 2));
      [few, many] = middle.rate < threshold ? [middle, many] : [few, middle];
    }
    return within((few.turns > 0 && wanted - few.rate < many.rate - wanted ? few : many).turns);
  }

  private winRate(start: CollapsePosition, games: number): number {
    const series = wasmSeries({ start, player: this.settings.player, games, seed: 0, shuffle: false });
    this.workLimit.spend(4 * TILE_WORK * countTiles(start.board));
    this.workLimit.run(series, () => series.play() === games);
    let wins = 0;
    for (let game = 0; game < games; game++) wins += Number(series.isWon(game));
    series.close();
    return wins / games;
  }

  /** Without the waiting rows that these turns cannot use. */
  private cutFor(board: Board<Color>, turns: number): Board<Color> {
    const { visibleRows } = board;
    const waitingRows = Math.min(board.waitingRows, turns * visibleRows);
    return {
      visibleRows,
      waitingRows,
      columns: board.columns.map((tiles) => tiles.slice(0, visibleRows + waitingRows)),
    };
  }

  private levelOf(board: Board<Color>, turns: number): CollapsePuzzle {
    return {
      rules: this.settings.rules ?? DEFAULT_PRESET,
      ...(Number.isFinite(turns) && { turns }),
      ...toPuzzle(board),
    };
  }

  /** The level is read as a user's would be, and the line is played on the reference. */
  private finish(board: Board<Color>, turns: number, cells: readonly Cell[]): GeneratedLevel {
    const level = this.levelOf(board, turns);
    const { moves, end } = playCells(startOf(level, {}), cells);
    if (!end.rules.isWon?.(end)) throw disagreement("the line that was to win the level does not");
    return { level, moves };
  }

  private advice(): string {
    const { winRate, player, turns } = this.settings;
    const { rules, stones, mustClear, colors } = this.recipe;
    const wish = winRate === undefined ? "can be won" : `a ${player} player wins at a rate of ${winRate}`;
    const easier = [
      turns !== undefined && "more turns",
      colors.length > 1 && "fewer colours",
      stones > 0 && "fewer stones",
      mustClear ? "a smaller board" : rules.collect ? "less to collect" : "a lower target",
    ];
    const remedies = this.ease < 0 ? [turns !== undefined && "fewer turns", "more colours", "a higher goal"] : easier;
    return `found no level that ${wish} within the limit on work; try ${remedies.filter(Boolean).join(", ")}`;
  }
}

/**
 * A line that wins, if a few ever wider beams find one. The usual search varies its beams with `Math.exp`, whose last
 * digit may differ between hosts, so these follow their preset exactly.
 */
export function findWin(level: CollapsePosition, workLimit: WorkLimit): readonly Cell[] | undefined {
  const { target } = level.rules.fields;
  const start = target === undefined ? forWinningAlone(level) : level;
  const session = new CollapseSession(start, { databaseBytes: 0 });
  const isWon = (): boolean => session.worth >= (target ?? 0);
  const evaluation = session.evaluations.of(WEIGHT_PRESETS[weightPresetsFor(start)[0]], session.countsAfter(0));
  session.playGreedily([]);
  workLimit.spend(session.work);
  for (let width = 4; width <= WIDEST && !isWon() && !session.isTrivial && session.work < PATIENCE; width *= 4) {
    session.beginBeamWith(evaluation, width, 0, 1);
    workLimit.run(session, () => session.runBeam(Number.POSITIVE_INFINITY));
  }
  const cells = isWon() ? session.best.cells : undefined;
  session.close();
  return cells;
}
