// What the playground shows of each game.

import type { GameName } from "../../games/index.js";
import { examples as cascade } from "./cascade.js";
import { examples as collapse } from "./collapse.js";
import type { Examples } from "./example.js";
import { examples as garage } from "./garage.js";
import { examples as swap } from "./swap.js";

export const EXAMPLES: Record<GameName, Examples> = { garage, ...cascade, ...collapse, ...swap };
