import { describe, expect, test } from "vitest";
import { formatCollapse, formatGarage, generateCollapse, generateGarage } from "../../dist/index.js";
import { BROWSER, cell, press, stats } from "../support/browser.js";
import { deep, GARAGE, withElement } from "../support/element.js";

const show = withElement();
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 800 } };
const boxOf = (page) => page.locator(".card").boundingBox();

describe.each([LAPTOP, PHONE])("at $viewport.width pixels", (screen) => {
  test.each([
    ["a float", `<div style="float: right">${GARAGE}</div>`],
    ["a table cell", `<table><tr><td>${GARAGE}</td></tr></table>`],
    ["a dialog", `<dialog open>${GARAGE}</dialog>`],
    ["a flex row", `<div style="display: flex"><div>${GARAGE}</div></div>`],
    ["a centred grid", `<div style="display: grid; place-items: center"><div>${GARAGE}</div></div>`],
  ])("it has a good width in %s", async (_, markup) => {
    const page = await show(markup, screen);
    await stats(page).toBe("0, 15, 0 / 3");
    const { x, width } = await boxOf(page);
    expect(width).toBeGreaterThan(280);
    expect(x + width).toBeLessThanOrEqual(screen.viewport.width);
  });

  test("two-letter labels stay inside their tiles", async () => {
    const puzzle = formatGarage(generateGarage({ colors: 1e9, seed: 1 }));
    const page = await show(`<tilefall-board>${puzzle}</tilefall-board>`, screen);
    await cell(page, 0, 0).waitFor();
    const spilt = await page.locator(".tile").evaluateAll(
      (tiles) =>
        tiles.filter((tile) => {
          const label = new Range();
          label.selectNodeContents(tile);
          return label.getBoundingClientRect().width > tile.offsetWidth;
        }).length,
    );
    expect(spilt).toBe(0);
  });
});

test.each([
  ["garage", formatGarage(generateGarage({ seed: 1 }))],
  ["samegame", formatCollapse(generateCollapse({ size: 15, seed: 1 }))],
  ["clickomania", formatCollapse(generateCollapse({ size: [20, 10], seed: 1 }))],
])("a full-size %s card fits a laptop's screen", async (game, puzzle) => {
  const page = await show(`<tilefall-board game="${game}">${puzzle}</tilefall-board>`, LAPTOP);
  const { y, height } = await boxOf(page);
  expect(y + height).toBeLessThanOrEqual(800);
});

test("five buttons fit one row of a phone, labels and all", async () => {
  const page = await show(deep(0), PHONE);
  await press(page, "Solve");
  await press(page, "Your game");
  const buttons = await page
    .getByRole("button")
    .evaluateAll((all) => all.map((each) => [each.offsetTop, each.scrollWidth - each.clientWidth]));
  expect(buttons).toEqual(Array(5).fill([buttons[0][0], 0]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("twenty turns draw no more tiles than three do", async () => {
  const page = await show(deep(1));
  await cell(page, 0, 0).click();
  expect(await page.locator(".tile:not(.ghost)").count()).toBe(45 * 15);
});

/** Of an element's text on its nearest solid background, as WCAG reckons it. */
function contrastOf(element) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (color) => {
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const layers = [document.body, element.closest(".card"), element.closest("button") ?? element];
  const behind = ["white", ...layers.map((layer) => getComputedStyle(layer).backgroundColor)].map(paint).at(-1);
  const ink = paint(getComputedStyle(element).color);
  return Math.max(ink / behind, behind / ink);
}

describe.each(["light", "dark"])("with a %s scheme", (scheme) => {
  const themed = (theme, page) =>
    show(`<style>body { ${page} } tilefall-board { color-scheme: ${scheme}; ${theme} }</style>
      ${GARAGE}<tilefall-board>no puzzle</tilefall-board>`);

  test.each([
    ["--tilefall-background: transparent", ""],
    ["--tilefall-background: transparent", "background: #111; color: #eee"],
    ["--tilefall-background: #fffbe6", ""],
    ["--tilefall-background: #10243e", ""],
    ["--tilefall-text: #fff", ""],
    ["--tilefall-accent: gold", ""],
  ])("every text is readable with `%s` on a page of `%s`", async (theme, style) => {
    const page = await themed(theme, style);
    for (const part of ["dt", "dd", ".message", ".error", "span:text('Solve')", "span:text('Hint')"])
      expect(await page.locator(part).first().evaluate(contrastOf), part).toBeGreaterThan(4.5);
  });

  test("an error is on a card of the theme", async () => {
    const page = await themed("--tilefall-background: rgb(1, 2, 3); --tilefall-text: rgb(250, 251, 252)", "");
    const colors = await page
      .getByRole("alert")
      .evaluate((error) => [getComputedStyle(error).color, getComputedStyle(error.closest(".card")).backgroundColor]);
    expect(colors).toEqual(["rgb(250, 251, 252)", "rgb(1, 2, 3)"]);
  });
});

test("the page's text styles do not reach the tiles", async () => {
  const style = "text-transform: uppercase; text-indent: 3em; letter-spacing: 1em";
  const page = await show(`<div style="${style}"><tilefall-board game="friends4">aA<br>Aa</tilefall-board></div>`);
  const inherited = await page
    .locator(".tile")
    .first()
    .evaluate((tile) => ["textTransform", "textIndent", "letterSpacing"].map((name) => getComputedStyle(tile)[name]));
  expect(inherited).toEqual(["none", "0px", "normal"]);
});

test("in a right-to-left page, column 0 is on the left, and the words are in order", async () => {
  const page = await show(`<div dir="rtl">${GARAGE}</div>`);
  const leftOf = async (part) => (await part.boundingBox()).x;
  expect(await leftOf(cell(page, 0, 0))).toBeLessThan(await leftOf(cell(page, 0, 1)));
  for (const part of ["dd", ".message"])
    expect(
      await page
        .locator(part)
        .last()
        .evaluate((each) => getComputedStyle(each).direction),
    ).toBe("ltr");
});

/** For the left quarter of each cell, which has no label: the most that a pixel differs from the first cell. */
async function marksOf(page, count) {
  const shots = [];
  for (let col = 0; col < count; col++) shots.push([...(await cell(page, 0, col).screenshot())]);
  return page.evaluate(async (files) => {
    const cells = [];
    for (const file of files) {
      const image = await createImageBitmap(new Blob([Uint8Array.from(file)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const row = [...pen.getImageData(0, image.height / 2, image.width / 4, 1).data];
      cells.push(row.filter((_, index) => index % 4 === 1));
    }
    const empty = cells[0].at(-1);
    return cells.map((row) => Math.max(...row.map((value) => Math.abs(value - empty))));
  }, shots);
}

test.each(["light", "dark"])("a white tile stands out from an empty cell in a %s scheme", async (colorScheme) => {
  const page = await show('<tilefall-board game="former">{"rows":[[null,"white","red"]]}</tilefall-board>', {
    colorScheme,
  });
  expect((await marksOf(page, 2))[1]).toBeGreaterThan(80);
});

test.skipIf(BROWSER === "firefox").each([
  ["collapse", "stone"],
  ["swap", "wall"],
])("in forced colours, a %s game's %s is filled and a tile is not", async (game, rule) => {
  const page = await show(`<tilefall-board game="${game}" rules='{"${rule}":"X"}'>.RXR</tilefall-board>`, {
    forcedColors: "active",
  });
  const backgrounds = await page
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).background));
  expect(backgrounds[1]).not.toBe(backgrounds[0]);
  expect(backgrounds.map((background) => background.includes("rgb(0, 0, 0)"))).toEqual([false, true, false]);
});
