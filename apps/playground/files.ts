// A file that is chosen, dropped or pasted: a puzzle's text, or a picture of a board.

import { encodingOf } from "../games/file-text.js";
import { takesRules } from "../games/game.js";
import { GAMES } from "../games/index.js";
import { PICTURE_GAME } from "./examples/index.js";
import { showProblem, text } from "./fields.js";
import { byId } from "./page.js";
import type { Tile } from "./paints.js";
import { PictureDialog } from "./picture/dialog.js";
import { WALL } from "./picture/read.js";
import { fitOf, MAX_CHARACTERS, TOO_LARGE, typicalGame } from "./reading.js";
import { fieldsOf } from "./rule-values.js";
import type { Draft } from "./store.js";

export function startFiles(onText: (puzzle: string) => void, onPicture: (rows: Tile[][]) => void): void {
  const dialog = new PictureDialog(onPicture);
  const open = async (file: File, isPicture = file.type.startsWith("image/")): Promise<void> => {
    try {
      if (!isPicture) return onText(await textIn(file));
      await dialog.open(file);
      byId("reopen-picture").hidden = false;
    } catch (error) {
      document.querySelector("dialog")?.close();
      showProblem(error, `Cannot open ${file.name}: `);
      byId("problem").scrollIntoView({ block: "nearest" });
    }
  };
  for (const [button, input] of [
    ["open", "file"],
    ["open-picture", "picture-file"],
  ]) {
    const chooser = byId<HTMLInputElement>(input);
    byId(button).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      if (chooser.files?.[0]) await open(chooser.files[0], chooser.accept ? true : undefined);
      chooser.value = "";
    });
  }
  byId("reopen-picture").addEventListener("click", () => dialog.show());
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data?.files[0]) return;
    event.preventDefault();
    open(data.files[0]);
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // A spreadsheet copies its cells as text, and as a picture too.
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target !== text || !pasted.trim().includes("\n")) take(event, event.clipboardData);
  });
}

async function textIn(file: File): Promise<string> {
  if (file.size > 2 * MAX_CHARACTERS) throw new Error(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const puzzle = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (puzzle.includes("\0")) throw new Error("it is neither text nor a picture");
  if (puzzle.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  return puzzle;
}

/** A picture's board goes to the game on show if that reads it, and else to one that does. Only a swap game has walls. */
export function settingsForPicture(draft: Draft, rows: Tile[][]): Pick<Draft, "text" | "game" | "fields"> {
  const pictured = {
    ...draft,
    text: GAMES[PICTURE_GAME].format({ visibleRows: rows.length, rows }),
    borrowedTurns: undefined,
  };
  const { game, fields, text: puzzle } = pictured;
  if (rows.flat().includes(WALL)) {
    const isSwapPreset = GAMES[game].family?.openGame === "swap" && !takesRules(GAMES[game]);
    return { text: puzzle, game: "swap", fields: { ...fields, ...(isSwapPreset && fieldsOf(game, game)), wall: WALL } };
  }
  return {
    text: puzzle,
    fields,
    game: fitOf(pictured, game) === "unread" ? (typicalGame(pictured) ?? PICTURE_GAME) : game,
  };
}
