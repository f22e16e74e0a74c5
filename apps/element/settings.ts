// From what a page says of a board, in its attributes and its text, to what its game takes.

import { badArgument } from "../../src/core/arguments.js";
import { errorIn, messageOf, type TilefallError } from "../../src/core/errors.js";
import type { EngineOptions } from "../../src/core/types.js";
import type { Family } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";

const BLOCKS = /^(P|DIV|PRE|LI|TR|H[1-6]|BLOCKQUOTE|SECTION|ARTICLE|FIGURE|D[DT])$/;

const CELLS = /^T[DH]$/;

/** They hold no text of their own, only the layout of the source. */
const TABLE_PARTS = /^T(ABLE|HEAD|BODY|FOOT|R)$/;

const UNSEEN = /^(NOSCRIPT|STYLE)$/;

/** A setting that is blank is not given. A game that has no turns ignores them. */
export function optionsFor(name: GameName, turnsText: string, rulesText: string): EngineOptions {
  const game = GAMES[name];
  const rules = readRules(game.family, rulesText);
  if (!game.family && rules !== undefined && rules !== name)
    throw badArgument("rules", `none, since ${name} has its own`, rules);
  const hasTurns = game.kind === "search" && turnsText !== "";
  return game.checkOptions({ ...(hasTurns && { turns: numberIn(turnsText) }), ...(game.family && { rules }) });
}

/** A preset's name, or JSON. */
export function readRules(family: Family | undefined, text: string): unknown {
  if (/^\s*[\w-]*\s*$/.test(text)) return text.trim() || undefined;
  try {
    return (family?.parseRules ?? JSON.parse)(text);
  } catch (error) {
    // Its line and column are in the rules, and must not pass for a place in the puzzle.
    const { path, problem } = error as TilefallError;
    throw errorIn("bad-argument", path ?? ["rules"], path && problem ? problem : messageOf(error));
  }
}

/** Why this text is no time limit, if it is not. */
export function faultInTimeLimit(text: string): string | undefined {
  return Number(text) >= 0 ? undefined : badArgument("time-limit", "a number of seconds", text).message;
}

/** Text that is no number stays as it is, for an error to quote. */
export function numberIn(text: string): number | string {
  return Number.isNaN(Number(text)) ? text : Number(text);
}

/** An element's text, in the lines in which it would show. Blog editors turn line ends into <br> and blocks. */
export function textOf(root: Node): string {
  let text = "";
  let isLineEmpty = true;
  const write = (part: string): void => {
    text += part;
    if (part) isLineEmpty = part.endsWith("\n");
  };
  const visit = (node: Node): void => {
    const isBlock = BLOCKS.test(node.nodeName);
    if (UNSEEN.test(node.nodeName)) return;
    if (node.nodeName === "BR" || (isBlock && !isLineEmpty)) write("\n");
    if (CELLS.test(node.nodeName)) write((isLineEmpty ? "" : " ") + textOf(node).trim());
    else if (node.nodeType !== Node.TEXT_NODE) node.childNodes.forEach(visit);
    else if (!TABLE_PARTS.test(node.parentNode?.nodeName ?? "")) write(node.textContent ?? "");
    if (isBlock && !isLineEmpty) write("\n");
  };
  root.childNodes.forEach(visit);
  return text;
}
