import { messageOf, TilefallError } from "../../src/core/errors.js";
import { escapeControls } from "../../src/core/wording.js";
import { lineEnd, offsetOf } from "../games/file-text.js";
import { widthOf } from "./draw.js";
import { OutputClosed, warn } from "./output.js";

export const INTERRUPTED = 130;

const SHOWN_BEFORE = 40;
const SHOWN_AFTER = 36;

/** Where an error came from: a file's name, and its text if it was read. */
export interface Origin {
  name: string;
  text?: string;
}

/** Says what went wrong, never with a stack trace, and gives the exit status. */
export function reportError(error: unknown, origin?: Origin): number {
  if (error instanceof OutputClosed) return 0;
  const known =
    error instanceof TilefallError ? error : new TilefallError("engine-failure", `internal error: ${messageOf(error)}`);
  const lines = [escapeControls(`${origin ? `${origin.name}: ` : ""}${known.message} [${known.code}]`)];
  if (origin?.text && known.line && known.column && known.code !== "empty-input")
    lines.push(...excerpt(origin.text, known.line, known.column));
  if (known.code === "usage") lines.push("See tilefall --help.");
  warn(lines.join("\n"));
  return statusOf(known.code);
}

export function statusOf(code: TilefallError["code"]): number {
  return code === "disagreement" ? 1 : 2;
}

/** The line at fault, shortened around the column, with a mark under it. */
function excerpt(text: string, line: number, column: number): string[] {
  const at = offsetOf(text, { line, column });
  const start = at - column + 1;
  const end = lineEnd(text, at);
  const show = (from: number, to: number): string => escapeControls(text.slice(from, to).replaceAll("\t", " "));
  const before = (at - start > SHOWN_BEFORE ? "…" : "") + show(Math.max(start, at - SHOWN_BEFORE), at);
  const after = show(at, Math.min(end, at + SHOWN_AFTER)) + (end - at > SHOWN_AFTER ? "…" : "");
  return [`  ${line} | ${before}${after}`, `  ${" ".repeat(String(line).length)} | ${" ".repeat(widthOf(before))}^`];
}
