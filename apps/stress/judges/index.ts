// The games that a judge sets as a problem, for `stress`.

import type { GameName } from "../../games/index.js";
import { candy, mooyo, puyo } from "./cascades.js";
import { judge as friends4 } from "./friends4.js";
import { judge as garage } from "./garage.js";
import type { Judge } from "./judge.js";

export const JUDGES: Partial<Record<GameName, Judge>> = { garage, friends4, puyo, mooyo, candy };
