import "../element/index.js";
import { startEditor } from "./editor.js";
import { startRace } from "./race.js";

startEditor();
startRace();
