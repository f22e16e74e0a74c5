export {
  cascadeLog,
  cascadeRounds,
  openTiles as cascadeOpenTiles,
  play as cascadePlay,
  playText as cascadePlayText,
  topOf as cascadeTop,
} from "./cascade";
export { planeOf as cascadeColumn } from "./columns";
export { openText as cascadeOpenText } from "./text";
