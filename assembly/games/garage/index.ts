export {
  adoptLine as garageAdoptLine,
  lineCells as garageLineCells,
  lineLength as garageLineLength,
  lineWorth as garageWorth,
} from "../../search/line";
export { positionCount as garagePositions, workCount as garageWork } from "../../search/slice";
export { Pruning as garagePruning } from "./pruning";
export { openPuzzle as garageOpen } from "./puzzle";
export { branchCount as garageBranchCount, searchProgress as garageProgress } from "./search";
export * from "./session";
