// The record of what the editor holds and has held. Every change goes through it, so that none loses the user's text.

import { type Draft, newestOf } from "./store.js";

const MAX_STEPS = 200;
/** Keys with no longer gap between them are undone together. */
const BURST_MS = 700;

export class Drafts {
  current: Draft;
  private past: Draft[];
  private future: Draft[] = [];
  private typedAt = Number.NEGATIVE_INFINITY;

  /** Oldest first, as `saved` gives them. */
  constructor(drafts: readonly Draft[]) {
    this.past = drafts.slice(0, -1);
    this.current = drafts[drafts.length - 1];
  }

  get saved(): Draft[] {
    return [...newestOf(this.replaced), this.current];
  }

  /** The user's earlier texts, each as it last was, oldest first. */
  get replaced(): Draft[] {
    const { current } = this;
    const own = [...this.past, ...this.future.toReversed()].filter(({ isOwn, text }) => isOwn && text.trim());
    const lastOfFamily = new Map(own.map((each) => [each.family, each]));
    return [...lastOfFamily.values()].filter(
      ({ family, text, fields }) =>
        family !== current.family &&
        (text !== current.text || JSON.stringify(fields) !== JSON.stringify(current.fields)),
    );
  }

  /** Another text takes this one's place. */
  replace(draft: Omit<Draft, "family">): void {
    this.push({ ...draft, family: Math.random() });
  }

  edit(changes: Partial<Draft>): void {
    this.push({ ...this.current, ...changes });
  }

  /** An edit by one key. */
  type(changes: Partial<Draft>): void {
    if (performance.now() - this.typedAt < BURST_MS) this.current = { ...this.current, ...changes };
    else this.edit(changes);
    this.typedAt = performance.now();
  }

  /** The text that is left goes to the far end, so that doing this again and again shows each in turn. */
  bringBack(): void {
    const [wanted, left] = [this.replaced.at(-1), this.current];
    if (!wanted) return;
    this.push(wanted);
    this.past.unshift(left);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.current);
    this.current = draft;
    this.typedAt = Number.NEGATIVE_INFINITY;
  }

  private push(draft: Draft): void {
    // Edits that were undone are given up, but not a whole text.
    this.past.push(...this.replaced.filter((each) => this.future.includes(each)), this.current);
    this.current = draft;
    this.future = [];
    this.typedAt = Number.NEGATIVE_INFINITY;
    if (this.past.length <= MAX_STEPS) return;
    const kept = new Set(this.saved);
    this.past = this.past.filter((each, index) => index >= MAX_STEPS / 2 || kept.has(each));
  }
}
