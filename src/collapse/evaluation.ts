// Gives each pass of the beam its evaluation: a preset of weights that suits the rules, scaled to the points at stake,
// and varied at random. A position's value in the beam is its *rank*.

import { countTiles } from "../core/columns.js";
import type { Random } from "../core/random.js";
import type { Color } from "../core/types.js";
import { type CollapsePosition, countColors, WORTH_OF_A_TILE } from "./reference.js";
import { valueFor, wantedOf } from "./rules.js";
import { type Stages, WEIGHT_PRESETS, type WeightPreset, type WeightPresetName } from "./weights.js";

/** Weights are in ranks. Points are scaled so that what one tile can win or lose comes to this many. */
const RANKS_AT_STAKE = 64;
/** A game seldom lasts longer than its tiles divided by this, so a higher limit on turns hardly matters. */
const TILES_A_MOVE = 3.5;
/** About how many tiles of a colour a game that fails to clear leaves. */
const FEW_TILES = 4;
/** A colour counts as held until it is down to this share of the tiles that the commonest began with. */
const HELD_SHARE = 0.3;

// How far a pass strays from its preset. More finds lines that the preset alone would miss, but makes each pass weaker.
/** These two are the most by which the logarithm of the points' weight, and of each other weight, moves. */
const POINT_STRAY = 0.25;
const WEIGHT_STRAY = 0.12;
/** Each colour's count is raised by up to this share before the commonest is picked to be kept. */
const COUNT_STRAY = 0.3;
/** The second colour's potential is raised by up to this much, but mostly by little. */
const MOST_SECOND_POTENTIAL = 0.5;
/** Up to this many times the preset's own. */
const MOST_JITTER = 16;

/** These never stray. Stacks less joins count groups only while the two are in step, and `tile` and `potential` offset them. */
const STEADY_TERMS: readonly string[] = ["stacks", "joins", "tile", "potential"];

/** What one pass ranks by. assembly/games/collapse/evaluation.ts says what each part means. */
export interface Evaluation {
  weights: Record<string, number>;
  /** The weights of the terms for a colour that is kept or wanted, for the second, for all the others, and for stones. */
  roles: Record<string, Stages>[];
  /** The colours' numbers from 0, the kept one first, each with its place in `roles`. */
  order: { index: number; role: number }[];
}

/** The evaluations for one puzzle. */
export class Evaluations {
  /** In the order of their numbers. */
  readonly colors: Color[];
  private readonly start: CollapsePosition;
  /** The most tiles that a colour has. */
  private readonly commonest: number;
  private readonly point: number;
  /**
   * A pass draws its preset from these: each that is worth trying, and one more ticket for each best line that it has
   * found.
   */
  private readonly tickets: WeightPresetName[];
  private last: WeightPresetName | undefined;

  constructor(start: CollapsePosition) {
    const counts = countColors(start.board);
    const commonest = Math.max(1, ...counts.values());
    this.colors = [...counts.keys()];
    this.start = start;
    this.commonest = commonest;
    this.point = ranksPerPoint(start, commonest);
    this.tickets = weightPresetsFor(start);
  }

  /** What one tile can win or lose, in a line's worth. */
  get stake(): number {
    return RANKS_AT_STAKE / this.point;
  }

  /** For a pass that begins with these `counts` of each colour's tiles. The first has the likeliest preset as it is. */
  next(counts: readonly number[], random: Random): Evaluation {
    const isFirst = this.last === undefined;
    this.last = this.tickets[isFirst ? 0 : random(this.tickets.length)];
    return this.of(WEIGHT_PRESETS[this.last], counts, isFirst ? undefined : random);
  }

  /** The last pass found a better line than any before. */
  reward(): void {
    this.tickets.push(this.last as WeightPresetName);
  }

  /** With no `random`, the preset is followed exactly. */
  of({ weights, terms }: WeightPreset, counts: readonly number[], random?: Random): Evaluation {
    const [rules, board] = [this.start.rules.fields, this.start.board];
    const chance = (): number => (random ? random(1000) / 1000 : 0);
    const stray = (most: number): number => (random ? Math.exp(most * (2 * chance() - 1)) : 1);
    const vary = (role: "kept" | "usual"): Record<string, Stages> =>
      Object.fromEntries(
        Object.entries(terms).map(([name, byRole]) => {
          const factor = STEADY_TERMS.includes(name) ? 1 : stray(WEIGHT_STRAY);
          return [name, (byRole[role] ?? byRole.usual).map((weight) => weight * factor)];
        }),
      );
    const isStone = (index: number): boolean => this.colors[index] === rules.stone;
    const merits = counts.map((tiles, index) => (isStone(index) ? -1 : tiles * (1 + COUNT_STRAY * chance())));
    const roleOf = (index: number, place: number): number =>
      isStone(index) ? 3 : rules.collect ? 2 * Number(!wantedOf(rules, this.colors[index])) : Math.min(place, 2);
    const addedPotential = MOST_SECOND_POTENTIAL * chance() ** 2;
    const secondPotential = (terms.potential?.usual ?? [0, 0, 0]).map((potential) => potential + addedPotential);
    return {
      weights: {
        ...weights,
        point: this.point * stray(POINT_STRAY),
        stuck: rules.goal === "clear" || rules.clearBonus > 0 ? weights.stuck : 0,
        largestGroup: Math.ceil((weights.largestGroup ?? 0) * board.visibleRows * board.columns.length),
        heldTiles: Math.max(1, HELD_SHARE * this.commonest),
        jitter: weights.jitter * (1 + MOST_JITTER * chance()),
      },
      roles: [
        vary("kept"),
        { ...vary("usual"), potential: secondPotential },
        vary("usual"),
        { tile: Array(3).fill(weights.stone ?? 0) },
      ],
      order: [...counts.keys()]
        .sort((a, b) => merits[b] - merits[a])
        .map((index, place) => ({ index, role: roleOf(index, place) })),
    };
  }
}

/** The likeliest first. */
export function weightPresetsFor(start: CollapsePosition): WeightPresetName[] {
  const [rules, board] = [start.rules.fields, start.board];
  if (rules.collect) return ["gather"];
  const whole = rules.goal === "score" ? "hoard" : rules.minGroup === 1 ? "peel" : "sweep";
  if (rules.goal === "clear") return isCutShort(start) ? ["harvest", whole] : [whole];
  const rates = ratesOf(start, Math.max(...countColors(board).values()));
  const hasBestSize = Math.max(...rates) > (rates.at(-1) ?? 0);
  if (isCutShort(start)) return ["harvest", hasBestSize ? "portion" : whole];
  if (hasBestSize) return ["portion", "harvest", whole];
  return hasWaitingTiles(start) || typeof rules.points !== "string" ? [whole, "harvest"] : [whole];
}

/** The points for each tile, in each size of group that there can be, from the smallest up. */
function ratesOf({ rules, board }: CollapsePosition, commonest: number): number[] {
  const { minGroup, points } = rules.fields;
  const sizes = Math.min(commonest, board.visibleRows * board.columns.length) - minGroup + 1;
  return Array.from(
    { length: Math.max(0, sizes) },
    (_, index) => valueFor(points, minGroup + index) / (minGroup + index),
  );
}

/** How many ranks a point of a line's worth counts for. */
function ranksPerPoint(start: CollapsePosition, commonest: number): number {
  const [rules, tilesLeft] = [start.rules.fields, countTiles(start.board)];
  if (rules.goal !== "score") return RANKS_AT_STAKE / WORTH_OF_A_TILE;
  const rate = Math.max(0, ...ratesOf(start, commonest));
  const left = isCutShort(start) ? commonest : FEW_TILES;
  const penalty = valueFor(rules.leftPenalty, left) / left;
  return RANKS_AT_STAKE / ((rate * commonest + rules.clearBonus) / tilesLeft + penalty || 1);
}

/**
 * Annealing needs a line that stays nearly legal when it is changed, and a worth that changes in small steps. A count of moves
 * has no such steps. Where the turns end before the waiting rows do, each change brings other tiles into play.
 */
export function suitsAnnealing(start: CollapsePosition): boolean {
  return start.rules.fields.goal === "score" && !(isCutShort(start) && hasWaitingTiles(start));
}

function hasWaitingTiles({ board }: CollapsePosition): boolean {
  return board.columns.some(({ length }) => length > board.visibleRows);
}

function isCutShort({ turnsLeft, board }: CollapsePosition): boolean {
  return turnsLeft * TILES_A_MOVE < countTiles(board);
}
