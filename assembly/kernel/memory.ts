// Linear memory is one arena, laid out afresh for each puzzle in the order of the calls to `reserve`. The beam's memory
// comes last, so that each pass can take it anew. An exact search that needs more takes the place of the last pass.

const PAGE_BITS: usize = 16;

let top: usize = 0;

export function resetArena(): void {
  top = __heap_base;
}

export function arenaTop(): usize {
  return top;
}

/** Frees all that was reserved since `arenaTop` gave this mark. */
export function releaseTo(mark: usize): void {
  top = mark;
}

/** The bytes are vector-aligned and hold whatever the last puzzle left there. */
export function reserve(bytes: usize): usize {
  const start = roundUp(top, 16);
  top = start + bytes;
  const missingPages = <i32>(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return start;
}

export function reserveZeroed(bytes: usize): usize {
  const start = reserve(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

/** `step` is a power of two. */
export function roundUp(value: usize, step: usize): usize {
  return (value + step - 1) & ~(step - 1);
}

/** For a few hundred bytes, in whole vectors, this is quicker than `memory.copy`, which calls out of wasm. @inline */
export function copyVectors(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}
