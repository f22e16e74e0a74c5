// The card: it draws a model, and passes on what the reader does.

import { tileOf } from "../../src/core/tiles.js";
import type { Color } from "../../src/core/types.js";
import { describeStep, goalAt, type Scene, type Step } from "../games/steps.js";
import { Controls } from "./controls.js";
import { create, createTile, setVariables } from "./dom.js";
import { Grid } from "./grid.js";
import { canDraw, type Model, type News } from "./model.js";
import { actionsOf, describeBest, isSearching, messageOn, placeOf, progressOf, statsOf } from "./report.js";

export class Panel {
  private readonly card: HTMLElement = create("div", { class: "card", part: "card", tabindex: "-1" });
  readonly element: HTMLElement = create("div", { class: "frame", lang: "en" }, this.card);
  private readonly controls: Controls = new Controls((action) => this.model?.act(action));
  private readonly warning: HTMLElement = create("p", { class: "error", role: "alert" });
  private readonly stageArea: HTMLElement = create("div");
  private readonly wanted: HTMLElement = create("ul", { class: "wanted", "aria-label": "Still to collect" });
  private readonly moveList: MoveList = new MoveList((turn) => this.model?.goTo(turn));
  private model: Model | undefined;
  private grid: Grid | undefined;
  private drawnScene: Scene | undefined;

  /** In place of a board. */
  showNotice(text: string, isError: boolean): void {
    const hadFocus = this.card.matches(":focus-within");
    this.model = undefined;
    this.card.replaceChildren(create("p", isError ? { class: "error", role: "alert" } : { class: "notice" }, text));
    if (hadFocus) this.card.focus({ preventScroll: true });
  }

  /** The buttons stay, and the new tiles take the focus from the old, so that the keyboard keeps its place. */
  showModel(model: Model): void {
    const { card, controls, stageArea } = this;
    const { start, game } = model;
    const hadFocus = card.matches(":focus") || stageArea.matches(":focus-within");
    const cursor = this.grid?.cursor;
    if (!this.model)
      card.replaceChildren(controls.stats, this.wanted, stageArea, controls.footer, this.moveList.element);
    this.model = model;
    this.drawnScene = undefined;
    this.grid = canDraw(start)
      ? new Grid(game.title, start.board, model.lookOf, {
          onPoint: () => this.drawPreview(true),
          onChoose: (cell) => model.choose(cell),
          onSwap: game.kind === "search" && game.movesInPairs ? (choice) => model.play(choice) : undefined,
        })
      : undefined;
    stageArea.replaceChildren(
      this.grid?.element ?? create("p", { class: "notice" }, "This board is too large to draw."),
    );
    setVariables(card, { columns: start.board.columns.length, collects: Number(Boolean(model.goal.wanted)) });
    this.draw();
    const entry = this.grid?.moveCursor(cursor ?? { row: 0, col: 0 }) ?? card;
    if (hadFocus) entry.focus({ preventScroll: true });
  }

  /** Above a board that still works. */
  warn(text: string | undefined): void {
    if (!text) this.warning.remove();
    else if (this.model) {
      this.warning.textContent = text;
      this.card.prepend(this.warning);
    }
  }

  /** `news` is what has just happened. */
  draw(news?: News): void {
    const { model, grid, controls } = this;
    if (!model) return;
    const { scene } = model.timeline;
    if (scene !== this.drawnScene) grid?.show(scene, news?.kind === "move" ? news.step : undefined);
    this.drawnScene = scene;
    if (news?.kind === "hint" && news.step) grid?.moveCursor(news.step.move.cells[0]);
    if (news?.kind === "refused" && news.choice.to) grid?.motion.bounce(news.choice, news.choice.to);
    // The preview would hide what the reader has just asked for.
    if (news && ["hint", "mistake", "cancelled", "failure"].includes(news.kind)) grid?.stopPointing();
    controls.update(statsOf(model), actionsOf(model));
    controls.showProgress(model.search !== undefined, model.search?.progress);
    controls.announce(messageOn(model), news !== undefined);
    this.drawWanted(model);
    const { shown, game } = model;
    if (shown && game.kind === "search")
      this.moveList.show(describeBest(model), shown.steps, shown.turn, (step) => placeOf(model, step));
    else this.moveList.hide();
    this.drawPreview(false);
  }

  private drawWanted({ game, timeline, lookOf }: Model): void {
    const items = Object.entries(goalAt(game, timeline.scene).wanted ?? {}).map(([color, tiles]) => {
      const look = lookOf(tileOf(color) as Color);
      const icon = create("span", { class: "cell", role: "img", "aria-label": look.name }, createTile(look));
      return create("li", {}, icon, tiles > 0 ? String(tiles) : "✓");
    });
    this.wanted.hidden = items.length === 0;
    this.wanted.replaceChildren(...items);
  }

  private drawPreview(isAnnounced: boolean): void {
    const { model, grid, controls } = this;
    if (!model) return;
    const { shown, news } = model;
    const step = !shown && grid?.pointed ? model.stepAt(grid.pointed) : undefined;
    const marked =
      shown?.upcoming ?? step ?? (news?.kind === "mistake" ? (news.better ?? news.played) : model.hint?.step);
    grid?.mark(marked, model.goal.gaugeOf ? "" : `+${marked?.move.score}`, model.picked);
    controls.say(isSearching(model) ? progressOf(model) : step ? describeStep(step) : messageOn(model));
    if (step && isAnnounced) controls.announcePreview(describeStep(step));
  }
}

/** The best line as a list, for a player who follows it on another screen. */
class MoveList {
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
