// Makes and rates levels, off the page's thread.

import { messageOf } from "../../src/core/errors.js";
import { create } from "../element/dom.js";
import {
  barsOf,
  describeWins,
  type GeneratedLevel,
  type LevelRating,
  levelRules,
  PLAYER_NAMES,
  type RateOptions,
} from "../games/levels.js";
import { createPool, type Pool } from "../pool/index.js";
import type { Draft } from "./drafts.js";
import { readShape } from "./generator.js";
import { byId, createBar } from "./page.js";
import { readDraft, readSettings, type Settings } from "./reading.js";

const player = byId<HTMLSelectElement>("player");
const status = byId("level-status");

let workers: Pool | undefined;
let running: AbortController | undefined;

export function startLevels(): void {
  player.append(...PLAYER_NAMES.map((name) => create("option", { value: name }, name)));
  player.value = "planner";
}

/** A rating is of one level, and a level is made for one set of rules. */
export function dropLevelWork(): void {
  running?.abort();
  status.textContent = "";
  byId("rating").replaceChildren();
}

/** Undefined if it failed, or was dropped. */
export function makeLevel(draft: Draft): Promise<GeneratedLevel | undefined> {
  const [stones, percent] = ["stones", "win-rate"]
    .map((id) => byId<HTMLInputElement>(id).value)
    .map((value) => (value ? Number(value) : undefined));
  const own = { stones, winRate: percent && percent / 100, refill: byId<HTMLInputElement>("refill").checked };
  // For a win rate, any turns but the user's own are chosen anew.
  const asked = percent === undefined ? draft : { ...draft, borrowedTurns: undefined };
  return run("Making a level…", (pool, signal) =>
    pool.generateLevel({ ...optionsOf(readSettings(asked)), ...readShape(), ...own, signal }),
  );
}

export async function rateLevel(draft: Draft): Promise<void> {
  const rating = await run("Playing 10,000 games…", (pool, signal) =>
    pool.rateLevel(draft.text, { ...optionsOf(readDraft(draft)), signal }),
  );
  if (rating) drawRating(rating);
}

function optionsOf({ game, rules, turns }: Settings): RateOptions {
  return { rules: levelRules(game, rules && JSON.parse(rules)), turns, player: player.value as RateOptions["player"] };
}

async function run<Answer>(
  doing: string,
  call: (pool: Pool, signal: AbortSignal) => Promise<Answer>,
): Promise<Answer | undefined> {
  dropLevelWork();
  running = new AbortController();
  const { signal } = running;
  workers ??= createPool({ threads: 1 });
  byId<HTMLDetailsElement>("levels").open = true;
  status.textContent = doing;
  try {
    return await call(workers, signal);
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
