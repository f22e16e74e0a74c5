/** UTF-16 shows itself by a byte-order mark, or by the zero half of an ASCII character. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

let encoder: TextEncoder | undefined;

/** Writes UTF-8, and returns how many bytes. jsdom hides the global class, which is then taken from Node. */
export function writeText(text: string, bytes: Uint8Array): number {
  encoder ??= new (globalThis.TextEncoder ?? globalThis.process.getBuiltinModule("node:util").TextEncoder)();
  return encoder.encodeInto(text, bytes).written;
}
