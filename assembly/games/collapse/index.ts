export { sourceColumn as collapseColumn } from "../../kernel/source";
export {
  adoptLine as collapseAdoptLine,
  lineCells as collapseLineCells,
  lineLength as collapseLineLength,
  lineWorth as collapseWorth,
} from "../../search/line";
export { positionCount as collapsePositions, workCount as collapseWork } from "../../search/slice";
export {
  setPlace as collapseSetPlace,
  setTermWeight as collapseSetTermWeight,
  setWeight as collapseSetWeight,
  Weight as collapseWeight,
} from "./evaluation";
export { Term as collapseTerm } from "./features";
export {
  boundOfStart as collapseFirstBound,
  shareReady as collapseReadiness,
  workToFirstBound as collapseWorkToFirstBound,
} from "./pattern-bound";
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
  boundOfPruned as collapseBoundOfPruned,
  hasGivenUp as collapseHasGivenUp,
  searchProgress as collapseProgress,
} from "./search";
export * from "./session";
