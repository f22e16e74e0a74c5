// Screenshots of made-up games, drawn in the browser.

import { createRandom, makeGrid, pick } from "../../src/core/random.js";

const HUES = {
  vivid: { R: "#e02020", B: "#2060f0", Y: "#f8e020", G: "#20a030", P: "#a030e0", O: "#ff8c10" },
  soft: { R: "#f0706a", B: "#6cb4f0", Y: "#f5e27a", G: "#7fd69a", P: "#b898f0", O: "#f8b060" },
};
/** The style "glossy" has scenery round its board, and these have none. */
export const PLAIN_STYLES = ["shapes", "merged", "lettered", "flat"];

/** A board, and how to draw it. With `played`, some columns have lost their top tiles. */
export function someScene(seed, style, { played = false, ...given } = {}) {
  const random = createRandom(seed);
  const [height, width] = given.size ?? [6 + random(8), 6 + random(8)];
  const letters = [..."RBYGPO"].slice(0, 4 + random(3));
  const lost = Array.from({ length: width }, (_, col) => (played && col % 3 > 0 ? random(4) : 0));
  const rows = makeGrid(height, width, (row, col) => (row < lost[col] ? "." : pick(random, letters)));
  const pitch = 36 + random(50);
  return {
    style,
    rows: rows.map((row) => row.join("")),
    hues: HUES[style === "lettered" || random(3) === 0 ? "soft" : "vivid"],
    backdrop: pick(random, ["#180828", "#e4e4e4", "#ffffff", "#243448"]),
    pitch: [pitch, style === "glossy" ? pitch * 1.08 : pitch],
    margins: [10 + random(150), 10 + random(300), 10 + random(150), 10 + random(300)],
    clutter: Array.from({ length: 400 }, () => random(1000) / 1000),
    scale: 0.45 + random(90) / 100,
    quality: 0.6 + random(30) / 100,
    ...given,
  };
}

/** Runs in a page. Gives a scaled JPEG as a data URL. */
export function drawScene({ style, rows, hues, backdrop, pitch: [w, h], margins, clutter, scale, quality }) {
  const [left, top, right, bottom] = margins;
  const [boardWidth, boardHeight] = [rows[0].length * w, rows.length * h];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: left + boardWidth + right,
    height: top + boardHeight + bottom,
  });
  const pen = canvas.getContext("2d");
  const fill = (color, trace) => {
    pen.fillStyle = color;
    pen.beginPath();
    trace();
    pen.fill();
  };
  fill(backdrop, () => pen.rect(0, 0, canvas.width, canvas.height));
  if (style === "glossy") {
    for (let index = 0; index < clutter.length; index += 5) {
      const [x, y, size, hue, light] = clutter.slice(index);
      fill(`hsl(${360 * hue} 30% ${30 + 45 * light}%)`, () =>
        pen.ellipse(x * canvas.width, y * canvas.height, 20 + 120 * size, 20 + 90 * hue, light * 3, 0, 7),
      );
    }
    fill("#3c5070d8", () => pen.rect(left - 4, top - 4, boardWidth + 8, boardHeight + 8));
  }
  pen.font = "22px sans-serif";
  pen.fillStyle = "#888";
  if (top > 40) pen.fillText("Level 12     Score 4,350     Moves 17", 12, 28);
  pen.font = `bold ${0.5 * w}px sans-serif`;
  pen.textAlign = "center";
  for (const [row, tiles] of rows.entries()) {
    for (const [col, tile] of [...tiles].entries()) {
      if (!hues[tile]) continue;
      const [x, y, kind] = [left + col * w, top + row * h, Object.keys(hues).indexOf(tile)];
      const corners = [0, 4, 5, 6, 8, 4][kind];
      const outline = () => {
        if (corners === 0) pen.ellipse(x + w / 2, y + h / 2, 0.43 * w, 0.43 * h, 0, 0, 7);
        for (let corner = 0; corner < corners; corner++) {
          const angle = (2 * Math.PI * corner) / corners + (kind === 1 ? Math.PI / 4 : 0);
          pen.lineTo(x + w * (0.5 + 0.47 * Math.cos(angle)), y + h * (0.5 + 0.47 * Math.sin(angle)));
        }
      };
      if (style === "flat") fill(hues[tile], () => pen.rect(x, y, w, h));
      else if (style === "merged")
        fill(hues[tile], () =>
          pen.rect(x, y, w - (tiles[col + 1] === tile ? 0 : 3), h - (rows[row + 1]?.[col] === tile ? 0 : 3)),
        );
      else if (style === "lettered") {
        fill(hues[tile], () => pen.roundRect(x + 2, y + 2, w - 4, h - 4, kind * 3));
        pen.fillStyle = "#111";
        pen.fillText(tile, x + w / 2, y + 0.68 * h);
      } else fill(hues[tile], outline);
      if (style === "glossy") fill("#fffa", () => pen.ellipse(x + 0.4 * w, y + 0.35 * h, 0.12 * w, 0.07 * h, 0, 0, 7));
    }
  }
  const scaled = Object.assign(document.createElement("canvas"), {
    width: canvas.width * scale,
    height: canvas.height * scale,
  });
  scaled.getContext("2d").drawImage(canvas, 0, 0, scaled.width, scaled.height);
  return scaled.toDataURL("image/jpeg", quality);
}
