import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { Workspace } from "../../apps/stress/workspace.js";

vi.mock("node:child_process", async (original) => ({ ...(await original()), spawnSync: vi.fn() }));

test("on Windows, a time-out asks taskkill to end the whole tree", async () => {
  const workspace = new Workspace();
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => {
    platform.mockRestore();
    workspace.dispose();
  });
  const run = await workspace.run([process.execPath, "-e", "for (;;);"], { cwd: workspace.folder, timeoutMs: 100 });
  expect(run.ending).toBe("timed-out");
  expect(spawnSync.mock.calls).toEqual([
    ["taskkill", ["/pid", expect.stringMatching(/^\d+$/), "/t", "/f"], { stdio: "ignore" }],
  ]);
});
