// The flags that games bring with them.

import { existsSync } from "node:fs";
import { TilefallError } from "../../src/core/errors.js";
import type { Family, Flag, Game } from "../games/game.js";
import type { GameName } from "../games/index.js";
import { GAME_NAMES, GAMES } from "../games/index.js";
import type { FlagTypes } from "../terminal/flags.js";
import { integerFlag, secondsFlag, unknownName, usage } from "../terminal/flags.js";
import { readInput } from "../terminal/input.js";
import { parseMoves } from "./moves.js";

type Subcommand = Flag["commands"][number];

interface Reader {
  placeholder: string;
  read(name: string, text: string, game: Game): unknown;
}

const READERS: Record<Flag["value"], Reader> = {
  none: { placeholder: "", read: () => true },
  moves: { placeholder: '"ROW,COL ..."', read: parseMoves },
  count: { placeholder: "K", read: (name, text) => integerFlag(name, text, 0) },
  seconds: { placeholder: "SECONDS", read: secondsFlag },
  rules: { placeholder: "NAME|FILE", read: (name, text, { family }) => readRules(family as Family, name, text) },
};

/** Those of every game, so that one which is given to the wrong game can be named as such. */
export function gameFlagTypes(command: Subcommand): FlagTypes {
  return Object.fromEntries(
    GAME_NAMES.flatMap((name) => flagsOf(name, command)).map(({ name, value }) => [
      name,
      value === "none" ? "boolean" : "string",
    ]),
  );
}

/** The options that a game's own flags set. */
export function gameOptions(
  game: GameName,
  command: Subcommand,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const name of Object.keys(gameFlagTypes(command)).filter((each) => each in given)) {
    const flag = flagsOf(game, command).find((each) => each.name === name);
    if (!flag) throw usage(`--${name} does not apply to ${game}`);
    options[flag.option] = READERS[flag.value].read(name, String(given[name]), GAMES[game]);
  }
  return options;
}

/** As it is typed, such as "--turns K". */
export function flagUsage({ name, value }: Flag): string {
  return `--${name} ${READERS[value].placeholder}`.trimEnd();
}

function flagsOf(game: GameName, command: Subcommand): Flag[] {
  return GAMES[game].flags.filter(({ commands }) => commands.includes(command));
}

/** JSON may also stand in place of the file's name. */
function readRules({ presets, parseRules }: Family, flag: string, text: string): unknown {
  if (presets.includes(text)) return text;
  if (/^\w*$/.test(text) && !existsSync(text)) throw unknownName(`name or file for --${flag}`, text, presets);
  const isInline = text.trimStart().startsWith("{");
  try {
    return parseRules(isInline ? text : readInput(text));
  } catch (error) {
    if (error instanceof TilefallError) error.message = `--${flag}${isInline ? "" : ` ${text}`}: ${error.message}`;
    throw error;
  }
}
