import { formatDuration, formatRatio } from "../../bench/figures.js";
import { portableSuites } from "../../bench/games/index.js";
import type { RaceResult } from "../../bench/measure.js";
import { create } from "../element/dom.js";
import { byId, createBar } from "./page.js";
import type { RaceReply, RaceRequest } from "./race-worker.js";

const suite = byId<HTMLSelectElement>("suite");
const button = byId("race");
const status = byId("race-status");

let worker: Worker | undefined;

export function startRace(): void {
  const suites = portableSuites({ seed: 1, isQuick: true }).filter(({ hasRival }) => hasRival);
  suite.append(...suites.map(({ name, title }) => create("option", { value: name }, title)));
  button.addEventListener("click", () => (worker ? stop("Stopped.") : begin()));
  suite.addEventListener("change", () => {
    stop("");
    byId("chart").replaceChildren();
  });
}

function begin(): void {
  byId("chart").replaceChildren();
  button.textContent = "Stop race";
  status.textContent = "Racing…";
  worker = new Worker(new URL("./race-worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => stop("The race could not start."));
  worker.addEventListener("message", ({ data }: MessageEvent<RaceReply>) => {
    if ("error" in data) return stop(`The race failed: ${data.error}`);
    byId("chart").append(drawBars(data.result));
    if (byId("chart").childElementCount === 1) byId("chart").scrollIntoView({ block: "nearest" });
    if (data.left === 0) stop("Done.");
    else status.textContent = `Racing… ${data.left} to go.`;
  });
  worker.postMessage({
    suite: suite.value,
    hasReference: byId<HTMLInputElement>("reference").checked,
  } satisfies RaceRequest);
}

function stop(message: string): void {
  worker?.terminate();
  worker = undefined;
  button.textContent = "Start race";
  status.textContent = message;
}

function drawBars({ name, timings }: RaceResult): HTMLElement {
  const slowest = Math.max(...timings.map(({ ms }) => ms.value));
  const bars = timings.map(({ engine, ms, ratio }) => {
    const bar = createBar(engine, ms.value / slowest, formatDuration(ms) + (ratio ? ` · ${formatRatio(ratio)}` : ""));
    bar.dataset.engine = engine;
    return bar;
  });
  return create("div", {}, create("h3", {}, name), ...bars);
}
