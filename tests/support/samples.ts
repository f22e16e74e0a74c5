import { GAMES } from "../../src/games/index.js";

const samples = import.meta.glob("../games/*/samples.ts", { eager: true });

/** Entries of the table that share a kernel are variants of one game, whose folder has the kernel's name. */
export const folderOf = (name) => GAMES[name].kernel.name;

export const FOLDERS = Object.keys(GAMES).filter((name) => folderOf(name) === name);

export function samplesOf(name) {
  const { smallCase, longCase } = samples[`../games/${folderOf(name)}/samples.ts`];
  return { smallCase: (random) => smallCase(random, name), longCase };
}
