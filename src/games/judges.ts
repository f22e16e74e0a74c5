// The games that a judge sets as a problem, for `stress`.

import { judge as friends4 } from "./cascade/friends4/judge.js";
import { candy, mooyo, puyo } from "./cascade/judges.js";
import { judge as garage } from "./garage/judge.js";
import type { GameName } from "./index.js";
import type { Judge } from "./judge.js";

export const JUDGES: Partial<Record<GameName, Judge>> = { garage, friends4, puyo, mooyo, candy };
