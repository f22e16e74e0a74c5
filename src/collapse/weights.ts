// The presets of weights by which the beam evaluates a position, one for each kind of rules.
// bench/games/collapse/tune.ts tunes them on random boards. features.ts and evaluation.ts, in assembly/games/collapse/,
// say what each one weighs.

/** For the start of a game, its middle and its end. */
export type Stages = readonly number[];

/** The keys are the members of the module's enums `Weight` and `Term`. One that is left out is zero. */
export interface WeightPreset {
  /**
   * For the position as a whole. Here `largestGroup` is a share of the visible cells, and `stone` is the rank of each
   * stone.
   */
  weights: Record<string, number>;
  /**
   * For each colour. `kept` is for the colour that is saved up for one huge group. Without it, all colours are alike.
   */
  terms: Record<string, { usual: Stages; kept?: Stages }>;
}

/**
 * - `hoard` keeps one colour for a huge group, and clears the board.
 * - `harvest` grows and takes good groups while the turns last.
 * - `gather` goes for the tiles that are to be collected. Its `kept` weights are for their colours.
 * - `portion` counts what every group would score, where some size pays better than the largest.
 * - `peel` clears in few moves where a single tile is a move, and `sweep` where it is not.
 */
export type WeightPresetName = "hoard" | "harvest" | "gather" | "portion" | "peel" | "sweep";

export const WEIGHT_PRESETS: Record<WeightPresetName, WeightPreset> = {
  hoard: {
    weights: {
      stuck: -748,
      largestGroup: 0.56,
      jitter: 8,
      firstWidth: 0.15,
      sameTiles: 423,
      sameCounts: 1222,
      sameKept: 792,
      waitingTile: -80,
      stone: -240,
    },
    terms: {
      stacks: { usual: [-99, -105, -40], kept: [-115, -223, -386] },
      joins: { usual: [97, 31, -2], kept: [87, 198, 409] },
      singles: { usual: [-24, -68, -90], kept: [53, 87, 94] },
      loneStacks: { usual: [55, 54, 61], kept: [35, 31, 81] },
      lowTiles: { usual: [-130, -49, -14], kept: [-145, -91, -52] },
      step: { usual: [-15, -10, -22], kept: [13, -32, -23] },
      present: { usual: [-95, -14, -7], kept: [-32, -51, -60] },
      columnRuns: { usual: [31, -35, -92], kept: [-358, -140, 137] },
      break: { usual: [45, 1, -71], kept: [-25, 5, -102] },
      stranded: { usual: [-28, -35, -71], kept: [-70, -139, -215] },
      far: { usual: [-82, -54, -3], kept: [7, 2, 10] },
      sunken: { usual: [-138, -71, -28], kept: [-186, -91, 38] },
      perched: { usual: [-20, -45, -54], kept: [-102, -72, 3] },
      wedged: { usual: [-85, -113, -161], kept: [-22, -59, -49] },
      singleFoot: { usual: [-75, -61, 5], kept: [31, -86, -88] },
      tile: { usual: [74, 38, 47], kept: [39, 8, 37] },
      potential: { usual: [-0.03, 0.01, 0.08], kept: [1.19, 1.13, 1.08] },
      held: { usual: [0, 0, 0], kept: [461, 444, 412] },
    },
  },
  harvest: {
    weights: {
      penaltyShare: 0.91,
      stuck: -40,
      largestGroup: 0.53,
      bestMove: 1.02,
      secondMove: 0.61,
      thirdMove: 0.52,
      jitter: 4,
      firstWidth: 1,
      sameTiles: 102,
      sameCounts: 162,
      sameKept: 166,
      everyMove: 0.13,
      waitingTile: -23,
    },
    terms: {
      stacks: { usual: [-44, -44, -31], kept: [-69, -67, -24] },
      joins: { usual: [42, 37, 19], kept: [75, 75, 35] },
      singles: { usual: [2, 4, 6], kept: [12, 4, -3] },
      loneStacks: { usual: [0, 4, 6], kept: [6, 1, -3] },
      lowTiles: { usual: [-9, -3, 2], kept: [5, 4, 3] },
      step: { usual: [2, -2, -7], kept: [-3, -2, -2] },
      present: { usual: [-2, 1, 4], kept: [-5, -5, -5] },
      columnRuns: { usual: [-1, -6, -12], kept: [-11, -20, -28] },
      break: { usual: [-6, 0, 5], kept: [2, -1, -4] },
      stranded: { usual: [-10, -2, 5], kept: [19, 23, 27] },
      far: { usual: [-8, -8, -7], kept: [8, 9, 12] },
      sunken: { usual: [2, -1, -4], kept: [14, 9, 5] },
      perched: { usual: [13, 7, 2], kept: [9, 13, 16] },
      wedged: { usual: [-7, -9, -11], kept: [-2, -4, -6] },
      singleFoot: { usual: [-3, -11, -18], kept: [5, 7, 10] },
      tile: { usual: [4, 3, -4], kept: [26, 25, 3] },
      potential: { usual: [0, 0, 0], kept: [0.25, 0.23, -0.07] },
    },
  },
  gather: {
    weights: {
      penaltyShare: 1,
      bestMove: 0.98,
      secondMove: 0.57,
      thirdMove: 0.45,
      jitter: 5,
      firstWidth: 1,
      sameTiles: 81,
      sameCounts: 197,
      sameKept: 131,
      everyMove: 0.1,
      waitingTile: -31,
      stone: -20,
    },
    terms: {
      stacks: { usual: [-23, -19, -15], kept: [-45, -50, -44] },
      joins: { usual: [21, 18, 15], kept: [46, 49, 43] },
      singles: { usual: [2, 4, 7], kept: [6, 1, -3] },
      loneStacks: { usual: [1, 5, 7], kept: [4, 1, -2] },
      lowTiles: { usual: [-5, -4, -4], kept: [2, 4, 6] },
      step: { usual: [2, -2, -7], kept: [-3, -2, -3] },
      present: { usual: [-3, -1, 1], kept: [-5, -6, -7] },
      columnRuns: { usual: [0, -5, -12], kept: [-26, -26, -25] },
      break: { usual: [-8, -2, 4], kept: [0, 1, 2] },
      stranded: { usual: [-10, -4, 1], kept: [0, 7, 15] },
      far: { usual: [-3, -4, -5], kept: [6, 2, 1] },
      sunken: { usual: [2, -4, -10], kept: [6, 6, 7] },
      perched: { usual: [11, 9, 7], kept: [8, 11, 14] },
      wedged: { usual: [-2, -5, -8], kept: [-11, -8, -4] },
      singleFoot: { usual: [-8, -10, -11], kept: [1, 5, 10] },
      tile: { usual: [-2, -1, -1], kept: [-3, -1, 1] },
    },
  },
  portion: {
    weights: {
      penaltyShare: 0.05,
      stuck: -71,
      largestGroup: 0.54,
      bestMove: 0.11,
      everyMove: 0.41,
      jitter: 3,
      firstWidth: 1,
      sameTiles: 117,
      sameCounts: 70,
      waitingTile: -4,
    },
    terms: {
      stacks: { usual: [8, 9, 11] },
      joins: { usual: [-2, -4, -6] },
      singles: { usual: [-4, -6, -8] },
      loneStacks: { usual: [-3, -4, -6] },
      lowTiles: { usual: [3, -1, -5] },
      step: { usual: [-1, 0, 1] },
      present: { usual: [-3, -5, -7] },
      columnRuns: { usual: [-5, -13, -20] },
      break: { usual: [6, 6, 6] },
      stranded: { usual: [-17, -12, -7] },
      far: { usual: [-5, 0, 4] },
      sunken: { usual: [0, 1, 2] },
      perched: { usual: [2, -2, -6] },
      wedged: { usual: [0, 2, 4] },
      singleFoot: { usual: [3, 3, 3] },
      tile: { usual: [2, 2, 3] },
      potential: { usual: [0.49, 0.49, 0.49] },
    },
  },
  peel: {
    weights: { largestGroup: 0.57, jitter: 13, firstWidth: 1, waitingTile: -300, stone: -400 },
    terms: {
      stacks: { usual: [-262, -223, -183] },
      joins: { usual: [253, 226, 199] },
      singles: { usual: [57, 32, 7] },
      loneStacks: { usual: [42, 37, 32] },
      lowTiles: { usual: [38, 27, 15] },
      step: { usual: [-9, -10, -11] },
      present: { usual: [-66, -41, -16] },
      columnRuns: { usual: [-208, -270, -331] },
      break: { usual: [38, 26, 15] },
      stranded: { usual: [27, 23, 18] },
      far: { usual: [-38, -26, -14] },
      sunken: { usual: [-64, -68, -71] },
      perched: { usual: [-5, -20, -36] },
      wedged: { usual: [5, -14, -33] },
      singleFoot: { usual: [-11, 1, 14] },
      tile: { usual: [2, 9, 16] },
    },
  },
  sweep: {
    weights: { stuck: -270, largestGroup: 0.62, jitter: 8, firstWidth: 0.3, waitingTile: -300, stone: -400 },
    terms: {
      stacks: { usual: [-254, -263, -272] },
      joins: { usual: [210, 228, 245] },
      singles: { usual: [16, -18, -52] },
      loneStacks: { usual: [85, 80, 74] },
      lowTiles: { usual: [16, 15, 14] },
      step: { usual: [-14, 1, 15] },
      present: { usual: [-92, -130, -167] },
      columnRuns: { usual: [-109, -90, -71] },
      break: { usual: [13, 20, 27] },
      stranded: { usual: [-43, -24, -5] },
      far: { usual: [-74, -53, -32] },
      sunken: { usual: [-119, -116, -113] },
      perched: { usual: [-14, -33, -52] },
      wedged: { usual: [-1, -16, -32] },
      singleFoot: { usual: [-45, -46, -48] },
      tile: { usual: [20, 27, 33] },
    },
  },
};
