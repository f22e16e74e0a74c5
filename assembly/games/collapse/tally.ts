import { colorCount } from "./puzzle";
import { amountIn, amountOf, clearBonus, countsMoves, stone, totalPenalty } from "./rules";

const HEADER: usize = 48;
const COLOR_BYTES: usize = 16;

/** The numbers that go with a position. After them, each colour has its count of tiles and the columns that hold it. */
@unmanaged
@final
export class Tally {
  /** The points of the moves so far. */
  score: f64 = 0;
  /** These two are sums over the colours, of the fields of their `Amount`. */
  penalty: f64 = 0;
  upperBound: f64 = 0;
  turn: i32 = 0;
  tilesLeft: i32 = 0;
  /** How many colours have tiles, but too few for a group. */
  stuckColors: i32 = 0;
  /** The runs of neighbouring columns that hold a colour, over all colours. Kept only for the ColumnRuns rule. */
  columnRuns: i32 = 0;

  @inline
  static bytes(): usize {
    return HEADER + <usize>colorCount * COLOR_BYTES;
  }

  @inline
  private entry(color: i32): usize {
    return changetype<usize>(this) + <usize>color * COLOR_BYTES;
  }

  @inline
  countOf(color: i32): i32 {
    return load<i32>(this.entry(color), HEADER - COLOR_BYTES);
  }

  @inline
  columnsOf(color: i32): u64 {
    return load<u64>(this.entry(color), HEADER - COLOR_BYTES + 8);
  }

  /** `tiles` is below zero for those that go. */
  addTiles(color: i32, tiles: i32): void {
    const count = this.countOf(color);
    const before = amountIn(color, count);
    const after = amountIn(color, count + tiles);
    store<i32>(this.entry(color), count + tiles, HEADER - COLOR_BYTES);
    this.tilesLeft += tiles;
    this.penalty += after.penalty - before.penalty;
    this.upperBound += after.upperBound - before.upperBound;
    this.stuckColors += after.stuck - before.stuck;
  }

  @inline
  setColumns(color: i32, columns: u64): void {
    this.columnRuns += countRuns(columns) - countRuns(this.columnsOf(color));
    store<u64>(this.entry(color), columns, HEADER - COLOR_BYTES + 8);
  }

  /** Of a line that ends here. */
  @inline
  get worth(): i64 {
    return <i64>(this.score + endScore(this.tilesLeft, this.penalty));
  }

  /** Of a line that ends with a move that takes `size` tiles and breaks `broken` stones. */
  worthAfter(color: i32, size: i32, broken: i32): i64 {
    const penalty = this.penalty - this.relief(color, size, broken);
    return <i64>(this.score + amountOf(size).points + endScore(this.tilesLeft - size - broken, penalty));
  }

  /**
   * What greedy play maximises: the move's points or, where moves are counted, the wanted tiles that it takes, and then
   * all that it takes.
   */
  @inline
  gainOf(color: i32, size: i32, broken: i32): f64 {
    return countsMoves ? this.relief(color, size, broken) + size + broken : amountOf(size).points;
  }

  /** How much a move that takes `size` tiles and breaks `broken` stones lowers the penalty. */
  relief(color: i32, size: i32, broken: i32): f64 {
    return this.reliefIn(color, size) + (broken === 0 ? 0 : this.reliefIn(stone, broken));
  }

  @inline
  private reliefIn(color: i32, tiles: i32): f64 {
    return amountIn(color, this.countOf(color)).penalty - amountIn(color, this.countOf(color) - tiles).penalty;
  }
}

function endScore(tilesLeft: i32, penalty: f64): f64 {
  return (tilesLeft === 0 ? clearBonus : -totalPenalty(tilesLeft)) - penalty;
}

/** @inline */
export function countRuns(columns: u64): i32 {
  return <i32>popcnt(columns & ~(columns << 1));
}
