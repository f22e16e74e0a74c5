// Makes a fresh clone ready: installs if need be, then builds. It imports nothing that needs installing.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {string} */
const range = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);
const isAdmitted = [...range.matchAll(/(\^|>=)(\d+)(?:\.(\d+))?/g)].some(([, sign, first, second = 0]) =>
  major === Number(first) ? minor >= Number(second) : sign === ">=" && major > Number(first),
);
if (!isAdmitted) {
  console.error(`tilefall's tools need Node ${range}, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

if (!existsSync("node_modules/assemblyscript"))
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
await import("./build.js");
