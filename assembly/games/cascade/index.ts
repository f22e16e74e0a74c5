export {
  cascadeLog,
  cascadeRounds,
  runCascade as cascadeRun,
  tileAt as cascadeTileAt,
} from "./cascade";
export { openGrid as cascadeOpen } from "./grid";
