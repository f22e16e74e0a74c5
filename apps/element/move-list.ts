// The best line as a list, for a player who follows it on another screen.

import type { Step } from "../games/steps.js";
import { create } from "./dom.js";

export class MoveList {
  readonly element: HTMLElement;
  private readonly title: HTMLElement = create("p");
  private readonly list: HTMLOListElement = create("ol", { "aria-label": "The moves of the best line" });
  private readonly copyButton: HTMLElement = create("button", { type: "button", part: "button" });
  private readonly goTo: (turn: number) => void;
  private steps: readonly Step[] | undefined;

  constructor(goTo: (turn: number) => void) {
    this.goTo = goTo;
    this.copyButton.addEventListener("click", () => this.copy());
    this.element = create("div", { class: "line", hidden: "" }, this.title, this.copyButton, this.list);
  }

  /** `turn` is the move that comes next. */
  show(title: string, steps: readonly Step[], turn: number, describe: (step: Step) => string): void {
    const { list } = this;
    this.element.hidden = false;
    this.title.textContent = title;
    this.copyButton.textContent = "Copy";
    if (steps !== this.steps)
      list.replaceChildren(...steps.map((step, index) => this.itemFor(`${index + 1}. ${describe(step)}`, index)));
    this.steps = steps;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[turn] as HTMLElement | undefined;
    current?.setAttribute("aria-current", "step");
    // Only the list scrolls, and only if it must. `scrollIntoView` would move the page too.
    if (!current) return;
    const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(current.offsetTop, Math.max(lowest, list.scrollTop));
  }

  hide(): void {
    this.element.hidden = true;
  }

  private itemFor(text: string, turn: number): HTMLElement {
    const button = create("button", { type: "button" }, text);
    button.addEventListener("click", () => this.goTo(turn));
    return create("li", {}, button);
  }

  /** A page may forbid the clipboard. The list is then selected, for the reader to copy. */
  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(
        [this.title, ...this.list.children].map((line) => `${line.textContent}\n`).join(""),
      );
      this.copyButton.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(this.list);
      this.copyButton.textContent = "Selected";
    }
  }
}
