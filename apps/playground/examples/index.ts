// What the playground shows of each game.

import type { PageGameName } from "../../games/index.js";
import { examples as cascade } from "./cascade.js";
import { examples as collapse } from "./collapse.js";
import type { Examples } from "./example.js";
import { examples as garage } from "./garage.js";

export const EXAMPLES: Record<PageGameName, Examples> = { garage, ...cascade, ...collapse };
