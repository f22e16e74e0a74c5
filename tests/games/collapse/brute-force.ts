import { collapse } from "../../../apps/games/collapse.js";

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

/** Whether any line ends in a win. */
export function canWin(position, known = new Map()) {
  const key = JSON.stringify([position.board.columns, position.turnsLeft, position.score]);
  if (position.isOver) return position.rules.isWon(position);
  if (!known.has(key))
    known.set(
      key,
      position.moves().some((move) => canWin(position.play(move), known)),
    );
  return known.get(key);
}
