// The choice of game, in groups.

import { create } from "../element/dom.js";
import { takesRules } from "../games/game.js";
import { GAME_NAMES, GAMES, type GameName } from "../games/index.js";
import { FAMILY_TITLES } from "./examples/index.js";
import { byId } from "./page.js";

/** Each family has a row, with its game for any rules last. Games of no family come first. */
export function listGames(onChoose: (game: GameName) => void): void {
  const familyOf = (name: GameName): string | undefined => GAMES[name].family?.openGame;
  for (const family of new Set(GAME_NAMES.map(familyOf))) {
    const names = GAME_NAMES.filter((name) => familyOf(name) === family);
    const labels = names
      .sort((a, b) => Number(takesRules(GAMES[a])) - Number(takesRules(GAMES[b])))
      .map((name) => {
        const radio = create("input", { type: "radio", name: "game", value: name, autocomplete: "off" });
        radio.addEventListener("change", () => onChoose(name));
        return create("label", {}, radio, GAMES[name].title);
      });
    const title = family && FAMILY_TITLES[family];
    byId("games").append(title ? create("p", {}, title) : "", create("div", { class: "segments" }, ...labels));
  }
}
