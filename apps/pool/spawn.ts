// What differs from host to host: how a worker is made. Node's modules are fetched at run time, so that no bundler
// meets them.

import { checkRuntime } from "../../src/core/errors.js";
import { THREAD_SOURCE } from "./source.generated.js";
import type { Reply, Request } from "./tasks.js";

/**
 * Node 20 aborts the whole process if a worker is terminated while V8 still optimises its code in the background. So a
 * worker is left idle for this long first.
 */
const COOLING_MS = 2000;

export interface Channel {
  post(request: Request): void;
  /** Whether the thread keeps Node alive. */
  setBusy(isBusy: boolean): void;
  /** Makes the running task throw after its next slice. Left out in a page, which has no shared memory to say it with. */
  interrupt?(): void;
  end(): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onDeath(reason: string): void;
}

/** Where a worker's code comes from. */
export interface WorkerScript {
  name: string;
  /** What it needs, for when no script starts. */
  advice?: string;
  spawn(listener: Listener): Channel;
}

export function coreCount(): number {
  return (
    globalThis.process?.getBuiltinModule?.("node:os")?.availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    2
  );
}

/**
 * In the order to try them. The source text is in this bundle, so it goes wherever the bundle does. A page tries the file
 * first, since a strict policy allows nothing else, and would report the attempt.
 */
export function scriptsOfHost(): readonly WorkerScript[] {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  checkRuntime(threads !== undefined || "Worker" in globalThis || !globalThis.process?.versions?.node);
  return threads ? [{ name: "its source text", spawn: (listener) => spawnInNode(threads, listener) }] : PAGE_SCRIPTS;
}

const PAGE_SCRIPTS: readonly WorkerScript[] = [
  {
    name: "thread.js",
    advice: "Serve tilefall's dist/thread.js beside the script.",
    spawn: (listener) => listenInPage(new Worker(fileUrl(), { type: "module" }), listener),
  },
  {
    name: "a blob",
    advice: "A content security policy must allow workers from 'self', or from blob:.",
    spawn: (listener) => listenInPage(new Worker(blobUrl()), listener),
  },
];

/** Vite and webpack know this form, and emit the file. Next.js puts a stand-in for the URL, with a relative `href`. */
function fileUrl(): URL {
  const url = new URL(new URL("./thread.js", import.meta.url).href, location.href);
  if (url.origin !== location.origin) throw new Error("it is on another origin");
  return url;
}

let blob: string | undefined;

function blobUrl(): string {
  blob ??= URL.createObjectURL(new Blob([THREAD_SOURCE], { type: "text/javascript" }));
  return blob;
}

function spawnInNode(threads: typeof import("node:worker_threads"), { onReply, onDeath }: Listener): Channel {
  const interruption = new Int32Array(new SharedArrayBuffer(4));
  const worker = new threads.Worker(THREAD_SOURCE, {
    eval: true,
    workerData: interruption,
    // Some of the program's own flags, such as --input-type, would stop a worker from starting.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const interrupt = (): unknown => Atomics.store(interruption, 0, 1);
  worker.on("message", onReply);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (status) => onDeath(`it exited with status ${status}`));
  return {
    post: (request) => worker.postMessage(request),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    interrupt,
    end() {
      interrupt();
      worker.unref();
      // The global timers may be a test runner's, which would never fire.
      process
        .getBuiltinModule("node:timers")
        .setTimeout(() => worker.terminate(), COOLING_MS)
        .unref();
    },
  };
}

function listenInPage(worker: Worker, { onReply, onDeath }: Listener): Channel {
  // The file may be some other script of that name, which could send anything.
  worker.addEventListener("message", (event) => onReply(Object(event.data)));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onDeath(event.message || "it could not be loaded");
  });
  return {
    post: (request) => worker.postMessage(request),
    setBusy: () => undefined,
    end: () => worker.terminate(),
  };
}
