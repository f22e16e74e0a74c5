// The parts of a board around its tiles: scores above, and buttons and a message below. The message comes last, so that
// the buttons stay put however long it is.

import type { Progress } from "../../src/search/options.js";
import { create } from "./dom.js";
import type { Action } from "./model.js";

const LABELS: Record<Action, string> = {
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  line: "Best line",
  solve: "Solve",
  cancel: "Cancel",
  back: "Back",
  next: "Next",
  resume: "Your game",
  mistake: "Go to that move",
  end: "Back to the end",
};
/** These stand under the message that they belong to. */
const AFTER_MESSAGE: readonly string[] = ["mistake", "end"];
const PRIMARY: readonly string[] = ["solve", "next"];

export type Stat = readonly [name: string, value: string];

/** The buttons that show, and whether each can be pressed. */
export type Actions = Partial<Record<Action, boolean>>;

export class Controls {
  readonly stats: HTMLElement = create("dl", { class: "stats" });
  readonly footer: HTMLElement;
  private readonly message: HTMLElement = create("p", { class: "message" });
  /** For screen readers: what matters, without the chatter of hovering and of progress. */
  private readonly announcement: HTMLElement = create("p", { class: "unseen", role: "status" });
  private readonly progress: HTMLProgressElement = create("progress", { "aria-label": "Search progress", hidden: "" });
  private readonly buttons: Map<Action, HTMLButtonElement> = new Map();
  private lastPressed: Action | undefined;
  private lastAnnounced = "";

  constructor(act: (action: Action) => void) {
    for (const [action, label] of Object.entries(LABELS) as [Action, string][]) {
      const button = create(
        "button",
        { type: "button", part: "button", class: PRIMARY.includes(action) ? "primary" : "" },
        create("span", {}, label),
      );
      button.addEventListener("click", ({ detail: clicks }) => {
        // The second half of a double click may land on a button that has only just appeared.
        if (button.ariaDisabled === "true" || (clicks > 1 && action !== this.lastPressed)) return;
        this.lastPressed = action;
        act(action);
      });
      this.buttons.set(action, button);
    }
    const buttons = (isAfter: boolean): HTMLElement[] =>
      [...this.buttons].flatMap(([action, button]) => (AFTER_MESSAGE.includes(action) === isAfter ? button : []));
    const row = create("div", { class: "buttons" }, ...buttons(false));
    this.footer = create(
      "div",
      { class: "footer" },
      this.progress,
      row,
      this.message,
      this.announcement,
      ...buttons(true),
    );
    this.footer.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** Buttons are never truly disabled, and one that hides hands the focus on, so that the keyboard keeps its place. */
  update(stats: readonly Stat[], actions: Actions): void {
    this.stats.replaceChildren(
      ...stats.map(([name, value]) => create("div", {}, create("dt", {}, name), create("dd", {}, value))),
    );
    const focused = [...this.buttons.values()].find((button) => button.matches(":focus"));
    for (const [action, button] of this.buttons) {
      button.hidden = !(action in actions);
      button.ariaDisabled = String(!actions[action]);
    }
    if (focused?.hidden)
      this.buttons
        .get((["cancel", "next", "end", "solve"] as const).find((action) => action in actions) ?? "solve")
        ?.focus();
  }

  say(text: string): void {
    this.message.textContent = text;
  }

  /** The same words are read out again only if something new has happened. */
  announce(text: string, isNews: boolean): void {
    if (isNews || text !== this.lastAnnounced) this.announcement.textContent = text;
    this.lastAnnounced = text;
  }

  announcePreview(text: string): void {
    this.announcement.textContent = text;
  }

  showProgress(isSearching: boolean, { elapsedMs = 0, remainingMs = null }: Partial<Progress> = {}): void {
    this.progress.hidden = !isSearching;
    if (remainingMs === null) this.progress.removeAttribute("value");
    else this.progress.value = elapsedMs / Math.max(1, elapsedMs + remainingMs);
  }
}
