// The rival as a judge's program, for the cold-start suite.

import { readFileSync, writeSync } from "node:fs";
import { parseGarage } from "../../../src/garage/text.js";
import { solveGarageRival } from "./rival/search.js";

writeSync(1, `${solveGarageRival(parseGarage(readFileSync(0, "utf8")), 3).score}\n`);
