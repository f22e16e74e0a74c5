// The script that a worker runs, in Node or in a browser.

import type { Kernel } from "../../src/wasm/load.js";
import { GAMES } from "../games/index.js";
import { levelKernel } from "../games/levels.js";
import { perform, type Reply, type Request, settle } from "./tasks.js";

interface Port {
  postMessage(reply: Reply): void;
  addEventListener(type: "message", listener: (event: { data: Request }) => void): void;
}

const KERNELS: Kernel[] = [levelKernel, ...Object.values(GAMES).map(({ kernel }) => kernel)];

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ??
  globalThis) as unknown as Port;

port.addEventListener("message", ({ data }) => {
  if ("module" in data) {
    // If this thread may not use the pool's module, it chooses an engine as any host does.
    settle(() => KERNELS.find(({ name }) => name === data.name)?.adopt(data.module));
    return;
  }
  port.postMessage(perform(data.task, data.args, (progress) => port.postMessage({ progress })));
});
