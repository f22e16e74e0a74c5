// What the playground shows of each game.

import type { GameName } from "../../games/index.js";
import { examples as cascade } from "./cascade.js";
import { examples as collapse } from "./collapse.js";
import type { Examples } from "./example.js";
import { examples as garage } from "./garage.js";
import { examples as swap } from "./swap.js";

export const EXAMPLES: Record<GameName, Examples> = { garage, ...cascade, ...collapse, ...swap };

/** The heading of each family, by its game for any rules. */
export const FAMILY_TITLES: Record<string, string> = {
  cascade: "Watch the chain",
  collapse: "Tap a group",
  swap: "Swap two tiles",
};

/** It writes any board from a picture, and plays one that is typical of no game. */
export const PICTURE_GAME: GameName = "samegame";
