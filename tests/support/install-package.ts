import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Installs what `npm pack` makes of the current build into an empty project, which tests get as `site`. */
export default function setup(project) {
  // The tests of hosts find their frameworks in the folder above.
  const folder = mkdtempSync(
    join(project.vite.config.mode === "hosts" ? resolve("tests/hosts") : tmpdir(), "tilefall-site-"),
  );
  const npm = (args, cwd) =>
    execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe", shell: process.platform === "win32" });
  const [{ filename }] = JSON.parse(npm(["pack", "--json", "--ignore-scripts", "--pack-destination", folder]));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  npm(["install", "--offline", "--no-audit", "--no-fund", "--no-package-lock", `./${filename}`], folder);
  project.provide("site", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
