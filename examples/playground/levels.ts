// Makes and rates levels, off the page's thread.

import { messageOf } from "../../src/core/errors.js";
import { create } from "../../src/element/dom.js";
import {
  barsOf,
  describeWins,
  type GeneratedLevel,
  type GenerateLevelOptions,
  type LevelRating,
  levelRules,
  PLAYER_NAMES,
  type RateOptions,
} from "../../src/games/levels.js";
import { createPool, type Pool } from "../../src/worker/pool.js";
import { byId, createBar } from "./page.js";
import type { Reading, Settings } from "./reading.js";

const player = byId<HTMLSelectElement>("player");
const status = byId("level-status");

let pool: Pool | undefined;
let running: AbortController | undefined;

export function startLevels(): void {
  player.append(...PLAYER_NAMES.map((name) => create("option", { value: name }, name)));
  player.value = "casual";
}

/** A rating is of one level, and a level is made for one set of rules. */
export function dropLevelWork(): void {
  running?.abort();
  status.textContent = "";
  byId("rating").replaceChildren();
}

/** Undefined if it failed, or was dropped. `shape` throws on a bad field. */
export function makeLevel(
  shape: () => Settings & Pick<GenerateLevelOptions, "size" | "colors">,
): Promise<GeneratedLevel | undefined> {
  const [stones, percent] = ["stones", "win-rate"]
    .map((id) => byId<HTMLInputElement>(id))
    .map(({ value }) => (value ? Number(value) : undefined));
  return run("Making a level…", (signal) => {
    const { size, colors, ...settings } = shape();
    const refill = byId<HTMLInputElement>("refill").checked;
    return (pool as Pool).generateLevel({
      ...optionsOf(settings),
      size,
      colors,
      stones,
      refill,
      winRate: percent && percent / 100,
      signal,
    });
  });
}

export async function rateLevel(read: () => Reading): Promise<void> {
  const rating = await run("Playing 10,000 games…", (signal) => {
    const reading = read();
    return (pool as Pool).rateLevel(reading.puzzle as string, { ...optionsOf(reading), signal });
  });
  if (rating) drawRating(rating);
}

function optionsOf({ game, rules, turns }: Settings): RateOptions {
  return { rules: levelRules(game, rules && JSON.parse(rules)), turns, player: player.value as RateOptions["player"] };
}

async function run<Answer>(doing: string, call: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | undefined> {
  dropLevelWork();
  running = new AbortController();
  const { signal } = running;
  pool ??= createPool({ threads: 1 });
  status.textContent = doing;
  try {
    return await call(signal);
  } catch (error) {
    if (!signal.aborted) status.textContent = `That cannot be done. ${messageOf(error)}`;
    return undefined;
  }
}

function drawRating(rating: LevelRating): void {
  const { title, bars } = barsOf(rating);
  const whole = rating.winsBy ? 1 : Math.max(...bars.map(({ share }) => share));
  status.textContent = describeWins(rating, player.value);
  const drawn = bars.map(({ label, share }) => createBar(label, share / whole, `${Math.round(100 * share)}%`));
  byId("rating").replaceChildren(bars.length > 0 ? create("h3", {}, title) : "", ...drawn);
}
