// What the playground shows of each game.

import { examples as cascade } from "./cascade/examples.js";
import { examples as collapse } from "./collapse/examples.js";
import type { Examples } from "./example.js";
import { examples as garage } from "./garage/examples.js";
import type { GameName } from "./index.js";

export const EXAMPLES: Record<GameName, Examples> = { garage, ...cascade, ...collapse };
