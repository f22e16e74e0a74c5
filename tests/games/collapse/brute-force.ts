import { collapse } from "../../../src/games/collapse/index.js";

export const pose = (puzzle, options) => collapse.pose(puzzle, collapse.checkOptions(options));

/** The fewest tiles that a game can leave, and then the fewest moves. It remembers positions, and prunes nothing. */
export function bestEnding(position, known = new Map()) {
  const key = JSON.stringify([position.board.columns, position.turnsLeft]);
  if (!known.has(key)) {
    const endings = position.moves().map((move) => bestEnding(position.play(move), known));
    const [best] = endings.sort((a, b) => a.tilesLeft - b.tilesLeft || a.moves - b.moves);
    known.set(key, best ? { ...best, moves: best.moves + 1 } : { tilesLeft: position.rating.tilesLeft, moves: 0 });
  }
  return known.get(key);
}
