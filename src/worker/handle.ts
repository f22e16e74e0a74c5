// The pool's end of one thread. It starts at its first task, and again after it has died.

import { errorFromData, messageOf, TilefallError } from "../core/errors.js";
import type { GameName } from "../games/index.js";
import { GAMES } from "../games/index.js";
import type { Reply, TaskInput, TaskName, TaskOutput } from "./protocol.js";
import { type Channel, spawn } from "./spawn.js";

interface Call {
  resolve(value: never): void;
  reject(reason: unknown): void;
  onProgress?(progress: never): void;
}

export class Thread {
  private channel: Channel | undefined;
  private call: Call | undefined;
  /** Why the borrower may ask nothing more. */
  private refusal: { reason: unknown } | undefined;
  private readonly expected: Set<GameName> = new Set();
  private readonly supplied: Set<GameName> = new Set();

  /** Says that tasks of this game are to come, so that its compiled module goes ahead of them. */
  expect(game: GameName): void {
    this.expected.add(game);
  }

  ask<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    onProgress?: Call["onProgress"],
  ): Promise<TaskOutput<Name>> {
    if (this.refusal) return Promise.reject(this.refusal.reason);
    return new Promise((resolve, reject) => {
      this.call = { resolve, reject, onProgress };
      try {
        this.channel ??= this.start();
        this.channel.setBusy(true);
        this.supplyModules(this.channel);
        this.channel.post({ task, input });
      } catch (error) {
        this.fail(`a worker could not start: ${messageOf(error)}`);
      }
    });
  }

  /** A running task cannot be told to stop without shared memory, so its worker is ended. */
  async stop(reason: unknown): Promise<void> {
    const { call, channel } = this;
    this.refusal ??= { reason };
    this.call = undefined;
    this.channel = undefined;
    call?.reject(reason);
    await channel?.terminate();
  }

  lend(): void {
    this.refusal = undefined;
  }

  private start(): Channel {
    const channel: Channel = spawn({
      onReply: (reply) => channel === this.channel && this.receive(reply),
      onDeath: (reason) => channel === this.channel && this.fail(`a worker died: ${reason}`),
    });
    this.supplied.clear();
    return channel;
  }

  private supplyModules(channel: Channel): void {
    for (const game of this.expected) {
      const { module } = GAMES[game].kernel;
      if (module && !this.supplied.has(game)) channel.post({ game, module });
      this.supplied.add(game);
    }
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

  private fail(message: string): void {
    this.stop(new TilefallError("worker-failure", message));
  }
}
