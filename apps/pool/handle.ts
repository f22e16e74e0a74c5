// The pool's end of one thread. It starts when it is first prepared, and again after it has died.

import { errorFromData, messageOf, TilefallError } from "../../src/core/errors.js";
import type { Kernel } from "../../src/wasm/load.js";
import { GREETING } from "./job.js";
import { type Channel, scriptsOfHost, type WorkerScript } from "./spawn.js";
import type { Reply, Request, TaskArgs, TaskName, TaskOutput } from "./tasks.js";

/** How many seconds a new worker has to answer. A search with a limit should not wait long, but a network may be slow. */
const PATIENCE = { urgent: 10, otherwise: 60 };

/** A task with no slices cannot hear an interruption. After this many seconds its worker is ended. */
const INTERRUPT_SECONDS = 1;

const LAST_RESORT = "Where workers do not run, call the game's own solve function instead.";

/** Tried first from then on, so that a page asks for a missing file only once. */
let provenScript: WorkerScript | undefined;

interface Call {
  resolve(value: never): void;
  reject(reason: unknown): void;
  onProgress?(progress: never): void;
}

export class Thread {
  private channel: Channel | undefined;
  private call: Call | undefined;
  /** Whether the worker has answered the greeting. */
  private isUp = false;
  /** Why it cannot be asked. */
  private endedBy: unknown;
  /** Whether the borrower's work has been stopped. It may then ask nothing more. */
  private isStopped = false;
  /** Settles once an interrupted worker is idle again, or has been ended. */
  private resetting: Promise<void> | undefined;
  /** Whether the next answer is that of an interrupted task. */
  private skipsAnswer = false;
  private readonly supplied: Set<string> = new Set();

  /** Starts the worker if need be, and sends it these compiled modules. Then it may be asked. */
  async prepare(kernels: readonly Kernel[], isUrgent: boolean): Promise<void> {
    if (this.resetting) {
      this.channel?.setBusy(true);
      await this.resetting;
    }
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
    if (!this.channel || this.isStopped) return Promise.reject(this.endedBy);
    return new Promise((resolve, reject) => {
      this.call = { resolve, reject, onProgress };
      this.channel?.setBusy(true);
      this.post({ task, args });
    });
  }

  /** Rejects the running task at once. Its worker is interrupted where the host allows that, and else ended. */
  stop(reason: unknown): void {
    if (this.isStopped) return;
    if (this.isUp && this.channel?.interrupt && !this.resetting) this.interrupt(reason);
    else this.end(reason);
    this.endedBy = reason;
    this.isStopped = true;
  }

  close(reason: unknown): void {
    this.end(reason);
    this.isStopped = true;
  }

  /** Nobody waits for the worker's next answer, so it need not keep Node alive. */
  disregard(): void {
    this.channel?.setBusy(false);
  }

  lend(): void {
    this.isStopped = false;
  }

  private interrupt(reason: unknown): void {
    this.channel?.interrupt?.();
    this.skipsAnswer = this.call !== undefined;
    this.call?.reject(reason);
    const stopWaiting = afterSeconds(INTERRUPT_SECONDS, () => this.end(reason));
    const finish = (): void => {
      stopWaiting();
      this.resetting = undefined;
    };
    this.resetting = this.ask("reset", []).then(finish, finish);
    this.disregard();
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

  private async open(script: WorkerScript): Promise<void> {
    const channel: Channel = script.spawn({
      onReply: (reply) => channel === this.channel && this.receive(reply),
      onDeath: (reason) => channel === this.channel && this.end(this.isUp ? failure(`died: ${reason}`) : reason),
    });
    this.channel = channel;
    this.supplied.clear();
    this.isUp = (await this.ask("greet", [])) === GREETING;
    if (!this.isUp) throw new Error("it is some other script");
  }

  private post(request: Request): void {
    try {
      this.channel?.post(request);
    } catch (error) {
      this.end(failure(`could not be sent its work: ${messageOf(error)}`));
    }
  }

  private end(reason: unknown): void {
    const { call, channel } = this;
    if (!this.isStopped) this.endedBy = reason;
    [this.call, this.channel, this.isUp, this.skipsAnswer] = [undefined, undefined, false, false];
    call?.reject(reason);
    channel?.end();
  }

  private receive(reply: Reply): void {
    const { call } = this;
    if (this.skipsAnswer) {
      this.skipsAnswer = "progress" in reply;
      return;
    }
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
