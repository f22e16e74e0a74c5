// All the ways in which a puzzle gets into the editor. Each changes the drafts, and the page then follows them.

import { optionsFor, readRules } from "../element/settings.js";
import { takesRules } from "../games/game.js";
import { checkGameName, DEFAULT_GAME, GAMES, type GameName } from "../games/index.js";
import { hasLevels } from "../games/levels.js";
import { hideBoard, restoreBoards, revealBoard, showBoard, startBoards } from "./boards.js";
import { Drafts } from "./drafts.js";
import { EXAMPLES } from "./examples/index.js";
import { clearProblem, example, offerRemedy, showDraft, showHeld, showProblem, text, turns } from "./fields.js";
import { settingsForPicture, startFiles } from "./files.js";
import { listGames } from "./games.js";
import { generatePuzzle } from "./generator.js";
import { followDraft, makeLevel, rateLevel, restoreLevels, startLevels } from "./levels.js";
import { fromFragment, toFragment } from "./link.js";
import { byId, copyFrom } from "./page.js";
import { showPainter, startPainter } from "./painter.js";
import {
  describeReading,
  likelierGame,
  MAX_CHARACTERS,
  readDraft,
  readSettings,
  TOO_LARGE,
  turnsOf,
} from "./reading.js";
import { fieldsOf, hasOwnRules, withRules } from "./rule-values.js";
import { startRulesForm } from "./rules-form.js";
import { type Draft, openStore, store } from "./store.js";

const TYPING_PAUSE_MS = 200;

const link = byId<HTMLInputElement>("link");

let drafts: Drafts;
let typingTimer: number | undefined;

export function startEditor(): void {
  listGames(chooseGame);
  startBoards();
  startLevels();
  startRulesForm((name, typed) =>
    type({ fields: { ...drafts.current.fields, [name]: typed }, isOwn: true, example: undefined }),
  );
  startPainter((painted, isNew) => (isNew ? load(ownDraft(rowPerLine(painted))) : typeText(rowPerLine(painted))));
  listenToText();
  turns.addEventListener("input", () => type(withTurns(turns.value)));
  example.addEventListener("change", () => load(exampleOf(drafts.current.game, Number(example.value))));
  const onPress = (id: string, react: () => void): void => byId(id).addEventListener("click", react);
  onPress("share", share);
  onPress("bring-back", () => change(() => drafts.bringBack(), text));
  onPress("use-judge-turns", () => change(() => drafts.edit(withTurns(undefined)), turns));
  onPress("edit-rules", editRules);
  startFiles(loadFile, (rows) => {
    const { text: puzzle, ...settings } = settingsForPicture(drafts.current, rows);
    loadFile(rowPerLine(puzzle), settings);
  });
  byId("generator").addEventListener("submit", generate);
  byId("level-form").addEventListener("submit", generateLevel);
  onPress("rate", () => drawBoard() && rateLevel(drafts.current));
  addEventListener("popstate", openEntry);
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
    const isInOtherField = (event.target as Element).matches("form input");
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
    } else typeText(text.value);
    replacesAll = false;
  });
}

function typeText(typed: string): void {
  type({ text: typed, isOwn: true, isGenerated: false, example: undefined });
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

/** A link in the address no longer holds once the draft has changed. */
function record(fragment = ""): void {
  showDraft(drafts.current);
  showPainter(drafts.current);
  byId("bring-back").hidden = drafts.replaced.length === 0;
  link.hidden = true;
  byId("shared").textContent = "";
  store({ drafts: drafts.saved });
  if (location.hash !== fragment)
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

/** Returns whether there is one. */
function drawBoard(): boolean {
  const draft = drafts.current;
  clearTimeout(typingTimer);
  clearProblem();
  showHeld(undefined);
  followDraft(draft);
  byId("read").replaceChildren();
  const offerGame = (place: string): void => {
    const game = (place === "problem" || (draft.isOwn && !draft.isGenerated)) && likelierGame(draft);
    if (game) offerRemedy(`Read it as ${GAMES[game].title}`, () => chooseGame(game, text), place);
  };
  try {
    if (turns.validity.badInput) throw new Error("Turns: expected a whole number");
    if (draft.text.trim() === "") hideBoard("Paste a puzzle, or pick an example.");
    else {
      const reading = readDraft(draft);
      showBoard(reading);
      showHeld(reading.puzzle);
      byId("read").append(`Read as ${describeReading(reading)}.`);
      offerGame("read");
    }
    return draft.text.trim() !== "";
  } catch (error) {
    hideBoard("The board comes back when the error is mended.");
    showProblem(error);
    offerGame("problem");
    return false;
  }
}

/** After a press whose result may be out of view. */
function revealOutcome(): void {
  if (byId("problem").hasChildNodes()) byId("problem").scrollIntoView({ block: "nearest" });
  else revealBoard();
}

function withTurns(typed: string | undefined, game: GameName = drafts.current.game): Partial<Draft> {
  const { turns: own, borrowedTurns } = drafts.current;
  return { turns: { ...own, [game]: typed }, borrowedTurns: { ...borrowedTurns, [game]: undefined } };
}

/** An example leaves the user's turns if it has none, and their rules for every other family. */
function exampleOf(
  game: GameName,
  index: number,
  own: Pick<Draft, "turns" | "fields"> = drafts.current,
): Omit<Draft, "family"> {
  const { text: make, turns: count, rules } = EXAMPLES[game].puzzles[index];
  return {
    game,
    text: rowPerLine(make()),
    turns: own.turns,
    borrowedTurns: { [game]: count?.toString() },
    fields: withRules(own.fields, game, rules),
    isOwn: false,
    example: index,
  };
}

/** A text box keeps only line feeds. */
function ownDraft(puzzle: string): Omit<Draft, "family"> {
  const { game, fields, turns: ownTurns } = drafts.current;
  return { game, fields, turns: ownTurns, text: puzzle.replace(/\r\n?/g, "\n"), isOwn: true };
}

/** JSON is formatted on one line, which a text box shows badly. */
function rowPerLine(puzzle: string): string {
  return puzzle.replace(/(\],|:\[)\[/g, "$1\n[");
}

/** Only an example gives way to the new game's own, and then the user's rules for that game still hold. */
function chooseGame(game: GameName, heir?: HTMLElement): void {
  const { isOwn, fields } = drafts.current;
  const ownRules = takesRules(GAMES[game]) && hasOwnRules(game, fields) && { fields, example: undefined };
  if (isOwn) change(() => drafts.edit({ game, example: undefined }), heir);
  else load({ ...exampleOf(game, 0), ...ownRules });
}

/** The preset's rules begin a new draft, so that any of the user's own can be brought back. */
function editRules(): void {
  const { current } = drafts;
  const game = checkGameName(GAMES[current.game].family?.openGame);
  const fields = { ...current.fields, ...fieldsOf(current.game, current.game) };
  const replacesRules = hasOwnRules(game, current.fields);
  const next = { ...current, ...withTurns(turnsOf(current), game), game, fields, example: undefined };
  if (replacesRules) drafts.edit({ game, isOwn: true });
  change(
    () => (replacesRules ? drafts.replace(next) : drafts.edit(next)),
    byId("rule-fields").querySelector("select") ?? undefined,
  );
}

function loadFile(puzzle: string, settings?: Partial<Draft>): void {
  load({ ...ownDraft(puzzle), ...settings });
  revealOutcome();
}

/** A run of random boards or levels is one text to bring back, so that it cannot bury what was typed. */
function loadGenerated(puzzle: string, changes?: Partial<Draft>): void {
  const { current } = drafts;
  const draft = {
    ...current,
    text: rowPerLine(puzzle),
    isOwn: true,
    isGenerated: true,
    example: undefined,
    ...changes,
  };
  change(() => (current.isGenerated ? drafts.edit(draft) : drafts.replace(draft)));
}

function generate(event: Event): void {
  const { current } = drafts;
  // A random board would not even have the colours that are to be collected.
  if (takesRules(GAMES[current.game]) && hasLevels(current.game) && current.fields.goal === "collect") {
    generateLevel(event);
    return;
  }
  event.preventDefault();
  try {
    loadGenerated(generatePuzzle(current));
  } catch (error) {
    showProblem(error, "Cannot generate that: ");
  }
  revealOutcome();
}

/** The level's rules and turns stay in their fields, where they can be edited. */
async function generateLevel(event: Event): Promise<void> {
  event.preventDefault();
  if (!byId<HTMLFormElement>("level-form").reportValidity()) return;
  drawBoard();
  const made = await makeLevel(drafts.current);
  if (!made) return;
  const [{ game }, { rules, turns: count, ...board }] = [drafts.current, made.level];
  loadGenerated(GAMES[game].format(board), { borrowedTurns: { [game]: count?.toString() } });
  rateLevel(drafts.current);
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
  byId("shared").textContent =
    `${(await copyFrom(link)) ? "Copied. The link" : "Copy this link. It"} holds the whole puzzle.`;
}

/** An entry of the history that has been here before has its drafts. A new one may have a link. */
function openEntry(): void {
  let fault: unknown;
  const stored = openStore();
  restoreBoards(stored);
  restoreLevels(stored);
  const first = (): Draft => ({ ...exampleOf(DEFAULT_GAME, 0, { turns: {}, fields: {} }), family: Math.random() });
  drafts ??= new Drafts([...stored.earlier, first()]);
  try {
    if (stored.drafts.length > 0) drafts = new Drafts(stored.drafts);
    else openLink();
  } catch (error) {
    fault = error;
  }
  // A link that cannot be opened is left as it came, so that a reload says so again.
  if (fault) showDraft(drafts.current);
  else record(location.hash);
  showPainter(drafts.current);
  drawBoard();
  if (fault) showProblem(fault, "Cannot open this link: ");
}

function openLink(): void {
  const shared = fromFragment(location.hash);
  if (!shared) return;
  if (shared.text.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  // Rules that its game would pass over are refused.
  optionsFor(shared.game, "", shared.rules ?? "");
  const { game, turns: count, rules } = shared;
  drafts.replace({
    ...ownDraft(shared.text),
    ...withTurns(count?.toString(), game),
    game,
    fields: withRules(drafts.current.fields, game, readRules(GAMES[game].family, rules ?? "")),
  });
}
