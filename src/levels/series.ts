// One level played many times, on either engine.

import type { CollapsePosition } from "../collapse/reference.js";
import { createRandom, type Random } from "../core/random.js";
import type { GroupMove } from "../core/types.js";
import type { Line } from "../search/state.js";
import { chooseMove, type PlayerName, shuffled } from "./players.js";

/** From one game's seed to the next. */
const SEED_STEP = 0x9e3779b1;

export interface SeriesPlan {
  start: CollapsePosition;
  player: PlayerName;
  games: number;
  /** Of 32 bits. */
  seed: number;
  shuffle: boolean;
}

export interface Series {
  /** In the units of core/clock.ts, where the engine counts it. */
  readonly work: number;
  /** Plays for a moment. Returns how many games are over. */
  play(): number;
  /** The rest are for when all are. */
  scoreOf(game: number): number;
  isWon(game: number): boolean;
  lineOf(game: number): Line;
  close(): void;
}

/** A game's first position, and the generator that its player then draws from. */
export function dealOf({ start, seed, shuffle }: SeriesPlan, game: number): [CollapsePosition, Random] {
  const random = createRandom((seed + Math.imul(game, SEED_STEP)) >>> 0);
  return [shuffle ? shuffled(start, random) : start, random];
}

export function referenceSeries(plan: SeriesPlan): Series {
  const endings: { score: number; isWon: boolean }[] = [];
  const playOut = (game: number): [end: CollapsePosition, moves: GroupMove[]] => {
    let [position, random] = dealOf(plan, game);
    const moves: GroupMove[] = [];
    for (;;) {
      const move = chooseMove(plan.player, position, random);
      if (!move) return [position, moves];
      moves.push(move);
      position = position.play(move);
    }
  };
  return {
    work: 0,
    play() {
      const [end] = playOut(endings.length);
      return endings.push({ score: end.rating.score, isWon: end.rules.isWon(end) });
    },
    scoreOf: (game) => endings[game].score,
    isWon: (game) => endings[game].isWon,
    lineOf(game) {
      const [{ worth }, cells] = playOut(game);
      return { worth, cells };
    },
    close: () => undefined,
  };
}
