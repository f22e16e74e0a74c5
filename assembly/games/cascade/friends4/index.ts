export { logStart as friends4Log } from "../log";
export { roundsPlayed as friends4Rounds, runCascade as friends4Run, tileAt as friends4TileAt } from "./sweep";
export { openText as friends4Open } from "./text";
