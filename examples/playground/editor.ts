// All the ways in which a puzzle gets into the editor. Each changes the drafts, and the page then follows them.

import { create } from "../../src/element/dom.js";
import { optionsFor, readRules } from "../../src/element/settings.js";
import { EXAMPLES } from "../../src/games/examples.js";
import { checkGameName, DEFAULT_GAME, GAME_NAMES, GAMES, type GameName } from "../../src/games/index.js";
import { encodingOf } from "../../src/text/encoding.js";
import { hideBoard, revealBoard, showBoard, startBoards } from "./boards.js";
import { type Draft, Drafts } from "./drafts.js";
import { clearProblem, example, offerRemedy, showDraft, showHeld, showProblem, text, turns } from "./fields.js";
import { fromFragment, toFragment } from "./link.js";
import { byId } from "./page.js";
import { defaultTurnsOf, gameThatReads, MAX_CHARACTERS, readDraft, readSettings, TOO_LARGE } from "./reading.js";
import { rulesText, startRulesForm } from "./rules-form.js";

const TYPING_PAUSE_MS = 200;

const link = byId<HTMLInputElement>("link");

let drafts: Drafts;
let typingTimer: number | undefined;

export function startEditor(): void {
  for (const name of GAME_NAMES) {
    const radio = create("input", { type: "radio", name: "game", value: name, autocomplete: "off" });
    radio.addEventListener("change", () => chooseGame(name));
    byId("games").append(create("label", {}, radio, GAMES[name].title));
  }
  startBoards();
  startRulesForm((rules) => type({ rules, isOwn: true, example: undefined }));
  listenToText();
  turns.addEventListener("input", () => type({ turns: turns.value, hasBorrowedTurns: false }));
  example.addEventListener("change", () => load(exampleOf(drafts.current.game, Number(example.value))));
  const onPress = (id: string, react: () => void): void => byId(id).addEventListener("click", react);
  onPress("open", () => byId("file").click());
  onPress("share", share);
  onPress("bring-back", () => change(() => drafts.bringBack(), text));
  onPress("use-judge-turns", () => change(() => drafts.edit({ turns: usualTurns(drafts.current.game) }), turns));
  onPress("edit-rules", editRules);
  byId("file").addEventListener("change", openFile);
  byId("generator").addEventListener("submit", generate);
  addEventListener("popstate", openEntry);
  drafts = new Drafts([{ ...exampleOf(DEFAULT_GAME, 0), family: 0 }]);
  openEntry();
}

/** The browser's own undo knows nothing of texts that a script put in, and would splice them with what was typed. */
function listenToText(): void {
  let replacesAll = false;
  const travel = (event: Event, isBack: boolean): void => {
    event.preventDefault();
    change(() => (isBack ? drafts.undo() : drafts.redo()));
  };
  byId("editor").addEventListener("keydown", (event) => {
    const isInOtherField = (event.target as Element).matches("#size, #colors");
    if ((event.ctrlKey || event.metaKey) && !event.altKey && /^[zy]$/i.test(event.key) && !isInOtherField)
      travel(event, event.key.toLowerCase() === "z" && !event.shiftKey);
  });
  text.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) travel(event, event.inputType === "historyUndo");
    replacesAll = text.value !== "" && text.selectionEnd - text.selectionStart === text.value.length;
  });
  text.addEventListener("input", () => {
    if (replacesAll) {
      drafts.replace(ownDraft(text.value));
      followSoon();
    } else type({ text: text.value, isOwn: true, example: undefined });
    replacesAll = false;
  });
}

function type(changes: Partial<Draft>): void {
  drafts.type(changes);
  followSoon();
}

function load(draft: Omit<Draft, "family">): void {
  change(() => drafts.replace(draft));
}

/** A button that may hide itself hands the focus to `heir`. */
function change(apply: () => void, heir?: HTMLElement): void {
  apply();
  record();
  drawBoard();
  heir?.focus();
}

function followSoon(): void {
  record();
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => change(() => undefined), TYPING_PAUSE_MS);
}

/** The drafts live in the page's entry in the history, for Reload and Back. A link in the address no longer holds. */
function record(fragment = ""): void {
  showDraft(drafts.current);
  byId("bring-back").hidden = drafts.replaced.length === 0;
  link.hidden = true;
  byId("shared").textContent = "";
  try {
    history.replaceState(drafts.saved, "", location.pathname + location.search + fragment);
  } catch {
    // A browser may refuse many saves in a row. The one after the typing pauses makes up for it.
  }
}

/** Returns whether there is one. */
function drawBoard(): boolean {
  const draft = drafts.current;
  clearTimeout(typingTimer);
  clearProblem();
  showHeld(undefined);
  try {
    if (turns.validity.badInput) throw new Error("turns: expected a whole number");
    if (draft.text.trim() === "") hideBoard("Paste a puzzle, or pick an example.");
    else {
      const reading = readDraft(draft);
      showBoard(reading);
      showHeld(reading.puzzle);
    }
    return draft.text.trim() !== "";
  } catch (error) {
    hideBoard("The board comes back when the error is mended.");
    showProblem(error);
    const reader = gameThatReads(draft);
    if (reader) offerRemedy(`Read it as ${GAMES[reader].title}`, () => chooseGame(reader, text));
    return false;
  }
}

/** After a press whose result may be out of view. */
function revealOutcome(): void {
  if (byId("problem").hasChildNodes()) byId("problem").scrollIntoView({ block: "nearest" });
  else revealBoard();
}

function usualTurns(game: GameName): string {
  return String(defaultTurnsOf(game) ?? "");
}

function exampleOf(game: GameName, index: number): Omit<Draft, "family"> {
  const { text: make, turns: ownTurns, rules } = EXAMPLES[game].puzzles[index];
  return {
    game,
    text: rowPerLine(make()),
    turns: String(ownTurns ?? usualTurns(game)),
    rules: rules ? rulesText(game, rules) : "",
    isOwn: false,
    example: index,
    hasBorrowedTurns: true,
  };
}

/** A text box keeps only line feeds. */
function ownDraft(puzzle: string): Omit<Draft, "family"> {
  const { game, rules, turns: count, hasBorrowedTurns } = drafts.current;
  return {
    game,
    rules,
    turns: hasBorrowedTurns ? usualTurns(game) : count,
    text: puzzle.replace(/\r\n?/g, "\n"),
    isOwn: true,
  };
}

/** JSON is formatted on one line, which a text box shows badly. */
function rowPerLine(puzzle: string): string {
  return puzzle.replace(/(\],|:\[)\[/g, "$1\n[");
}

/** Only an example gives way to the new game's own. */
function chooseGame(game: GameName, heir?: HTMLElement): void {
  const { current } = drafts;
  const keepsTurns =
    usualTurns(game) === usualTurns(current.game) ||
    (!current.hasBorrowedTurns && ![usualTurns(current.game), ""].includes(current.turns));
  if (current.example !== undefined && !current.isOwn) load(exampleOf(game, 0));
  else change(() => drafts.edit({ game, example: undefined, ...(!keepsTurns && { turns: usualTurns(game) }) }), heir);
}

function editRules(): void {
  const { game } = drafts.current;
  const changes = {
    game: checkGameName(GAMES[game].family?.openGame),
    rules: rulesText(game, game),
    example: undefined,
  };
  change(() => drafts.edit(changes), byId("rule-fields").querySelector("select") ?? undefined);
}

async function openFile(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  try {
    if (file.size > 2 * MAX_CHARACTERS) throw new Error(TOO_LARGE);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const puzzle = new TextDecoder(encodingOf(bytes)).decode(bytes);
    if (puzzle.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
    load(ownDraft(puzzle));
  } catch (error) {
    showProblem(error, `Cannot open ${file.name}: `);
  }
  input.value = "";
  revealOutcome();
}

function generate(event: Event): void {
  event.preventDefault();
  const { current } = drafts;
  const { generate: make, format } = GAMES[current.game];
  try {
    const [size, colors] = ["size", "colors"]
      .map((id) => byId<HTMLInputElement>(id).value)
      .map((value) => (value ? Number(value) : undefined));
    const options = { size, colors, turns: readSettings(current).turns };
    const puzzle = rowPerLine(format(make(options)));
    if (puzzle.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
    load({ ...current, text: puzzle, isOwn: false, example: undefined });
  } catch (error) {
    showProblem(error, "Cannot generate that: ");
  }
  revealOutcome();
}

async function share(): Promise<void> {
  if (!drawBoard()) {
    byId("shared").textContent = "There is no puzzle to share yet.";
    revealOutcome();
    return;
  }
  const fragment = toFragment({ ...readSettings(drafts.current), text: drafts.current.text });
  record(fragment);
  link.value = new URL(fragment, location.href).href;
  link.hidden = false;
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    byId("shared").textContent = "Copied. The link holds the whole puzzle.";
  } catch {
    byId("shared").textContent = "Copy this link. It holds the whole puzzle.";
  }
}

/** An entry of the history that has been here before has its drafts. A new one may have a link. */
function openEntry(): void {
  let fault: unknown;
  try {
    if (Array.isArray(history.state)) drafts = new Drafts(history.state);
    else openLink();
  } catch (error) {
    fault = error;
  }
  // A link that cannot be opened is left as it came, so that a reload says so again.
  if (fault) showDraft(drafts.current);
  else record(location.hash);
  drawBoard();
  if (fault) showProblem(fault, "Cannot open this link: ");
}

function openLink(): void {
  const shared = fromFragment(location.hash);
  if (!shared) return;
  if (shared.text.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  // Rules that its game would pass over are refused.
  optionsFor(shared.game, "", shared.rules ?? "");
  drafts.replace({
    ...ownDraft(shared.text),
    game: shared.game,
    turns: String(shared.turns ?? usualTurns(shared.game)),
    rules: shared.rules ? rulesText(shared.game, readRules(GAMES[shared.game].family, shared.rules)) : "",
  });
}
