// The weights by which the beam ranks a position, for each kind of rules. bench/games/collapse/tune.ts tunes them on
// random boards. assembly/games/collapse/features.ts and taste.ts say what each one weighs.

/** For the start of a game, its middle and its end. */
export type Stages = readonly number[];

/** The keys are the members of the module's enums `Dial` and `Weight`. One that is left out is zero. */
export interface Style {
  /** Here `largestGroup` is a share of the visible cells. */
  dials: Record<string, number>;
  /** `kept` is for the colour that is saved up for one huge group. Without it, all colours are alike. */
  weights: Record<string, { usual: Stages; kept?: Stages }>;
}

/**
 * - `hoard` keeps one colour for a huge group, and clears the board.
 * - `harvest` grows and takes good groups while the turns last.
 * - `scatter` keeps groups small, where small ones pay best.
 * - `peel` clears in few moves where a single tile is a move, and `sweep` where it is not.
 */
export type StyleName = "hoard" | "harvest" | "scatter" | "peel" | "sweep";

export const STYLES: Record<StyleName, Style> = {
  hoard: {
    dials: { stuck: -331, largestGroup: 0.6, jitter: 30, firstWidth: 0.2 },
    weights: {
      stacks: { usual: [-140, -146, -73], kept: [-133, -246, -428] },
      joins: { usual: [122, 51, 17], kept: [108, 224, 466] },
      singles: { usual: [-22, -78, -107], kept: [79, 112, 111] },
      loneStacks: { usual: [47, 45, 55], kept: [41, 40, 106] },
      lowTiles: { usual: [-165, -48, 12], kept: [-239, -146, -79] },
      step: { usual: [-22, -20, -39], kept: [15, -39, -26] },
      present: { usual: [-113, -29, -40], kept: [-12, -50, -75] },
      columnRuns: { usual: [24, -52, -116], kept: [-326, -123, 132] },
      break: { usual: [55, -2, -94], kept: [-27, 12, -119] },
      stranded: { usual: [-42, -33, -60], kept: [-89, -196, -311] },
      far: { usual: [-79, -66, -23], kept: [-12, -4, 22] },
      sunken: { usual: [-161, -66, -1], kept: [-252, -141, 12] },
      perched: { usual: [-6, -34, -43], kept: [-139, -84, 29] },
      wedged: { usual: [-92, -143, -220], kept: [1, -67, -75] },
      singleFoot: { usual: [-105, -75, 19], kept: [63, -94, -108] },
      tile: { usual: [90, 49, 66], kept: [52, 7, 38] },
      hope: { usual: [0, 0.05, 0.12], kept: [1.11, 1.07, 1.04] },
      held: { usual: [0, 0, 0], kept: [511, 487, 445] },
    },
  },
  harvest: {
    dials: {
      penaltyShare: 0.81,
      stuck: -43,
      largestGroup: 0.48,
      bestMove: 0.97,
      secondMove: 0.62,
      thirdMove: 0.54,
      jitter: 3,
      firstWidth: 1,
    },
    weights: {
      stacks: { usual: [-37, -41, -33], kept: [-72, -58, -4] },
      joins: { usual: [34, 34, 22], kept: [72, 64, 16] },
      singles: { usual: [0, 2, 4], kept: [7, 2, -3] },
      loneStacks: { usual: [-3, 3, 8], kept: [13, 7, 2] },
      lowTiles: { usual: [-5, -1, 2], kept: [4, 3, 2] },
      step: { usual: [2, -1, -5], kept: [0, 1, 2] },
      present: { usual: [-3, 2, 7], kept: [-3, -5, -8] },
      columnRuns: { usual: [15, 9, 3], kept: [-16, -8, 1] },
      break: { usual: [-15, -8, -1], kept: [-8, -5, -2] },
      stranded: { usual: [-1, 13, 26], kept: [15, 15, 15] },
      far: { usual: [4, -1, -5], kept: [1, 6, 12] },
      sunken: { usual: [6, 1, -5], kept: [10, 7, 4] },
      perched: { usual: [12, 7, 2], kept: [9, 11, 12] },
      wedged: { usual: [-9, -11, -14], kept: [-1, 0, 1] },
      singleFoot: { usual: [-3, -4, -4], kept: [9, 7, 5] },
      tile: { usual: [7, 4, -5], kept: [28, 27, 5] },
      hope: { usual: [0, 0, 0], kept: [0.2, 0.22, -0.05] },
    },
  },
  scatter: {
    dials: { stuck: -159, largestGroup: 0.53, jitter: 36, firstWidth: 1 },
    weights: {
      stacks: { usual: [231, 220, 208] },
      joins: { usual: [-196, -203, -210] },
      singles: { usual: [-32, -36, -40] },
      loneStacks: { usual: [-46, -33, -20] },
      lowTiles: { usual: [3, -73, -148] },
      step: { usual: [7, -3, -12] },
      present: { usual: [52, 18, -17] },
      columnRuns: { usual: [-42, -12, 18] },
      break: { usual: [-4, 3, 10] },
      stranded: { usual: [4, -9, -22] },
      far: { usual: [-3, 17, 37] },
      sunken: { usual: [31, 31, 32] },
      perched: { usual: [-18, -33, -49] },
      wedged: { usual: [3, -25, -53] },
      singleFoot: { usual: [39, -5, -50] },
      tile: { usual: [-39, -29, -20] },
      hope: { usual: [0.63, 0.62, 0.6] },
    },
  },
  peel: {
    dials: { largestGroup: 0.57, jitter: 13, firstWidth: 1 },
    weights: {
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
    dials: { stuck: -270, largestGroup: 0.62, jitter: 8, firstWidth: 0.3 },
    weights: {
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
