// The table in which the front ends find a game.

import { badArgument } from "../../src/core/arguments.js";
import { cascadeGames } from "./cascade.js";
import { collapseGames } from "./collapse.js";
import type { Game, RoundsGame, SearchGame } from "./game.js";
import { garageGames } from "./garage.js";
import { swapGames } from "./swap.js";

const TABLE = { ...garageGames, ...cascadeGames, ...collapseGames, ...swapGames };

export type GameName = keyof typeof TABLE;
type TypesIn<Entry> = Entry extends SearchGame<infer Of> ? Of : Entry extends RoundsGame<infer Of> ? Of : never;
type TypesOf<Name extends GameName> = TypesIn<(typeof TABLE)[Name]>;
export type InputOf<Name extends GameName> = TypesOf<Name>["input"];
export type OptionsOf<Name extends GameName> = TypesOf<Name>["options"];
export type ResultOf<Name extends GameName> = TypesOf<Name>["result"];
export type LevelRules = OptionsOf<"collapse">["rules"];

export const GAMES: Record<GameName, Game> = TABLE;
export const GAME_NAMES = /* @__PURE__ */ Object.keys(GAMES) as GameName[];
export const DEFAULT_GAME: GameName = "garage";

export function checkGameName(name: unknown): GameName {
  const found = GAME_NAMES.find((each) => each === name);
  if (found) return found;
  throw badArgument("game", `one of ${GAME_NAMES.map((each) => `"${each}"`).join(", ")}`, name);
}
