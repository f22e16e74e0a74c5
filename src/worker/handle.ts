// The pool's end of one thread. It starts when it is first prepared, and again after it has died.

import { errorFromData, messageOf, TilefallError } from "../core/errors.js";
import type { Kernel } from "../wasm/load.js";
import { GREETING } from "./greeting.js";
import type { Reply, Request, TaskArgs, TaskName, TaskOutput } from "./protocol.js";
import type { Channel, Script } from "./spawn.js";
import { scriptsOfHost } from "./spawn.js";

/** How many seconds a new worker has to answer. A search with a limit should not wait long, but a network may be slow. */
const PATIENCE = { urgent: 10, otherwise: 60 };

const LAST_RESORT = "Where workers do not run, call the game's own solve function instead.";

/** Tried first from then on, so that a page asks for a missing file only once. */
let provenScript: Script | undefined;

interface Call {
  resolve(value: never): void;
  reject(reason: unknown): void;
  onProgress?(progress: never): void;
}

export class Thread {
  private channel: Channel | undefined;
  private call: Call | undefined;
  /** Why there is no channel. */
  private endedBy: unknown;
  /** Whether the borrower may start no other worker. */
  private isStopped = false;
  private readonly supplied: Set<string> = new Set();

  /** Starts the worker if need be, and sends it these compiled modules. Then it may be asked. */
  async prepare(kernels: readonly Kernel[], isUrgent: boolean): Promise<void> {
    if (!this.channel) await this.start(isUrgent ? PATIENCE.urgent : PATIENCE.otherwise);
    for (const { name, module } of kernels) {
      if (module && !this.supplied.has(name)) this.post({ name, module });
      this.supplied.add(name);
    }
  }

  ask<Name extends TaskName>(
    task: Name,
    args: TaskArgs<Name>,
    onProgress?: Call["onProgress"],
  ): Promise<TaskOutput<Name>> {
    if (!this.channel) return Promise.reject(this.endedBy);
    return new Promise((resolve, reject) => {
      this.call = { resolve, reject, onProgress };
      this.channel?.setBusy(true);
      this.post({ task, args });
    });
  }

  /** A running task cannot be told to stop without shared memory, so its worker is ended. */
  stop(reason: unknown): Promise<void> {
    const ending = this.end(reason);
    this.isStopped = true;
    return ending;
  }

  /** Nobody waits for the worker's next answer, so it need not keep Node alive. */
  disregard(): void {
    this.channel?.setBusy(false);
  }

  lend(): void {
    this.isStopped = false;
  }

  private async start(patience: number): Promise<void> {
    const failures: string[] = [];
    const scripts = scriptsOfHost().toSorted((a, b) => Number(b === provenScript) - Number(a === provenScript));
    for (const script of scripts) {
      if (this.isStopped) break;
      const stopWaiting = afterSeconds(patience, () => this.end(`it did not answer in ${patience} s`));
      try {
        await this.open(script);
        provenScript = script;
        return;
      } catch (error) {
        failures.push(`${script.name} (${messageOf(error)})`);
        this.end(error);
      } finally {
        stopWaiting();
      }
    }
    if (this.isStopped) throw this.endedBy;
    const advice = [...scripts.flatMap((script) => script.advice ?? []), LAST_RESORT];
    throw failure(`could not start from ${failures.join(" or ")}. ${advice.join(" ")}`);
  }

  private async open(script: Script): Promise<void> {
    let isUp = false;
    const channel: Channel = script.spawn({
      onReply: (reply) => channel === this.channel && this.receive(reply),
      onDeath: (reason) => channel === this.channel && this.end(isUp ? failure(`died: ${reason}`) : reason),
    });
    this.channel = channel;
    this.supplied.clear();
    isUp = (await this.ask("greet", [])) === GREETING;
    if (!isUp) throw new Error("it is some other script");
  }

  private post(request: Request): void {
    try {
      this.channel?.post(request);
    } catch (error) {
      this.end(failure(`could not be sent its work: ${messageOf(error)}`));
    }
  }

  private async end(reason: unknown): Promise<void> {
    const { call, channel } = this;
    if (!this.isStopped) this.endedBy = reason;
    this.call = undefined;
    this.channel = undefined;
    call?.reject(reason);
    await channel?.terminate();
  }

  private receive(reply: Reply): void {
    const { call } = this;
    if ("progress" in reply) {
      try {
        call?.onProgress?.(reply.progress as never);
      } catch (error) {
        this.stop(error);
      }
      return;
    }
    this.call = undefined;
    this.channel?.setBusy(false);
    if ("error" in reply) call?.reject(errorFromData(reply.error));
    else call?.resolve(reply.value as never);
  }
}

function failure(what: string): TilefallError {
  return new TilefallError("worker-failure", `a worker ${what}`);
}

/** Counts ticks, so that time in which this thread was blocked or asleep is not held against the worker. */
function afterSeconds(seconds: number, react: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(() => ++ticks === seconds && react(), 1000);
  // In Node, it is the worker that decides whether the program stays alive.
  timer.unref?.();
  return () => clearInterval(timer);
}
