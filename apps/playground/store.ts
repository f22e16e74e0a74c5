// What the page keeps for its entry in the browser's history, so that Reload, Back and a dropped tab lose nothing. The entry
// holds only a key to local storage, since browsers drop changes to an entry that come too fast.

import type { Draft } from "./drafts.js";

export interface Stored {
  /** Oldest first. */
  drafts?: Draft[];
  /** The time limit that was chosen. */
  time?: string;
  /** What the last few boards have `saved`, by a hash of each. */
  games?: [key: number, saved: object][];
}

const PREFIX = "tilefall ";
const KEPT_MS: number = 30 * 24 * 3600 * 1000;

let stored: Stored = {};
let key = "";

/** Each visit takes a key of its own, since a duplicated tab has the same entry. The key holds the time. */
export function openStore(): Stored {
  stored = {};
  try {
    stored = JSON.parse(localStorage.getItem(String(history.state)) ?? "{}");
    for (const old of ownKeys()) if (Date.now() - Number(old.split(" ")[1]) > KEPT_MS) localStorage.removeItem(old);
  } catch {
    // Storage is blocked, and the page works without it.
  }
  key = `${PREFIX}${Date.now()} ${Math.random()}`;
  history.replaceState(key, "");
  store({});
  return stored;
}

/** Where there is no room, the oldest visits make way. */
export function store(changes: Stored): void {
  const text = JSON.stringify(Object.assign(stored, changes));
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    const oldest = (error as Error).name === "QuotaExceededError" && ownKeys().find((each) => each !== key);
    if (!oldest) return;
    localStorage.removeItem(oldest);
    store({});
  }
}

function ownKeys(): string[] {
  return Object.keys(localStorage)
    .filter((each) => each.startsWith(PREFIX))
    .sort();
}
