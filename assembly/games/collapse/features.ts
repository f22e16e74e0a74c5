// What the evaluation sees of one column, for several colours at once. A column is a vector with a lane for each colour, and
// the lane is the mask of that colour's rows:
//
//   tiles, top first   B A A C        lane A  0110      lane B  1000      lane C  0001
//
// `Bits` is the lane, u16 or u64. Nothing here floods: a colour's stacks less its joins are its groups, but for rings.

/** What is weighed for each colour: the features of a column, and then three things that need only its count of tiles. */
export enum Term {
  /** Runs of tiles, one on another. */
  Stacks = 0,
  /** Runs of edges to the next column. */
  Joins = 1,
  /** Tiles with no edge. */
  Singles = 2,
  /** Stacks with no edge to either side. */
  LoneStacks = 3,
  /** Tiles in the bottom rows. */
  LowTiles = 4,
  /** How many more or fewer tiles the next column has. */
  Step = 5,

  // The rest count once a column, or not at all.
  /** The colour is here. */
  Present = 6,
  /** It is here, and not in the column before. */
  ColumnRuns = 7,
  /** It is here and in the next column, with no edge between them. */
  Break = 8,
  /** It has one tile here, and none in the columns beside. */
  Stranded = 9,
  /** A single tile would get no edge if it, or a tile near it, fell by a row. */
  Far = 10,
  /** A single tile is lower than all of its colour in the columns beside. */
  Sunken = 11,
  /** Or higher. */
  Perched = 12,
  /** A single tile parts two tiles of the colour in the first lane, which is the one that is kept. */
  Wedged = 13,
  /** The colour's lowest tile is single. */
  SingleFoot = 14,

  /** For each of its tiles. Without this, a line that has taken many tiles would seem to be ahead for that alone. */
  Tile = 15,
  /** The share that it is expected to score of the most that its tiles could. */
  Potential = 16,
  /**
   * The colour's large group has not been taken yet. Taking it leaves a tidier board, which the features reward at once.
   * A line that waits will get the same reward later, and this stands in for it meanwhile.
   */
  Held = 17,
}

export const FEATURE_COUNT: i32 = Term.Tile;
export const TERM_COUNT: i32 = Term.Held + 1;

/** The weights of one vector of colours: a vector of i16 for each feature. */
export const WEIGHTS_BYTES: usize = 16 * FEATURE_COUNT;

const LOW_ROWS: i32 = 0b111;

export function setLaneWeight<Bits>(weights: usize, feature: i32, laneOffset: usize, weight: i32): void {
  const at = weights + <usize>feature * 16 + laneOffset;
  // Bits are counted sixteen at a time, so each part of a wide lane needs the weight. A yes or no must count once.
  for (let part: usize = 0; part < sizeof<Bits>(); part += 2) {
    store<i16>(at + part, part === 0 || feature < Term.Present ? weight : 0);
  }
}

/** The weighted features of the middle one of three columns, as four i32 that add up to the whole. @inline */
export function weighColumn<Bits>(before: v128, here: v128, next: v128, weights: usize): v128 {
  const above = v128.shl<Bits>(here, 1);
  const joined = v128.and(here, next);
  const beside = v128.or(before, next);
  const stacks = v128.andnot(here, above);
  const touching = v128.or(beside, v128.shr<Bits>(here, 1));
  const singles = v128.andnot(stacks, touching);
  // A carry runs from a stack's foot out of its top only if no tile of it has an edge to the side.
  const loneStacks = v128.andnot(v128.add<Bits>(v128.andnot(here, beside), stacks), here);

  let sum = weigh(countBits(stacks), weights, Term.Stacks);
  sum = i32x4.add(sum, weigh(countBits(v128.andnot(joined, v128.shl<Bits>(joined, 1))), weights, Term.Joins));
  sum = i32x4.add(sum, weigh(countBits(singles), weights, Term.Singles));
  sum = i32x4.add(sum, weigh(countBits(loneStacks), weights, Term.LoneStacks));
  sum = i32x4.add(sum, weigh(countBits(v128.and(here, v128.splat<Bits>(<Bits>LOW_ROWS))), weights, Term.LowTiles));
  sum = i32x4.add(sum, weigh(i16x8.abs(i16x8.sub(countBits(here), countBits(next))), weights, Term.Step));

  const near = v128.or(v128.shl<Bits>(v128.or(beside, above), 1), v128.shr<Bits>(touching, 1));
  const kept = firstLane<Bits>(here);
  const aboveKept = v128.and(singles, fromLowest<Bits>(kept));
  const isOnlyTile = v128.eq<Bits>(lowest<Bits>(here), here);
  let flags = weightOf(weights, Term.Present);
  flags = addIf(flags, isNone<Bits>(before), weights, Term.ColumnRuns);
  flags = addIf(flags, v128.andnot(isNone<Bits>(joined), isNone<Bits>(next)), weights, Term.Break);
  flags = addIf(flags, v128.and(isOnlyTile, isNone<Bits>(beside)), weights, Term.Stranded);
  flags = addUnless(flags, isNone<Bits>(v128.andnot(singles, near)), weights, Term.Far);
  flags = addUnless(flags, isNone<Bits>(v128.andnot(singles, fromLowest<Bits>(beside))), weights, Term.Sunken);
  flags = addUnless(flags, isAtMost<Bits>(singles, beside), weights, Term.Perched);
  flags = addUnless(flags, isAtMost<Bits>(kept, v128.not(fromLowest<Bits>(aboveKept))), weights, Term.Wedged);
  flags = addUnless(flags, isNone<Bits>(v128.and(singles, v128.neg<Bits>(here))), weights, Term.SingleFoot);
  return i32x4.add(sum, i32x4.extadd_pairwise_i16x8_s(v128.andnot(flags, isNone<Bits>(here))));
}

/** @inline */
function weightOf(weights: usize, feature: Term): v128 {
  return v128.load(weights + <usize>feature * 16);
}

/** @inline */
function weigh(counts: v128, weights: usize, feature: Term): v128 {
  return i32x4.dot_i16x8_s(counts, weightOf(weights, feature));
}

/** @inline */
function addIf(sum: v128, lanes: v128, weights: usize, feature: Term): v128 {
  return i16x8.add(sum, v128.and(weightOf(weights, feature), lanes));
}

/** @inline */
function addUnless(sum: v128, lanes: v128, weights: usize, feature: Term): v128 {
  return i16x8.add(sum, v128.andnot(weightOf(weights, feature), lanes));
}

/** @inline */
function countBits(bits: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(bits));
}

/** @inline */
function isNone<Bits>(bits: v128): v128 {
  return v128.eq<Bits>(bits, i32x4.splat(0));
}

/** Wide lanes compare only with a sign, so they lose their bottom row to make room for it. @inline */
function isAtMost<Bits>(first: v128, second: v128): v128 {
  if (sizeof<Bits>() === 2) return i16x8.le_u(first, second);
  return i64x2.le_s(i64x2.shr_u(first, 1), i64x2.shr_u(second, 1));
}

/** @inline */
function lowest<Bits>(bits: v128): v128 {
  return v128.and(bits, v128.neg<Bits>(bits));
}

/** The lowest bit of each lane, and all above it. @inline */
function fromLowest<Bits>(bits: v128): v128 {
  return v128.or(bits, v128.neg<Bits>(bits));
}

/** @inline */
function firstLane<Bits>(column: v128): v128 {
  if (sizeof<Bits>() === 2) return v128.shuffle<u16>(column, column, 0, 0, 0, 0, 0, 0, 0, 0);
  return v128.shuffle<u64>(column, column, 0, 0);
}
