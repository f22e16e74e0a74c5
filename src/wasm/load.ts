// Compiles a game's module at first use, and lends out its instances.

import { badArgument } from "../core/arguments.js";
import { messageOf, TilefallError } from "../core/errors.js";
import type { Engine } from "../core/types.js";

/** Memory never shrinks, so an instance that grew past this is not kept. */
const MAX_IDLE_BYTES = 25_165_824;

/** A `WebAssembly.Module`. That type has no members either, and only projects with the DOM's types can name it. */
export type WasmModule = object;

export class Instance<Exports> {
  readonly exports: Exports;
  private readonly memory: WebAssembly.Memory;
  private byteView: Uint8Array = new Uint8Array(0);
  private doubleView: Float64Array = new Float64Array(0);

  constructor(module: WasmModule) {
    const { exports } = new WebAssembly.Instance(module);
    this.exports = exports as Exports;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  get bytes(): Uint8Array {
    this.refreshViews();
    return this.byteView;
  }

  get doubles(): Float64Array {
    this.refreshViews();
    return this.doubleView;
  }

  /** Growing the memory detaches every view, and a detached view is empty. */
  private refreshViews(): void {
    if (this.byteView.length > 0) return;
    this.byteView = new Uint8Array(this.memory.buffer);
    this.doubleView = new Float64Array(this.memory.buffer);
  }
}

/** What `useWasm` was given: one module with every game in it. */
let supplied: WasmModule | undefined;

/** Supplies `tilefall/tilefall.wasm`, already compiled, on hosts that refuse to compile bytes. */
export function useWasm(compiled: WasmModule): void {
  if (!isOurs(compiled))
    throw badArgument("useWasm", "a WebAssembly.Module compiled from tilefall/tilefall.wasm", compiled);
  supplied = compiled;
}

/** One module's wasm. */
export class Kernel<Exports = unknown> {
  /** What the names of its exports begin with. */
  readonly name: string;
  /** As text in a bundle, or as bytes from a file. */
  private readonly packed: string | Uint8Array<ArrayBuffer>;
  private own: WasmModule | undefined;
  /** Why its own bytes cannot run here, once that is known. */
  private obstacle: string | undefined;
  private idle: Instance<Exports> | undefined;
  private idleModule: WasmModule | undefined;

  constructor(name: string, packed: string | Uint8Array<ArrayBuffer>) {
    this.name = name;
    this.packed = packed;
  }

  /** Undefined where wasm cannot run. A pool passes it on to its workers, which then share its optimised code. */
  get module(): WasmModule | undefined {
    if (!supplied && !this.own && this.obstacle === undefined) this.compile();
    return supplied ?? this.own;
  }

  /** Takes the module that another thread compiled. */
  adopt(module: WasmModule): void {
    this.idle = new Instance(module);
    this.idleModule = module;
    this.own = module;
  }

  /** Asking for wasm by name never falls back. */
  chooseEngine(asked: Engine | undefined): Engine {
    if (asked === "reference") return asked;
    if (this.module) return "wasm";
    if (asked === "wasm")
      throw new TilefallError("wasm-unavailable", `the wasm engine cannot run here: ${this.obstacle}`);
    return "reference";
  }

  /** The borrower owns the instance, so a callback may call the library again. One that is not given back is dropped. */
  borrow(): Instance<Exports> {
    this.chooseEngine("wasm");
    const module = this.module as WasmModule;
    const instance = (this.idleModule === module && this.idle) || new Instance<Exports>(module);
    this.idle = undefined;
    this.idleModule = module;
    return instance;
  }

  giveBack(instance: Instance<Exports>): void {
    if (instance.bytes.length <= MAX_IDLE_BYTES) this.idle = instance;
  }

  // Under a content security policy `WebAssembly.validate` still says yes, so compiling is the only true test.
  private compile(): void {
    if (typeof WebAssembly === "undefined") {
      this.obstacle = "WebAssembly is missing";
      return;
    }
    try {
      this.adopt(new WebAssembly.Module(typeof this.packed === "string" ? unpack(this.packed) : this.packed));
    } catch (error) {
      this.obstacle = messageOf(error);
    }
  }
}

/** Names a trap, which in practice means that memory ran out. Any other error passes through. */
export function explainTrap(error: unknown): unknown {
  if (typeof WebAssembly === "undefined" || !(error instanceof WebAssembly.RuntimeError)) return error;
  return new TilefallError("engine-failure", `the wasm engine stopped, perhaps out of memory: ${error.message}`);
}

/** Reads what `packWasm` in scripts/compile-wasm.js wrote. */
function unpack(text: string): Uint8Array<ArrayBuffer> {
  const [firstCode, escapeCode] = [0x28, 0x7e];
  const hexAt = (at: number): number => Number.parseInt(text.slice(at, at + 2), 16);
  const common = new Uint8Array(escapeCode - firstCode).map((_, rank) => hexAt(2 * rank));
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 2 * common.length; at < text.length; at++) {
    const code = text.charCodeAt(at);
    bytes[length++] = code === escapeCode ? hexAt(at + 1) : common[code - firstCode];
    if (code === escapeCode) at += 2;
  }
  return bytes.subarray(0, length);
}

function isOurs(compiled: WasmModule): boolean {
  try {
    return "tilefall" in new WebAssembly.Instance(compiled).exports;
  } catch {
    return false;
  }
}

const known: WeakMap<Instance<unknown>, unknown> = /* @__PURE__ */ new WeakMap();

/**
 * One game's exports under the names that all games use. In a module they begin with the game's name, since one module
 * may hold every game: `NAMESearch` comes out as `search`, and the member `NAMEWeight.Tile` of an enum as `weight.tile`.
 */
export function exportsOf<Exports>(instance: Instance<unknown>, game: string): Exports {
  if (!known.has(instance)) {
    const own: Record<string, object> = {};
    for (const [key, value] of Object.entries(instance.exports as Record<string, WebAssembly.Global>)) {
      const [name, member] = key.replace(game, "").split(".").map(uncapitalize);
      own[name] = member ? { ...own[name], [member]: value.value } : value;
    }
    // A copy is laid out for quick look-ups, unlike an object that has grown key by key.
    known.set(instance, { ...own });
  }
  return known.get(instance) as Exports;
}

function uncapitalize(name: string): string {
  return name[0].toLowerCase() + name.slice(1);
}

/** Writes UTF-8, and returns how many bytes. jsdom hides the global class, which is then taken from Node. */
export function writeText(text: string, bytes: Uint8Array): number {
  encoder ??= new (globalThis.TextEncoder ?? globalThis.process.getBuiltinModule("node:util").TextEncoder)();
  return encoder.encodeInto(text, bytes).written;
}

let encoder: TextEncoder | undefined;
