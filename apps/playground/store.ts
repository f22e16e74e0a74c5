// What the page keeps for its entry in the browser's history, so that Reload, Back and a dropped tab lose nothing. Each entry has
// a *record* in local storage, so two tabs never write over each other. The entry holds only the record's key, since browsers drop
// changes to an entry that come too fast. Where storage is blocked or full, it holds the record itself.

import { isRecord } from "../../src/core/arguments.js";
import { GAME_NAMES, type GameName } from "../games/index.js";

/** The fields as they were typed, right or wrong. */
export interface Draft {
  game: GameName;
  text: string;
  /** The user's own turns for each game. Blank for the game's limit, or none. */
  turns: Partial<Record<GameName, string>>;
  /** The fields of every family's rules, by name, even those that do not apply. One that is left out has its default. */
  fields: Record<string, string>;
  /** Whether the user typed it, generated it, or opened it from a file or a link. */
  isOwn: boolean;
  /** Whether it is a random board or level, as it was dealt. */
  isGenerated?: boolean;
  /** Drafts that come from one text by edits share this. */
  family: number;
  /** The example that the text is, until it is edited. */
  example?: number;
  /** Turns that came with an example or a made level, and so go with its text. They hide the user's own. */
  borrowedTurns?: Draft["turns"];
}

type StoredGame = [board: number, saved: object, playedAt?: number];

export interface Stored {
  /** Oldest first. None in an entry that is new. */
  drafts: Draft[];
  /** What the boards that were played have `saved`, by a hash of each, oldest first. */
  games: StoredGame[];
  /** The time limit that was chosen. */
  time?: unknown;
  /** The fields that make boards and levels, by their ids. */
  form?: unknown;
  /** The last rating of a level. */
  chart?: unknown;
  /** Whether a tab shows it. A duplicate of that tab has the same key, and must take another. */
  isOpen?: boolean;
  usedAt: number;
}

const PREFIX = "tilefall ";
const KEPT_MS: number = 30 * 24 * 3600 * 1000;
/** For the drafts, and again for the games. A browser gives a site some five million. */
const MOST_CHARACTERS = 600_000;
const MOST_ITEMS = 100;

let stored: Stored = recordOf(undefined);
let key = "";

addEventListener("pagehide", () => store({ isOpen: false }));
addEventListener("pageshow", ({ persisted }) => persisted && store({ isOpen: true }));

/** A new entry inherits the games of all the others, and their drafts as `earlier` ones. */
export function openStore(): Stored & { earlier: Draft[] } {
  if (key) write(key, { ...stored, isOpen: false });
  const records = readRecords();
  const own = records.get(history.state) ?? recordOf(history.state);
  const others = own.drafts.length > 0 ? [] : [...records.values(), stored];
  key = records.has(history.state) && !own.isOpen ? history.state : `${PREFIX}${Date.now()} ${Math.random()}`;
  stored = own;
  store({ isOpen: true, games: latestOf([...others, own].flatMap(({ games }) => games)) });
  // Two visits may have edited one text in two ways, so each way counts as a text of its own.
  const texts = new Map(
    others.flatMap(({ drafts }) => drafts).map((draft) => [JSON.stringify([draft.text, draft.fields]), draft]),
  );
  return { ...stored, earlier: [...texts.values()].map((draft) => ({ ...draft, family: Math.random() })) };
}

export function storedGame(board: number): object | undefined {
  return stored.games.find(([each]) => each === board)?.[1];
}

export function storeGame(board: number, saved: object): void {
  store({ games: latestOf([...stored.games, [board, saved, Date.now()]]) });
}

/** The last game of each board, as far back as there is room. */
function latestOf(games: StoredGame[]): StoredGame[] {
  const newestFirst = games.toSorted(([, , a = 0], [, , b = 0]) => a - b).reverse();
  return newestOf(
    newestFirst.filter(([board], index) => newestFirst.findIndex(([each]) => each === board) === index).reverse(),
  );
}

export function store(changes: Partial<Stored>): void {
  stored = { ...stored, ...changes, usedAt: Date.now() };
  const state = write(key, stored) ? key : stored;
  try {
    if (state !== history.state) history.replaceState(state, "");
  } catch {
    // Safari throws if this comes too often. The next change catches up.
  }
}

/** The end of a list, as far back as there is room to store. */
export function newestOf<Item>(items: readonly Item[]): Item[] {
  let characters = 0;
  const fits = (item: Item): boolean => {
    characters += JSON.stringify(item).length;
    return characters <= MOST_CHARACTERS;
  };
  return items.slice(-MOST_ITEMS).reverse().filter(fits).reverse();
}

/** Where there is no room, the oldest records that no tab shows make way, and come back if that is not enough. */
function write(name: string, record: Stored): boolean {
  try {
    localStorage.setItem(name, JSON.stringify(record));
    return true;
  } catch (error) {
    if ((error as Error).name !== "QuotaExceededError") return false;
    const [oldest] = [...readRecords()].find(([each, { isOpen }]) => each !== name && !isOpen) ?? [];
    if (!oldest) return false;
    const text = localStorage[oldest];
    localStorage.removeItem(oldest);
    if (write(name, record)) return true;
    attempt(() => localStorage.setItem(oldest, text));
    return false;
  }
}

/** By key, oldest first. Those that are too old are deleted. */
function readRecords(): Map<string, Stored> {
  const records: [string, Stored][] = [];
  for (const name of attempt(() => Object.keys(localStorage))?.filter((each) => each.startsWith(PREFIX)) ?? []) {
    const record = recordOf(attempt(() => JSON.parse(localStorage[name])));
    record.usedAt ||= Number(name.split(" ")[1]);
    if (Date.now() - record.usedAt <= KEPT_MS) records.push([name, record]);
    else localStorage.removeItem(name);
  }
  return new Map(records.sort(([, a], [, b]) => a.usedAt - b.usedAt));
}

/** Whatever is sound in a record that may be damaged. */
function recordOf(given: unknown): Stored {
  const { drafts, games, usedAt, ...rest } = isRecord(given) ? given : ({} as Record<string, unknown>);
  return {
    ...rest,
    drafts: [drafts].flat().filter(isDraft),
    games: [games].flat().filter((game): game is StoredGame => Array.isArray(game) && isRecord(game[1])),
    usedAt: Number(usedAt) || 0,
  };
}

function isDraft(given: unknown): given is Draft {
  const { game, text, turns, fields, borrowedTurns = {} } = Object(given);
  const holdsText = (part: unknown): boolean =>
    isRecord(part) && Object.values(part).every((value) => value === undefined || typeof value === "string");
  return GAME_NAMES.includes(game) && typeof text === "string" && [turns, fields, borrowedTurns].every(holdsText);
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
