export { sourceColumn as collapseColumn } from "../../kernel/source";
export {
  adoptLine as collapseAdoptLine,
  lineCells as collapseLineCells,
  lineLength as collapseLineLength,
  lineWorth as collapseWorth,
} from "../../search/line";
export { positionCount as collapsePositions, workCount as collapseWork } from "../../search/slice";
export { Weight as collapseWeight } from "./features";
export { Pruning as collapsePruning } from "./pruning";
export { openPuzzle as collapseOpen } from "./puzzle";
export {
  openRules as collapseOpenRules,
  setAmount as collapseSetAmount,
  setCollecting as collapseSetCollecting,
  setColor as collapseSetColor,
  setTotalPenalty as collapseSetTotalPenalty,
} from "./rules";
export {
  ceilingOfPruned as collapseCeiling,
  hasGivenUp as collapseHasGivenUp,
  searchProgress as collapseProgress,
} from "./search";
export * from "./session";
export {
  Dial as collapseDial,
  setDial as collapseSetDial,
  setPlace as collapseSetPlace,
  setWeight as collapseSetWeight,
} from "./taste";
export { shareReady as collapseReadiness } from "./windows";
