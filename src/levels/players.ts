// The simulated players, plainly.

import { type CollapsePosition, countMissing, WORTH_OF_A_TILE } from "../collapse/reference.js";
import { pick, type Random } from "../core/random.js";
import type { Color, GroupMove } from "../core/types.js";
import { cellsRemovedBy, Position } from "../search/position.js";

/** The moves that a player likes best. It takes any of them, each as likely. */
type Policy = (moves: GroupMove[], position: CollapsePosition, random: Random) => GroupMove[];

export type PlayerName = "random" | "greedy" | "casual" | "planner";

const POLICIES: Record<PlayerName, Policy> = {
  random: (moves) => moves,
  greedy: (moves, position) => bestOf(moves, (move) => gainOf(position, move)),
  casual: (moves, position, random) => POLICIES[random(2) === 0 ? "greedy" : "random"](moves, position, random),
  planner: (moves, position) => bestOf(moves, (move) => gainOfTwo(withoutWaitingTiles(position), move)),
};

export const PLAYER_NAMES = /* @__PURE__ */ Object.keys(POLICIES) as PlayerName[];

/** Undefined once the game is over. */
export function chooseMove(player: PlayerName, position: CollapsePosition, random: Random): GroupMove | undefined {
  const moves = position.moves().sort((a, b) => spotOf(a) - spotOf(b));
  return moves.length === 0 ? undefined : pick(random, POLICIES[player](moves, position, random));
}

/** The same position with its waiting tiles in another order or, for a refill, drawn anew. */
export function shuffled({ rules, board, turnsLeft }: CollapsePosition, random: Random): CollapsePosition {
  const { columns, visibleRows } = board;
  const { supply } = rules.fields;
  const dealt: Color[] = [];
  for (const [index, tile] of columns.flatMap((tiles) => tiles.slice(visibleRows)).entries()) {
    const place = supply ? index : random(index + 1);
    dealt[index] = dealt[place];
    dealt[place] = supply ? pick(random, supply.colors) : tile;
  }
  let next = 0;
  const refilled = columns.map((tiles) => tiles.map((tile, tier) => (tier < visibleRows ? tile : dealt[next++])));
  return new Position(rules, { ...board, columns: refilled }, turnsLeft);
}

/** Both engines draw among moves in one order: by first column, and there from the bottom up. */
function spotOf({ cells }: GroupMove): number {
  return Math.min(...cells.map(({ row, col }) => col * 256 - row));
}

function bestOf(moves: GroupMove[], meritOf: (move: GroupMove) => number): GroupMove[] {
  const merits = moves.map(meritOf);
  const best = Math.max(...merits);
  return moves.filter((_, index) => merits[index] === best);
}

function gainOf(position: CollapsePosition, move: GroupMove): number {
  const { fields } = position.rules;
  if (fields.goal === "score") return move.score;
  const wanted = fields.collect ? countMissing(fields) - countMissing(position.play(move).rules.fields) : 0;
  return wanted * WORTH_OF_A_TILE + cellsRemovedBy(move).length;
}

/** A move that wins is taken at once, though two others might remove more on their way to the goal. */
function gainOfTwo(position: CollapsePosition, first: GroupMove): number {
  const next = position.play(first);
  if (next.rules.isFinished) return Number.POSITIVE_INFINITY;
  return gainOf(position, first) + Math.max(0, ...next.moves().map((second) => gainOf(next, second)));
}

function withoutWaitingTiles({ rules, board, turnsLeft }: CollapsePosition): CollapsePosition {
  const columns = board.columns.map((tiles) => tiles.slice(0, board.visibleRows));
  return new Position(rules, { ...board, columns }, turnsLeft);
}
