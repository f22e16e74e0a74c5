import { AnyBoard } from "../../kernel/any-board";
import { readsBefore } from "../../kernel/group";
import { GroupList } from "../../kernel/group-list";
import { width } from "../../kernel/source";
import { acceptLine, lineCell, setLineCell } from "../../search/line";
import { countPosition, spendWork } from "../../search/slice";
import { Position } from "./position";
import { stone } from "./rules";

const NO_MOVE: i32 = -1;
/** With more tiles left than this, looking at the whole board every turn would take seconds, so a column has to do. */
const MOST_TILES_IN_VIEW: i32 = 8192;

/**
 * Plays `givenMoves` from the line's cells, and then the move that gains most each turn.
 * `list` is room for the moves, and `nothing` an empty set.
 */
export function playGreedily<B extends AnyBoard>(
  position: Position<B>,
  list: GroupList,
  nothing: usize,
  givenMoves: i32,
): void {
  const tally = position.tally;
  position.reset();
  while (true) {
    let cell = tally.turn < givenMoves ? lineCell(tally.turn) : NO_MOVE;
    for (let tries = 0; cell === NO_MOVE && tally.tilesLeft > MOST_TILES_IN_VIEW && tries < width; tries++) {
      const col = (tally.turn + tries) % width;
      position.listMoves(list, col, col, nothing);
      cell = bestCell<B>(position, list);
    }
    if (cell === NO_MOVE) {
      position.listMoves(list, 0, width - 1, nothing);
      cell = bestCell<B>(position, list);
    }
    if (cell === NO_MOVE) break;
    setLineCell(tally.turn, cell);
    position.advance(cell);
    countPosition();
  }
  acceptLine(tally.worth, tally.turn);
}

/** A tie goes to the first group in reading order, as in the reference's first guess. */
function bestCell<B extends AnyBoard>(position: Position<B>, list: GroupList): i32 {
  spendWork(list.count >> 2);
  let best: f64 = -1;
  let found = NO_MOVE;
  for (let index = 0; index < list.count; index++) {
    const move = list.move(index);
    const merit = position.gainOf(move);
    if (merit < best) continue;
    const cell = position.board.firstCellOf(stone === 0 ? move : position.board.groupAt(move.anchor));
    if (merit > best || readsBefore(cell, found)) found = cell;
    best = merit;
  }
  return found;
}
