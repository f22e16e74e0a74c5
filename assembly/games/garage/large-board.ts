// Garage's part of the large board: blends, and the best of many groups.

import { highestBit, longestRun, lowestBit, maskAt, span } from "../../kernel/bits";
import { cellAt } from "../../kernel/group";
import { copyColumn, FALLEN, LargeBoard, SIDE, seededColumns, takeFlooded } from "../../kernel/large-board";
import { blendEdges } from "./blend";
import { noteFound } from "./last-move";
import { scoreBound, scoreOf } from "./scoring";

@unmanaged
@final
export class LargeGarageBoard extends LargeBoard {
  blend(col: i32, singles: u64): void {
    this.saveEdges(col, col);
    const fallen = FALLEN;
    copyColumn(fallen, this.tiles(col) + 1);
    store<i8>(fallen, load<i8>(this.cursor(col), SIDE), SIDE - 1);
    const filled = this.filledRows(fallen);
    const toLeft = this.equalRows(fallen, this.tiles(col - 1)) & filled;
    const toRight = this.equalRows(fallen, this.tiles(col + 1)) & filled;
    const toAbove = this.equalRows(fallen, fallen + 1) & (filled >> 1);
    blendEdges<LargeGarageBoard>(
      this,
      col,
      singles,
      toLeft,
      toRight,
      toAbove,
      this.equalRows(this.tiles(col), fallen + 1),
    );
  }

  bestGroup(toBeat: i32): i32 {
    if (seededColumns === 0 || this.seededBound() <= toBeat) return toBeat;
    let best = toBeat;
    for (let columns = seededColumns; columns !== 0; columns &= columns - 1) {
      const col = lowestBit(columns);
      while (maskAt<u64>(this.seeds, col) !== 0) {
        const group = this.groupAt(cellAt(col, lowestBit(maskAt<u64>(this.seeds, col))));
        this.removeCells(this.seeds, group);
        if (scoreOf(group) > best && group.size > 1) {
          best = scoreOf(group);
          noteFound(group.anchor);
        }
      }
    }
    return best;
  }

  /** Floods from all seeds at once. No group in that is taller than the longest run of its edges. */
  private seededBound(): i32 {
    const columns = this.floodFromSeeds();
    let size = 0;
    let rises: u64 = 0;
    for (let col = lowestBit(columns); col <= highestBit(columns); col++) {
      const cells = takeFlooded(col);
      size += <i32>popcnt(cells);
      rises |= cells & maskAt<u64>(this.upEdges, col);
    }
    return scoreBound(size, span(columns) * (longestRun(rises) + 1));
  }
}
