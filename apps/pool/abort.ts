import { badArgument, isRecord } from "../../src/core/arguments.js";

/** An `AbortSignal`, by its shape: one from another frame is of another class, and not every project has the type. */
export interface Signal {
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
}

/** A call's options without its signal, and the signal. Throws if that has been aborted already. */
export function splitSignal(options: unknown = {}): [options: object, signal: Signal | undefined] {
  if (!isRecord(options)) throw badArgument("options", "an object", options);
  const { signal: given, ...rest } = options;
  const signal = checkSignal(given);
  signal?.throwIfAborted();
  return [rest, signal];
}

function checkSignal(value: unknown): Signal | undefined {
  const { throwIfAborted, addEventListener }: Partial<Signal> = Object(value);
  if (value === undefined || (typeof throwIfAborted === "function" && typeof addEventListener === "function"))
    return value as Signal | undefined;
  throw badArgument("signal", "an AbortSignal", value);
}

const watchers: WeakMap<Signal, Set<() => void>> = new WeakMap();

/** Returns a function that ends the watch. A signal gets one listener however many watch it, or Node would warn of a leak. */
export function onAbort(signal: Signal | undefined, react: () => void): () => void {
  if (!signal) return () => undefined;
  const reactions = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal)) {
    watchers.set(signal, reactions);
    signal.addEventListener("abort", () => {
      for (const each of reactions) each();
    });
  }
  reactions.add(react);
  return () => reactions.delete(react);
}

/** How a job is stopped. */
export interface Stopping {
  signal?: Signal;
  /** Whether an abort gives the best that has been found, if anything has, instead of rejecting. */
  keepsWork?: boolean;
}
