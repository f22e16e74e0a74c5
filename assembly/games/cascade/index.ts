export { cascadeRounds, openTiles as cascadeOpen, play as cascadePlay, topOf as cascadeTop } from "./cascade";
export { planeOf as cascadeColumn } from "./columns";
export { logStart as cascadeLog } from "./log";
