// A shared link holds the puzzle's own text in the fragment, which no server sees. Links are kept for good: a change to
// the format takes a new version, and must go on reading the earlier ones.

import { checkInteger } from "../../src/core/arguments.js";
import { numberIn } from "../element/settings.js";
import { checkGameName, type GameName } from "../games/index.js";

export interface Shared {
  game: GameName;
  text: string;
  /** Undefined for the game's own limit, or none. */
  turns?: number;
  /** JSON. */
  rules?: string;
}

/** Version 2 adds `rules`. Other links stay at 1, which an older playground opens too; it would ignore the rules. */
export function toFragment({ game, text, turns, rules }: Shared): string {
  const optional = { ...(turns !== undefined && { turns: String(turns) }), ...(rules && { rules }) };
  return `#${new URLSearchParams({ v: rules ? "2" : "1", game, ...optional, puzzle: text })}`;
}

/** Undefined if the fragment is not a link to a puzzle. */
export function fromFragment(fragment: string): Shared | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v");
  if (version === null) return undefined;
  if (version !== "1" && version !== "2") throw new Error("it was made by a newer playground");
  const turns = fields.get("turns");
  return {
    game: checkGameName(fields.get("game")),
    text: fields.get("puzzle") ?? "",
    turns: turns === null ? undefined : checkInteger("turns", numberIn(turns), 0),
    rules: fields.get("rules") ?? undefined,
  };
}
