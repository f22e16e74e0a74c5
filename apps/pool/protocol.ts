// The messages between a pool and its threads. A thread answers one request at a time.

import type { WasmModule } from "../../src/wasm/load.js";
import type { Settled, Tasks } from "./tasks.js";

export type TaskName = keyof Tasks;
export type TaskArgs<Name extends TaskName> = Parameters<Tasks[Name]>;
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>;

export type Request = { name: string; module: WasmModule } | { task: TaskName; args: unknown[] };

export type Reply = Settled<unknown> | { progress: unknown };
