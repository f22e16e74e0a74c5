import { weightPresetsFor } from "../collapse/evaluation.js";
import { startOf } from "../collapse/game.js";
import type { CollapsePuzzle } from "../collapse/puzzle.js";
import type { CollapsePosition } from "../collapse/reference.js";
import { DEFAULT_PRESET } from "../collapse/rules.js";
import { forWinningAlone } from "../collapse/solve.js";
import { CollapseSession } from "../collapse/wasm.js";
import { WEIGHT_PRESETS } from "../collapse/weights.js";
import { CELL_WORK, TILE_WORK, WORK_PER_MS } from "../core/clock.js";
import { type Board, countTiles, toPuzzle } from "../core/columns.js";
import { createRandom, type Random, seedOfText } from "../core/random.js";
import type { Cell, Color } from "../core/types.js";
import { disagreement } from "../search/cross-check.js";
import { playCells } from "../search/game.js";
import { buildBackwards } from "./backwards.js";
import { dealBoard, isFair } from "./deal.js";
import { checkLevelOptions, type GeneratedLevel, type GenerateLevelOptions, type LevelSettings } from "./options.js";
import { type Recipe, recipeOf } from "./recipe.js";
import { wasmSeries } from "./wasm.js";
import { WorkLimit } from "./work-limit.js";

/** A board that must be cleared is dealt this many times, and then built backwards too. Later builds need not be fair. */
const DEALS_BEFORE_BUILDING = 4;
const FAIR_BUILDS = 20;
/** The turns are chosen on so many deals and games of each. They are chosen anew after so many deals that do not suit. */
const SAMPLE = { deals: 12, games: 10, misses: 150 };
/** One board is tried with this many refills. */
const SEEDS_A_BOARD = 100;

interface Trial {
  games: number;
  within: number;
}

/**
 * A level must come so near the rate in so many games: first in a few, which most fail, and last in enough for the true rate to be
 * within 0.05 by three standard errors.
 */
const TRIALS: readonly Trial[] = [
  { games: 6, within: 0.45 },
  { games: 40, within: 0.17 },
  { games: 300, within: 0.06 },
  { games: 2500, within: 0.022 },
];
/** The same for a board with any refill, so that the difficulty does not hang on one lucky supply. */
const SHUFFLED_TRIALS: readonly Trial[] = [
  { games: 30, within: 0.2 },
  { games: 400, within: 0.07 },
];
/** What it takes to read and load a level, beside its tiles. */
const LOAD_WORK = 2000;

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
  /** Above 0 if more deals were too easy than too hard. */
  private tooEasy = 0;

  constructor(settings: LevelSettings) {
    this.settings = settings;
    this.recipe = recipeOf(settings);
    this.random = createRandom(seedOfText(String(settings.seed)));
  }

  makeWinnable(): GeneratedLevel {
    const { recipe, random, workLimit } = this;
    for (let deal = 1 - DEALS_BEFORE_BUILDING; ; deal++) {
      const built = deal > 0 && recipe.mustClear ? buildBackwards(recipe, random, workLimit) : undefined;
      if (built && (deal > FAIR_BUILDS || isFair(built.board, recipe)))
        return finish(this.levelOf(built.board, recipe.turns), built.cells);
      const level = this.levelOf(this.deal(), recipe.turns);
      const cells = findWin(this.startOf(level), workLimit);
      if (cells) return finish(level, cells);
    }
  }

  /** The turns set the difficulty roughly, and the choice among even deals sets it finely. */
  makeRated(wanted: number): GeneratedLevel {
    const { refill } = this.recipe;
    for (let deal = 0, turns = 0; ; deal++) {
      if (deal % SAMPLE.misses === 0) turns = this.settings.turns ?? this.chooseTurns(wanted);
      const board = this.deal();
      if (refill && !this.isNear(this.levelOf(board, turns), wanted, true)) continue;
      for (let seeds = refill ? SEEDS_A_BOARD : 1; seeds > 0; seeds--) {
        const level = this.levelOf(board, turns);
        const cells = this.isNear(level, wanted, false) && findWin(this.startOf(level), this.workLimit);
        if (cells) return finish(level, cells);
      }
    }
  }

  private deal(): Board<Color> {
    const { height, width } = this.recipe;
    return dealBoard(this.recipe, this.random, () => this.workLimit.spend(2 * CELL_WORK * height * width));
  }

  /** The turns at which a usual deal comes nearest to the rate, by doubling and then halving. */
  private chooseTurns(wanted: number): number {
    const { recipe } = this;
    const boards = Array.from({ length: SAMPLE.deals }, () => this.deal());
    const trial = (turns: number): { turns: number; rate: number } => {
      const starts = boards.map((board) => this.startOf(this.levelOf(board, turns)));
      const rates = starts.map((start) => this.winRate(start, SAMPLE.games, recipe.refill)).sort((a, b) => a - b);
      // The middle deals, since one with a stone in a corner may need far more turns than the rest.
      return { turns, rate: rates.slice(2, -2).reduce((sum, rate) => sum + rate) / (SAMPLE.deals - 4) };
    };
    const most = recipe.refill ? recipe.turns : recipe.height * recipe.width;
    const enough = Math.max(Number.MIN_VALUE, Math.min(wanted, 0.98));
    let [few, many] = [{ turns: 0, rate: 0 }, trial(recipe.refill ? Math.min(most, 8) : most)];
    while (many.rate < enough && many.turns < most) [few, many] = [many, trial(Math.min(most, 2 * many.turns))];
    // No number of turns will do for a usual deal, so only an unusual one can.
    if (many.rate < enough) return recipe.turns;
    while (many.turns - few.turns > 1) {
      const middle = trial(Math.floor((few.turns + many.turns) / 2));
      [few, many] = middle.rate < enough ? [middle, many] : [few, middle];
    }
    return (few.turns > 0 && wanted - few.rate < many.rate - wanted ? few : many).turns;
  }

  private isNear(level: CollapsePuzzle, wanted: number, shuffle: boolean): boolean {
    const start = this.startOf(level);
    return (shuffle ? SHUFFLED_TRIALS : TRIALS).every(({ games, within }) => {
      const miss = this.winRate(start, games, shuffle) - wanted;
      this.tooEasy += Math.sign(miss);
      return Math.abs(miss) <= within;
    });
  }

  private winRate(start: CollapsePosition, games: number, shuffle: boolean): number {
    const series = wasmSeries({ start, player: this.settings.player, games, seed: 0, shuffle });
    this.workLimit.spend(LOAD_WORK + 4 * TILE_WORK * countTiles(start.board));
    this.workLimit.run(series, () => series.play() === games);
    let wins = 0;
    for (let game = 0; game < games; game++) wins += Number(series.isWon(game));
    series.close();
    return wins / games;
  }

  private startOf(level: CollapsePuzzle): CollapsePosition {
    const start = startOf(level, {});
    this.workLimit.spend(LOAD_WORK + 20 * TILE_WORK * countTiles(start.board));
    return start;
  }

  /** Each call gives a level that refills another seed. */
  private levelOf(board: Board<Color>, turns: number): CollapsePuzzle {
    const { refill, colors } = this.recipe;
    return {
      rules: this.settings.rules ?? DEFAULT_PRESET,
      ...(Number.isFinite(turns) && { turns }),
      ...toPuzzle(board),
      ...(refill && { refill: { colors, seed: this.random(2 ** 32) } }),
    };
  }

  private advice(): string {
    const { winRate, player, turns } = this.settings;
    const { rules, stones, mustClear, colors } = this.recipe;
    const wish = winRate === undefined ? "can be won" : `the player "${player}" wins at a rate of ${winRate}`;
    const easier = [
      turns !== undefined && "more turns",
      colors.length > 1 && "fewer colours",
      stones > 0 && "fewer stones",
      mustClear ? "a smaller board" : rules.collect ? "less to collect" : "a lower target",
    ];
    const remedies =
      this.tooEasy > 0 ? [turns !== undefined && "fewer turns", "more colours", "a higher goal"] : easier;
    return `found no level that ${wish} within the limit on work; try ${remedies.filter(Boolean).join(", ")}`;
  }
}

/** The line is played on the reference. */
function finish(level: CollapsePuzzle, cells: readonly Cell[]): GeneratedLevel {
  const { moves, end } = playCells(startOf(level, {}), cells);
  if (!end.rules.isWon?.(end)) throw disagreement("the line that was to win the level does not");
  return { level, moves };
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
