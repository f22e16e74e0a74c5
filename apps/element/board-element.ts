// The element's outside: attributes, properties and its life in a page.

import { isRecord } from "../../src/core/arguments.js";
import { messageOf } from "../../src/core/errors.js";
import { seedOfText } from "../../src/core/random.js";
import type { EngineOptions } from "../../src/core/types.js";
import { puzzleOf, type SearchGame } from "../games/game.js";
import { checkGameName, DEFAULT_GAME, GAMES, type GameName, type InputOf, type LevelRules } from "../games/index.js";
import { type BoardEvents, type BoardState, copyOf, NO_STATE, Outbox, type SolveDetail } from "./events.js";
import { Model, type News } from "./model.js";
import { Panel } from "./panel.js";
import { partsOf, readSaved, restore, save } from "./saved.js";
import { faultInTimeLimit, optionsFor, readRules, textOf } from "./settings.js";
import { styleSheetFor } from "./styles.js";

const DEFAULT_TIME_LIMIT_SECONDS = 10;
const PROPERTIES = ["game", "turns", "rules", "timeLimit", "puzzle", "saved"] as const;

type Events = HTMLElementEventMap & BoardEvents;

type Listening<Options> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | Options,
) => void;

const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class TilefallBoard extends Base {
  static readonly observedAttributes: readonly string[] = ["game", "turns", "rules", "time-limit"];

  declare addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
  declare removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];

  readonly #root: ShadowRoot = this.attachShadow({ mode: "open" });
  /** The parser may connect an element before it has read its text, and a page may change that later. */
  readonly #observer: MutationObserver = new MutationObserver(() => this.#puzzle === undefined && this.#invalidate());
  readonly #panel: Panel = new Panel();
  readonly #outbox: Outbox = new Outbox(this, () => ({
    state: this.#currentState(),
    parts: [this.#laterPuzzles || undefined, ...(this.#model ? partsOf(this.#model) : [])],
  }));
  #puzzle: InputOf<GameName> | undefined;
  #model: Model | undefined;
  /** What the model was made from. A framework may set an equal puzzle at each render, and the game must go on. */
  #source = "";
  #isStale = true;
  /** How many have replaced the first. */
  #laterPuzzles = 0;
  #toRestore: object | string | undefined;
  #faultInSaved: string | undefined;

  constructor() {
    super();
    this.#root.append(this.#panel.element);
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get game(): GameName {
    return (this.getAttribute("game") ?? DEFAULT_GAME) as GameName;
  }

  set game(name: GameName | undefined) {
    this.#reflect("game", name);
  }

  /** Left out, it reads as the game's own limit or `Infinity`, and a puzzle may hold another. A game that has no turns ignores it. */
  get turns(): number {
    const game = GAMES[this.game];
    const { defaultTurns } = (game?.kind === "search" ? game : GAMES[DEFAULT_GAME]) as SearchGame;
    return Number(this.#text("turns") || defaultTurns);
  }

  set turns(count: number | undefined) {
    this.#reflect("turns", count);
  }

  /** A preset's name or an object, for the game that takes rules. The attribute holds the name, or JSON. */
  get rules(): LevelRules | string | undefined {
    const text = this.#text("rules");
    try {
      return readRules(GAMES[this.game]?.family, text) as LevelRules;
    } catch {
      return text;
    }
  }

  set rules(rules: LevelRules | string | undefined) {
    // JSON would drop a function in silence. As text, it is refused by name.
    const keep = (_key: string, value: unknown): unknown => (typeof value === "function" ? String(value) : value);
    this.#reflect("rules", rules && typeof rules === "object" ? JSON.stringify(rules, keep) : rules);
  }

  /** In seconds, for a search that is too large to prove; the attribute is `time-limit`. */
  get timeLimit(): number {
    return Number(this.#text("time-limit") || DEFAULT_TIME_LIMIT_SECONDS);
  }

  set timeLimit(seconds: number | undefined) {
    this.#reflect("time-limit", seconds);
  }

  /** Whatever the game's solve call takes. Until it is set, the element's text. */
  get puzzle(): InputOf<GameName> {
    return this.#puzzle ?? textOf(this);
  }

  set puzzle(puzzle: InputOf<GameName> | undefined) {
    this.#puzzle = puzzle ?? undefined;
    this.#invalidate();
  }

  /** A copy. */
  get state(): BoardState {
    return copyOf(this.#currentState());
  }

  /** The moves played, the best line and the place in it, as JSON to keep. Setting it, or its text, brings them back on the same puzzle. */
  get saved(): object | undefined {
    this.#currentState();
    return this.#model ? copyOf(save(this.#model, seedOfText(this.#source))) : (this.#toRestore as object | undefined);
  }

  set saved(game: object | string | null | undefined) {
    this.#toRestore = game ?? undefined;
    queueMicrotask(() => this.#isStale || this.#restore());
  }

  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (view) this.#root.adoptedStyleSheets = [styleSheetFor(view)];
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    queueMicrotask(() => this.#followPage());
  }

  /** An element that is only being moved is back before the microtask runs. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.#followPage());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === "time-limit") this.#warn();
    else if (before !== after) this.#invalidate();
  }

  #reflect(attribute: string, value: string | number | undefined): void {
    if (value === undefined || value === null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }

  /** Changes that come together, such as a game and its puzzle, are drawn once. */
  #invalidate(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#refresh());
  }

  #followPage(): void {
    this.#refresh();
    this.#model?.setPaused(!this.isConnected);
  }

  #currentState(): BoardState {
    if (this.#observer.takeRecords().length > 0 && this.#puzzle === undefined) this.#isStale = true;
    this.#refresh();
    const model = this.#model;
    if (!model) return NO_STATE;
    return { score: model.score, turn: model.timeline.turn, result: (model.lines.best as SolveDetail) ?? null };
  }

  /** A board that has never been in a page shows nothing. */
  #refresh(): void {
    if (!this.#isStale || !(this.isConnected || this.#model)) return;
    this.#isStale = false;
    const { puzzle } = this;
    let subject = "This board is set up wrongly";
    try {
      const game = checkGameName(this.game);
      const options = optionsFor(game, this.#text("turns"), this.#text("rules"));
      subject = "This puzzle cannot be read";
      if (typeof puzzle === "string" && puzzle.trim() === "") this.#showNotice("No puzzle yet.", false);
      else this.#showPuzzle(game, puzzleOf(GAMES[game], puzzle, options), options);
    } catch (error) {
      this.#showNotice(`${subject}: ${messageOf(error)}`, true);
    }
  }

  #showNotice(text: string, isError: boolean): void {
    this.#replaceModel(undefined);
    this.#panel.showNotice(text, isError);
  }

  #showPuzzle(game: GameName, puzzle: unknown, options: EngineOptions): void {
    // Keys are sorted, since equal rules may have them in any order.
    const source = JSON.stringify([game, puzzle, options], (_, value) =>
      isRecord(value)
        ? Object.entries(value)
            .filter(([, part]) => part !== undefined)
            .sort(([a], [b]) => (a < b ? -1 : 1))
        : value,
    );
    if (!this.#model || source !== this.#source) {
      const model: Model = new Model(
        { game, input: puzzle, options },
        {
          timeLimitMs: () => 1000 * (this.timeLimit >= 0 ? this.timeLimit : DEFAULT_TIME_LIMIT_SECONDS),
          onChange: (news) => model === this.#model && this.#onChange(model, news),
        },
      );
      this.#source = source;
      this.#replaceModel(model);
      this.#panel.showModel(model);
      model.setPaused(!this.isConnected);
    }
    this.#warn();
    this.#restore();
  }

  /** A game that was saved from another puzzle is passed over. A damaged one leaves the board as it was. */
  #restore(): void {
    const [model, given] = [this.#model, this.#toRestore];
    if (!model || given === undefined) return;
    this.#toRestore = undefined;
    this.#faultInSaved = undefined;
    try {
      const saved = given && readSaved(given);
      const own = save(model, seedOfText(this.#source));
      // A framework may hand back what it has just read, and that must not be another change.
      if (saved && saved.puzzle === own.puzzle && JSON.stringify(saved) !== JSON.stringify(own)) restore(model, saved);
    } catch (error) {
      this.#faultInSaved = `The saved game cannot be restored: ${error instanceof TypeError ? "a part of it is missing" : messageOf(error)}`;
    }
    this.#warn();
  }

  #warn(): void {
    const fault = this.#model?.game.kind === "search" ? faultInTimeLimit(this.#text("time-limit")) : undefined;
    this.#panel.warn(fault ? `${fault}. Solve takes ${DEFAULT_TIME_LIMIT_SECONDS} instead.` : this.#faultInSaved);
  }

  #replaceModel(model: Model | undefined): void {
    const old = this.#model;
    this.#model = model;
    this.#faultInSaved = undefined;
    if (old) this.#laterPuzzles++;
    old?.setPaused(true);
    this.#outbox.beginPuzzle();
  }

  #onChange({ timeline, lines, score }: Model, news: News | undefined): void {
    this.#panel.draw(news);
    if (news?.kind === "move")
      this.#outbox.send(["move", { move: news.step.move, score, turn: timeline.turn, by: news.by }]);
    else this.#outbox.send(news?.kind === "solved" ? ["solve", lines.best as SolveDetail] : undefined);
  }

  #text(attribute: string): string {
    return this.getAttribute(attribute)?.trim() ?? "";
  }
}
