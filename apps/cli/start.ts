#!/usr/bin/env node
// For a judge's input, most of a run is Node parsing code. So the command is built in parts, each of which is all of
// main.ts less what some runs cannot reach, and this picks the smallest that will do. scripts/build-command.js has the parts.

/** Set by the build: the part for a plain solve of each game. */
declare const PART_BY_GAME: Record<string, string>;

const [command, game, ...rest] = process.argv.slice(2);
const isPlain = rest.every((arg) => !arg.startsWith("-") || arg === "--json");
const isPlainSolve = command === "solve" && isPlain && Object.hasOwn(PART_BY_GAME, game);
module.require(`./cli/${isPlainSolve ? PART_BY_GAME[game] : command === "stress" ? "stress" : "main"}.cjs`);
