import { GAME_NAMES, type GameName } from "../../games/index.js";
import { hasLevels, PLAYER_NAMES } from "../../games/levels.js";
import { unknownName, usage } from "../../terminal/flags.js";
import { gameOptions } from "../game-flags.js";

/** The options that rating and making a level share: its rules, its turns and the player. */
export function levelOptions(game: GameName, flags: { player?: string }): Record<string, unknown> {
  if (!hasLevels(game))
    throw usage(`${game} has no levels; those that do are ${GAME_NAMES.filter(hasLevels).join(", ")}`);
  const { player } = flags;
  if (player !== undefined && !PLAYER_NAMES.some((name) => name === player))
    throw unknownName("player", player, PLAYER_NAMES);
  return { ...gameOptions(game, "rate", flags), player };
}
