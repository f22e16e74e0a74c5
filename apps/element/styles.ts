// docs/embedding.md lists the --tilefall-* properties; the others are private.

const CSS = `
:host {
  display: block;
  color-scheme: light dark;
  width: 100%;
  max-width: 40rem;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; }

/* The card sizes its tiles by its own width, so it cannot take its width from them. Where a page shrinks the board to
   fit, this asks for a good width, and still gives way to a narrow screen. */
.frame { display: grid; grid-template-columns: minmax(0, 1fr); }
.card {
  container-type: inline-size;
  contain-intrinsic-inline-size: clamp(340px, var(--columns, 0) * 36px + 34px, 38rem);
  --background: var(--tilefall-background, light-dark(#fff, #1a1d24));
  --ground: light-dark(#fff, #1a1d24);
  --text: var(--tilefall-text, light-dark(#1c2230, #eceff5));
  --accent: var(--tilefall-accent, light-dark(#3b47d4, #a3b1ff));
  --on-accent: var(--ground);
  --muted: color-mix(in srgb, var(--text) 76%, var(--ground));
  --line: color-mix(in srgb, var(--text) 16%, transparent);
  --well: color-mix(in srgb, var(--text) 6%, transparent);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: var(--tilefall-radius, 14px);
  background: var(--background);
  color: var(--text);
  font: 15px / 1.4 var(--tilefall-font, system-ui, sans-serif);
  letter-spacing: normal;
  word-spacing: normal;
  /* Its words are English, and column 0 is on the left. */
  direction: ltr;
  text-align: start;
  text-indent: 0;
  text-shadow: none;
  text-transform: none;
  white-space: normal;
}

/* A colour that the page leaves unset is chosen to stand out from those that it sets. Each clamp is a switch between a
   dark and a light value. The ground is the background or, if that is see-through, the opposite of the page's text. */
@supports (color: oklch(from color-mix(in srgb, currentColor, light-dark(red, red)) l c h / round(alpha, 1))) {
  .card {
    --behind-text: oklch(from var(--tilefall-text) clamp(0.23, (0.6 - l) * 1000, 1) 0 0);
    --background: var(--tilefall-background, var(--behind-text, light-dark(#fff, #1a1d24)));
    --solid: oklch(from var(--background) l c h / round(alpha, 1));
    --behind-page: var(--behind-text, oklch(from currentColor clamp(0.23, (0.6 - l) * 1000, 1) 0 0));
    --ground: rgb(from color-mix(in srgb, var(--solid) 99.9%, var(--behind-page)) r g b / 1);
    --text: var(--tilefall-text, oklch(from var(--ground) clamp(0.22, (0.6 - l) * 1000, 0.96) 0.015 265));
    --accent: var(--tilefall-accent, oklch(from var(--ground) clamp(0.48, (0.6 - l) * 1000, 0.78) clamp(0.11, (l - 0.6) * 1000, 0.21) 272));
    --on-accent: oklch(from var(--accent) clamp(0.2, (0.6 - l) * 1000, 1) 0 0);
  }
}

.notice { color: var(--muted); text-align: center; }
.error { padding-inline-start: 10px; border-inline-start: 4px solid #e5484d; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

.stats { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; text-align: center; }
.stats div + div { border-left: 1px solid var(--line); }
dt { color: var(--muted); font-size: 12px; letter-spacing: 0.04em; text-transform: uppercase; }
dd { font-size: min(24px, 6cqi); font-weight: 700; font-variant-numeric: tabular-nums; line-height: 28px; }

.wanted { --size: 26px; --pitch: 26px; --gap: 1px; --label: 1; display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 18px; padding: 0; }
.wanted li { display: flex; align-items: center; gap: 6px; font-size: 17px; font-weight: 700; font-variant-numeric: tabular-nums; }

.scroller { overflow-x: auto; }
.well {
  /* The card's height but for the rows of tiles: the scores, the message, the buttons and any waiting rows. */
  --rest: calc(212px + var(--waits) * 106px + var(--collects) * 36px);
  --by-height: calc((var(--tilefall-height, clamp(600px, 100svh - 24px, 776px)) - var(--rest)) / var(--rows));
  --by-width: calc((100cqi - 26px) / var(--columns));
  --fitting: round(down, min(var(--by-width), var(--tilefall-tile-size, min(46px, var(--by-height)))), 1px);
  /* A custom property is inherited as text, which every tile would work out again. The line height carries the number. */
  line-height: max(11px + var(--label) * 3px, var(--fitting));
  --size: 1lh;
  --gap: round(max(1px, 0.04lh), 1px);
  display: grid;
  grid-template-columns: 18px max-content;
  width: max-content;
  margin-inline: auto;
  padding: 8px 8px 2px 0;
  border-radius: 10px;
  background: var(--well);
  user-select: none;
}
.well > :not(.rows) { grid-column: 2; }
.ruler { display: flex; color: var(--muted); font-size: min(10px, var(--size) * 0.55); font-variant-numeric: tabular-nums; }
.ruler span { display: grid; place-content: center; }
.rows { grid-column: 1; flex-direction: column; }
.rows span { height: var(--size); }
.columns span { width: var(--size); height: 16px; overflow: clip; }
.lettered .tile { font-family: ui-monospace, monospace; }
.field { position: relative; --pitch: var(--size); }
.grid { overflow: clip; touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
.open .swaps { touch-action: none; }
.row { display: flex; }
.cell { position: relative; width: var(--size); height: var(--pitch); }
.open [role="gridcell"]:has(.tile), .open .swaps { cursor: pointer; }
.cell:focus-visible { z-index: 3; outline: 3px solid var(--text); outline-offset: -2px; border-radius: 4px; }
.tile {
  --round: calc(var(--pitch) * 0.42);
  --square: calc(var(--pitch) * 0.12);
  position: absolute;
  inset: var(--gap);
  display: grid;
  place-content: center;
  border-radius: var(--square);
  background: var(--fill);
  /* A fill that is nearly white gets a dark edge, or it would pass for an empty cell. */
  box-shadow: inset 0 0 0 1.5px oklch(from var(--fill) 0.55 c h / clamp(0, (l - 0.93) * 1000, 1));
  color: var(--tilefall-tile-text, #161a23);
  font-size: min(var(--pitch) * 0.52, var(--size) * 1.15 / var(--label));
  font-weight: 650;
  contain: strict;
  pointer-events: none;
}
.tile[title] { pointer-events: auto; }
.shape-1 { border-radius: var(--round); }
.shape-2 { border-radius: var(--round) var(--square); }
.shape-3 { border-radius: var(--round) var(--round) var(--square) var(--square); }
.shape-stone { clip-path: polygon(22% 4%, 72% 0, 100% 32%, 94% 82%, 62% 100%, 12% 92%, 0 42%); background: linear-gradient(150deg, #c4c7ce 30%, var(--fill) 30% 68%, #7c808a 68%); }
.shape-wall { inset: 0; border-radius: 0; background: repeating-linear-gradient(45deg, var(--line) 0 3px, transparent 3px 7px), var(--line); }
[aria-selected] { background: var(--accent); }
[aria-selected] .tile:not(.shape-stone, .shape-wall) { background: var(--ground); color: var(--text); box-shadow: inset 0 0 0 calc(var(--gap) * 2) var(--fill); }

.box {
  position: absolute;
  z-index: 2;
  top: calc(var(--top) * var(--size) - 3px);
  left: calc(var(--left) * var(--size) - 3px);
  width: calc(var(--width) * var(--size) + 6px);
  height: calc(var(--height) * var(--size) + 6px);
  border: 2px dashed var(--accent);
  border-radius: 5px;
  pointer-events: none;
}
.box span {
  position: absolute;
  top: -9px;
  right: -6px;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--accent);
  font-size: 12px;
  line-height: 17px;
}

.waiting {
  --pitch: max(15px, round(var(--size) * 0.5, 1px));
  display: flex;
  flex-direction: column-reverse;
  max-height: min(var(--pitch) * 5.5, 82px);
  overflow-y: auto;
  scrollbar-width: none;
}
.waiting .tile { background: color-mix(in srgb, var(--fill) 55%, light-dark(#fff, #8a8f9c)); font-size: min(var(--pitch) * 0.66, var(--size) * 1.15 / var(--label)); font-weight: 500; }
.divider {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 0;
  min-width: 100%;
  margin: 4px 0 6px;
  justify-content: center;
  color: var(--muted);
  font-size: 11px;
  line-height: 15px;
  text-align: center;
}
.divider::before, .divider::after { content: ""; flex: 1; border-top: 1px solid var(--line); }

.footer { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
progress { position: absolute; top: -8px; width: 100%; height: 8px; accent-color: var(--accent); }
.message { display: grid; place-content: center; min-height: 2.8em; text-align: center; font-variant-numeric: tabular-nums; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.buttons { display: flex; flex-wrap: wrap; justify-content: center; gap: min(8px, 1.5cqi); }
button {
  flex: 1 1 0;
  max-width: 104px;
  min-height: 42px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--well);
  color: inherit;
  font: inherit;
  font-size: min(15px, 4cqi);
  font-weight: 600;
  white-space: nowrap;
  cursor: pointer;
}
.footer > button { justify-self: center; max-width: none; padding: 0 16px; }
.line { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 6px; font-weight: 600; }
.line > button { min-width: 76px; min-height: 36px; }
ol {
  position: relative;
  grid-column: 1 / -1;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
  max-height: 270px;
  padding: 2px;
  overflow-y: auto;
  list-style: none;
}
li button { width: 100%; max-width: none; min-height: 36px; border-color: transparent; background: none; font-size: 14px; font-weight: 400; text-align: start; white-space: normal; user-select: text; }
[aria-current] button { border-color: var(--accent); background: var(--well); }
button:hover { border-color: var(--accent); }
.primary { border-color: var(--accent); background: var(--accent); }
/* On a child, since the accent may depend on currentColor. */
.primary:not([aria-disabled="true"]) span, .box b { color: var(--on-accent); }
button[aria-disabled="true"] { border-color: var(--line); background: none; color: var(--muted); opacity: 0.6; cursor: default; }

@media (forced-colors: active) {
  .tile { border: 1px solid; }
  .shape-stone, .shape-wall { forced-color-adjust: none; border: 0; background: CanvasText; }
  .shape-wall { background: repeating-linear-gradient(45deg, CanvasText 0 2px, Canvas 2px 7px); }
  .box span { forced-color-adjust: none; background: Highlight; }
  .box span b { color: HighlightText; }
  [aria-selected] .tile { border: 3px solid Highlight; }
}
`;

const sheets: WeakMap<Document, CSSStyleSheet> = new WeakMap();

/** A constructed sheet needs no `style-src` in a content security policy, but it serves only its own document. */
export function styleSheetFor(view: typeof window): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(CSS);
    sheets.set(view.document, sheet);
  }
  return sheet;
}
