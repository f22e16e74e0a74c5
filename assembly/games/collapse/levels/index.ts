// A module of its own, so that a page which only solves does not load it.

export { sourceColumn as levelsColumn } from "../../../kernel/source";
export {
  lineCells as levelsLineCells,
  lineLength as levelsLineLength,
  lineWorth as levelsWorth,
} from "../../../search/line";
export { workCount as levelsWork } from "../../../search/slice";
export { openPuzzle as levelsOpen } from "../puzzle";
export {
  openRules as levelsOpenRules,
  setAmount as levelsSetAmount,
  setCollecting as levelsSetCollecting,
  setColor as levelsSetColor,
  setTotalPenalty as levelsSetTotalPenalty,
} from "../rules";
export { Policy as levelsPlayer } from "./players";
export * from "./session";
export { addSupply as levelsAddSupply } from "./waiting";
