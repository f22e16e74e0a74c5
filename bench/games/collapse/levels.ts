import type { CollapsePuzzle } from "../../../src/collapse/puzzle.js";
import { generateLevel } from "../../../src/levels/generate.js";
import type { GenerateLevelOptions } from "../../../src/levels/options.js";
import { rateLevel } from "../../../src/levels/rate.js";
import type { Answer, Race } from "../../measure.js";
import { type Entrant, REFERENCE, RIVAL, race, type Settings, type Suite, without } from "../../suite.js";
import { playCasually } from "./rival.js";

const GAMES = 1000;
const PACK = 30;

const BLAST: GenerateLevelOptions = {
  rules: { collect: { R: 30, B: 25 }, stone: "X" },
  size: 9,
  colors: 4,
  stones: 6,
  refill: true,
};

const KINDS: Record<string, GenerateLevelOptions> = {
  "9×9, collect, stones, refill": { ...BLAST, turns: 20 },
  "9×9, target, refill": { rules: { points: "n^2", target: 600 }, size: 9, colors: 4, refill: true, turns: 20 },
  "samegame, 15×15": { rules: "samegame" },
};

/** Both play the same games, so these must agree. */
function answerOf(wins: number, lowest: number, highest: number): Answer {
  return { score: wins + GAMES * (highest - lowest) };
}

function onEngine(engine: "wasm" | "reference"): Entrant<CollapsePuzzle> {
  return {
    name: engine,
    prepare: (level) => () => {
      const { winRate, percentiles } = rateLevel(level, { games: GAMES, player: "casual", engine });
      return answerOf(Math.round(winRate * GAMES), percentiles[0], percentiles[100]);
    },
  };
}

export function playoutRows({ seed, isQuick }: Settings): Race[] {
  const rival: Entrant<CollapsePuzzle> = {
    name: RIVAL,
    prepare: (level) => () => answerOf(...playCasually(level, GAMES)),
  };
  const levelsOf = (options: GenerateLevelOptions): CollapsePuzzle[] =>
    Array.from(
      { length: isQuick ? 1 : 3 },
      (_, index) => generateLevel({ ...options, seed: `${seed} ${index}` }).level,
    );
  return Object.entries(KINDS).map(([name, options]) =>
    race(name, () => levelsOf(options), [onEngine("wasm"), rival, onEngine(REFERENCE)]),
  );
}

export function levelSuites(settings: Settings): Suite[] {
  const { seed, isQuick } = settings;
  const count = isQuick ? 2 : PACK;
  const makePack = (): Answer => {
    const pack = Array.from({ length: count }, (_, index) =>
      generateLevel({ ...BLAST, winRate: 0.9 - (0.8 * index) / (count - 1), seed: `${seed} ${index}` }),
    );
    return { score: pack.length };
  };
  return [
    {
      name: "playouts",
      hasRival: true,
      title: `Levels: ${GAMES} games of a casual player`,
      legend: "Both play the same games. Only wasm's time has the check of the level and the replays on the reference.",
      rows: playoutRows(settings).map((row) => without(REFERENCE, row)),
    },
    {
      name: "level-pack",
      title: "Levels: making a pack whose win rates fall from 0.9 to 0.1",
      rows: [race(`${count} levels, 9×9`, () => [seed], [{ name: "wasm", prepare: () => makePack }])],
    },
  ];
}
