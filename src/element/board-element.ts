// The element's outside: attributes, properties and its life in a page.

import { messageOf } from "../core/errors.js";
import { puzzleOf, takesOption } from "../games/game.js";
import { checkGameName, DEFAULT_GAME, GAMES, type GameName, type InputOf } from "../games/index.js";
import { create } from "./dom.js";
import type { BoardEvents, Emit } from "./events.js";
import { Panel } from "./panel.js";
import { styleSheetFor } from "./styles.js";

const DEFAULT_TIME_LIMIT_SECONDS = 10;
const PROPERTIES = ["game", "turns", "timeLimit", "puzzle"] as const;

type Events = HTMLElementEventMap & BoardEvents;

type Listening<Options> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | Options,
) => void;

const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class TilefallBoard extends Base {
  static readonly observedAttributes: readonly string[] = ["game", "turns"];

  declare addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
  declare removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];

  readonly #root: ShadowRoot = this.attachShadow({ mode: "open" });
  /** The parser may connect an element before it has read its text, and a page may change that later. */
  readonly #observer: MutationObserver = new MutationObserver(() => this.#puzzle === undefined && this.#invalidate());
  #puzzle: InputOf<GameName> | undefined;
  #panel: Panel | undefined;
  /** What the panel was made from. A framework may set an equal puzzle at each render, and the game must go on. */
  #source = "";
  #isStale = true;

  constructor() {
    super();
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get game(): GameName {
    return (this.getAttribute("game") ?? DEFAULT_GAME) as GameName;
  }

  set game(name: GameName | undefined) {
    this.#reflect("game", name);
  }

  /** Left out, it is the game's own limit, or `Infinity`. A game that has no turns ignores it. */
  get turns(): number {
    const game = GAMES[this.game];
    const { defaultTurns } = game?.flags && takesOption(game, "turns") ? game : GAMES[DEFAULT_GAME];
    return Number(this.getAttribute("turns") || (defaultTurns ?? Number.POSITIVE_INFINITY));
  }

  set turns(count: number | undefined) {
    this.#reflect("turns", count);
  }

  /** In seconds, for a search that is too large to prove; the attribute is `time-limit`. */
  get timeLimit(): number {
    return Number(this.getAttribute("time-limit") || DEFAULT_TIME_LIMIT_SECONDS);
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

  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (view) this.#root.adoptedStyleSheets = [styleSheetFor(view)];
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    queueMicrotask(() => this.#refresh());
  }

  /** An element that is only being moved is back before the microtask runs. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.isConnected || this.#panel?.cancel());
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#invalidate();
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

  #refresh(): void {
    if (!this.#isStale || !this.isConnected) return;
    this.#isStale = false;
    const emit: Emit = (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    try {
      const { game, puzzle, turns } = this;
      if (typeof puzzle === "string" && puzzle.trim() === "") {
        this.#show(create("p", { class: "card notice" }, "No puzzle yet."));
        return;
      }
      const name = checkGameName(game);
      const options = GAMES[name].checkOptions(
        takesOption(GAMES[name], "turns") && this.getAttribute("turns") ? { turns } : {},
      );
      const start = GAMES[name].view.begin(puzzleOf(GAMES[name], puzzle), options);
      const source = JSON.stringify([game, puzzle, turns]);
      if (this.#panel && source === this.#source) return;
      this.#source = source;
      const panel = new Panel(name, start, emit, () => this.timeLimit * 1000);
      this.#show(panel.element, panel);
    } catch (error) {
      this.#show(
        create("p", { class: "card notice error", role: "alert" }, `This puzzle cannot be read: ${messageOf(error)}`),
      );
    }
  }

  #show(content: HTMLElement, panel?: Panel): void {
    this.#panel?.cancel();
    this.#panel = panel;
    this.#root.replaceChildren(content);
  }
}

/** Blog editors turn line ends into <br> and paragraphs. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  return Array.from(node.childNodes, textOf).join("") + (/^(BR|P|DIV)$/.test(node.nodeName) ? "\n" : "");
}
