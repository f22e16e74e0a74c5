// A random puzzle for the game on show. A blank field means the game's usual.

import type { GenerateOptions } from "../../src/core/random.js";
import { GAMES } from "../games/index.js";
import { byId } from "./page.js";
import { MAX_CHARACTERS, readSettings, TOO_LARGE } from "./reading.js";
import type { Draft } from "./store.js";

const MAX_SIDE = 64;

export function readShape(): GenerateOptions {
  const [size, colors] = ["size", "colors"].map((id) => byId<HTMLInputElement>(id).value.trim());
  const [, height, width = height] = /^(\d+)(?:\s*[x×*, ]\s*(\d+))?$/i.exec(size) ?? [];
  if (size && !(Math.max(Number(height), Number(width)) <= MAX_SIDE))
    throw new Error(`Size: expected a side or rows × columns, such as 10 or 9x7, up to ${MAX_SIDE}`);
  return { size: size ? [Number(height), Number(width)] : undefined, colors: colors ? Number(colors) : undefined };
}

export function generatePuzzle(draft: Draft): string {
  const game = GAMES[draft.game];
  const options = { ...readShape(), turns: readSettings(draft).turns };
  const text = game.format(
    game.generate(
      game.flags.some(({ name, commands }) => name === "turns" && commands.includes("generate"))
        ? options
        : readShape(),
    ),
  );
  if (text.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  return text;
}
