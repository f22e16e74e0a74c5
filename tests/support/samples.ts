import { GAMES } from "../../apps/games/index.js";

const samples = import.meta.glob("../games/*/samples.ts", { eager: true });

/** A family's folder has the name of its game for any rules. */
export const folderOf = (name) => (name === "friends4" ? "cascade" : (GAMES[name].family?.openGame ?? name));

export const FOLDERS = Object.keys(GAMES).filter((name) => folderOf(name) === name);

export function samplesOf(name) {
  const { smallCase, longCase } = samples[`../games/${folderOf(name)}/samples.ts`];
  return { smallCase: (random) => smallCase(random, name), longCase };
}
