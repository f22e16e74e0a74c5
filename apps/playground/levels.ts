// Makes and rates levels, off the page's thread.

import { seedOfText } from "../../src/core/random.js";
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
import { readShape } from "./generator.js";
import { markField } from "./labels.js";
import { byId, createBar } from "./page.js";
import { readDraft, readSettings, type Settings, turnsOf } from "./reading.js";
import { type Draft, type Stored, store } from "./store.js";

/** A rating as it is drawn. */
interface Chart {
  /** A hash of the level that it is of. */
  level: number;
  wins: string;
  title: string;
  bars: [label: string, width: number, figure: string][];
}

const player = byId<HTMLSelectElement>("player");
const status = byId("level-status");
const panel = byId<HTMLDetailsElement>("levels");
const inputs = [...document.querySelectorAll<HTMLInputElement>("#generator [data-option], #level-form [data-option]")];

let workers: Pool | undefined;
let running: AbortController | undefined;
let level: number | undefined;
let chart: Chart | undefined;

export function startLevels(): void {
  player.append(
    ...PLAYER_NAMES.map((name) => create("option", { value: name, ...(name === "planner" && { selected: "" }) }, name)),
  );
  const storeForm = (): void => {
    const values = inputs.map(({ id, type, checked, value }) => [id, type === "checkbox" ? checked : value]);
    store({ form: { ...Object.fromEntries(values), isOpen: panel.open } });
  };
  for (const input of inputs) input.addEventListener("input", storeForm);
  panel.addEventListener("toggle", storeForm);
}

export function restoreLevels(stored: Stored): void {
  const form = Object(stored.form);
  for (const input of inputs.filter(({ id }) => id in form))
    Object.assign(input, { [input.type === "checkbox" ? "checked" : "value"]: form[input.id] });
  panel.open = form.isOpen ?? panel.open;
  const { bars } = Object(stored.chart);
  chart = Array.isArray(bars) && bars.every(Array.isArray) ? (stored.chart as Chart) : undefined;
  level = undefined;
}

/** A rating is of one level, and a level is made for one set of rules. So another draft ends that work, and hides its chart. */
export function followDraft(draft: Draft): void {
  const hash = seedOfText(JSON.stringify([draft.game, draft.text, turnsOf(draft), draft.fields]));
  if (hash === level) return;
  level = hash;
  running?.abort();
  drawChart(chart?.level === level ? chart : undefined);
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
  const options = optionsOf(readDraft(draft));
  const rating = await run("Playing 10,000 games…", (pool, signal) =>
    pool.rateLevel(draft.text, { ...options, signal }),
  );
  if (!rating) return;
  chart = chartOf(rating, options.player as string);
  store({ chart });
  drawChart(chart);
}

function optionsOf({ game, rules, turns }: Settings): RateOptions {
  return { rules: levelRules(game, rules && JSON.parse(rules)), turns, player: player.value as RateOptions["player"] };
}

async function run<Answer>(
  doing: string,
  call: (pool: Pool, signal: AbortSignal) => Promise<Answer>,
): Promise<Answer | undefined> {
  running?.abort();
  drawChart(undefined);
  running = new AbortController();
  const { signal } = running;
  workers ??= createPool({ threads: 1 });
  panel.open = true;
  status.textContent = doing;
  try {
    return await call(workers, signal);
  } catch (error) {
    if (!signal.aborted) status.textContent = `That cannot be done. ${markField(error)}`;
    return undefined;
  }
}

function chartOf(rating: LevelRating, playerName: string): Chart {
  const { title, bars } = barsOf(rating);
  const whole = rating.winsBy ? 1 : Math.max(...bars.map(({ share }) => share));
  return {
    level: level as number,
    wins: describeWins(rating, playerName),
    title,
    bars: bars.map(({ label, share }) => [label, share / whole, `${Math.round(100 * share)}%`]),
  };
}

function drawChart({ wins = "", title = "", bars = [] }: Partial<Chart> = {}): void {
  status.textContent = wins;
  byId("rating").replaceChildren(
    bars.length > 0 ? create("h3", {}, title) : "",
    ...bars.map((bar) => createBar(...bar)),
  );
}
