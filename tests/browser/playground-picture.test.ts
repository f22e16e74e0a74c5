import { crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { BROWSER, eventually, expectAccessible, press, stats } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";
import { drawScene, PLAIN_STYLES, someScene } from "../support/pictures.js";
import { chooseGame, problem, textOf, withPlayground } from "../support/playground.js";

const openPlayground = withPlayground();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const asText = (rows) => `${rows.join("\n")}\n`;
const dialog = (page) => page.getByRole("dialog");
const counts = (page) =>
  eventually(() =>
    dialog(page)
      .locator("[type=number]")
      .evaluateAll((all) => all.map(({ value }) => Number(value))),
  );
const read = (page) => eventually(async () => (await page.locator(".cells button").allTextContents()).join(""));
const choose = (page, buffer, name = "board.jpg", mimeType = "image/jpeg") =>
  page.locator("#picture-file").setInputFiles({ name, mimeType, buffer });

async function openScene(scene, options) {
  const page = await openPlayground("", options);
  await choose(page, Buffer.from((await page.evaluate(drawScene, scene)).split(",")[1], "base64"));
  await dialog(page).waitFor();
  return page;
}

/** A valid picture of one colour, which takes a few kilobytes however large it is. */
function blankPng(side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", word(side), word(side), Buffer.from([1, 0, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))))),
    chunk("IEND"),
  ]);
}

test.each(
  PLAIN_STYLES.flatMap((style, index) => [false, true].map((played) => [style, played, 2 * index + played + 1])),
)("a scaled JPEG of %s tiles (part played: %s) is read with no adjustment", async (style, played, seed) => {
  const scene = someScene(seed, style, { played });
  const page = await openScene(scene);
  await press(page, "Use this board");
  await textOf(page).toBe(asText(scene.rows));
  await problem(page).toBe("");
});

test.each([5, 6])("on a cluttered backdrop, the right frame and counts read every tile: board %i", async (seed) => {
  const scene = someScene(seed, "glossy", { played: seed % 2 === 0 });
  const { rows, pitch, margins } = scene;
  const page = await openScene(scene);
  const [width, height] = [rows[0].length * pitch[0], rows.length * pitch[1]];
  const picture = await page.locator("dialog canvas").boundingBox();
  const zoom = picture.width / (margins[0] + width + margins[2]);
  for (const [name, share] of [
    ["Top left", 0],
    ["Bottom right", 1],
  ]) {
    const [frame, grip] = [
      await page.locator(".cells").boundingBox(),
      await page.getByRole("button", { name }).boundingBox(),
    ];
    const across = picture.x + zoom * (margins[0] + share * width) - frame.x - share * frame.width;
    const down = picture.y + zoom * (margins[1] + share * height) - frame.y - share * frame.height;
    await page.mouse.move(grip.x + 14, grip.y + 14);
    await page.mouse.down();
    await page.mouse.move(grip.x + 14 + across, grip.y + 14 + down);
    await page.mouse.up();
  }
  await dialog(page).getByLabel("Rows").fill(String(rows.length));
  await dialog(page).getByLabel("Columns").fill(String(rows[0].length));
  await press(page, "Use this board");
  await textOf(page).toBe(asText(rows));
});

test.each(["paste", "drop"])(
  "a picture comes by %s, and the text that it replaces can be brought back",
  async (type) => {
    const scene = someScene(20, "shapes", { size: [9, 7] });
    const page = await openPlayground();
    await page.locator("#text").fill(SAMPLE);
    await page.evaluate(
      ([kind, url]) => {
        const data = new DataTransfer();
        data.items.add(
          new File([Uint8Array.from(atob(url.split(",")[1]), (byte) => byte.charCodeAt(0))], "image.jpg", {
            type: "image/jpeg",
          }),
        );
        const event = new Event(kind, { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
      },
      [type, await page.evaluate(drawScene, scene)],
    );
    await press(page, "Use this board");
    await textOf(page).toBe(asText(scene.rows));
    expect(await page.locator(":checked[name=game]").inputValue()).toBe("former");
    await press(page, "Bring back my earlier text");
    await stats(page).toBe("0, 15, 0 / 3");
  },
);

describe("the frame", () => {
  const scene = someScene(21, "lettered", { size: [6, 6], pitch: [60, 60], margins: [60, 60, 60, 60], scale: 1 });
  const corner = (page) => page.getByRole("button", { name: "Bottom right corner" });
  const drag = async (page, move) => {
    const [{ x, y }, { width }] = [
      await corner(page).boundingBox(),
      await page.locator(".cells button").first().boundingBox(),
    ];
    await move({ x: x + 18, y: y + 18 }, { x: x + 18 - width, y: y + 18 - width });
  };
  const moves = {
    mouse: (page) =>
      drag(page, async (from, to) => {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y, { steps: 3 });
        await page.mouse.up();
      }),
    async keyboard(page) {
      for (let step = 0; step < 6; step++)
        for (const key of ["ArrowLeft", "ArrowUp"]) await corner(page).press(`Shift+${key}`);
    },
    ...(BROWSER === "chromium" && {
      touch: (page) =>
        drag(page, async (from, to) => {
          const touch = await page.context().newCDPSession(page);
          for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]])
            await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
        }),
    }),
  };

  test.each(Object.keys(moves))("is moved by %s, and its counts are changed", async (way) => {
    const page = await openScene(scene, way === "touch" ? PHONE : {});
    await moves[way](page);
    for (const label of ["Rows", "Columns"]) await dialog(page).getByLabel(label).fill("5");
    await read(page).toBe(
      scene.rows
        .slice(0, 5)
        .map((row) => row.slice(0, 5))
        .join(""),
    );
  });
});

test("the number of colours can be changed, and an odd tile is marked as in doubt", async () => {
  const rows = ["RBGRBG", "GRBGRB", "BGRORG", "RBGRBG", "GRBGRB"];
  const page = await openScene(someScene(22, "shapes", { rows }));
  await counts(page).toEqual([5, 6, 4]);
  const doubts = () => page.locator(".doubtful").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(await doubts()).toEqual(["colour O, row 2, column 3, not sure"]);
  await dialog(page).getByLabel("Colours").fill("3");
  await read(page).toBe(rows.join("").replace("O", "R"));
  expect(await doubts()).toEqual(["colour R, row 2, column 3, not sure"]);
});

test("a tap corrects a cell, or makes it empty or a wall, and a board with walls is a swap game", async () => {
  const page = await openScene(
    someScene(23, "shapes", {
      rows: ["RBGRBG", "GRBGRB", "BGRRGG", "RBGRBG"].map((row) => row.replace("RRGG", "YBYR")),
    }),
  );
  const square = (index) => page.locator(".cells button").nth(index);
  const before = await square(7).textContent();
  await square(7).click();
  expect(await square(7).textContent()).not.toBe(before);
  for (const [paint, index] of [
    ["colour Y", 7],
    ["empty", 0],
    ["wall", 23],
  ]) {
    await press(dialog(page), paint);
    await square(index).click();
  }
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  for (const rows of ["3", "4"]) await dialog(page).getByLabel("Rows").fill(rows);
  await page.keyboard.press("Escape");
  await press(page, "Adjust it");
  await press(page, "Use this board");
  await textOf(page).toBe(asText([".BGRBG", "GYBGRB", "BGYBYR", "RBGRXX"]));
  expect(await page.getByLabel("Wall tile").inputValue()).toBe("X");
  await eventually(() => page.locator(".shape-wall").count()).toBe(2);
});

test("one tap can change all the cells that were read alike", async () => {
  const scene = someScene(26, "flat");
  const page = await openScene(scene);
  await dialog(page).getByLabel("all like it").check();
  await press(dialog(page), "wall");
  await page.locator(".cells button").first().click();
  await read(page).toBe(scene.rows.join("").replaceAll(scene.rows[0][0], "X"));
});

test("the cut corners of a shaped board are read as walls, under the rules of the game on show", async () => {
  const rows = [".BOGR.", "PRBBOG", "GPPOBR", "PRGRPG", ".BPRP."];
  const page = await openScene(someScene(24, "shapes", { rows }));
  await press(page, "Cancel");
  await chooseGame(page, "Panel puzzles");
  await press(page, "Adjust it");
  await press(page, "Use this board");
  await textOf(page).toBe(asText(rows).replaceAll(".", "X"));
  expect(await page.getByLabel("Swaps").inputValue()).toBe("sideways");
});

test.each([
  ["no image", () => Buffer.from("1 5 5 5"), /not a picture/],
  ["a huge file", () => Buffer.alloc(31e6), /over the limit of 30 MB/],
  ["a small file of a vast picture", () => blankPng(20_000), /20,000 × 20,000 pixels, over the limit/],
  ["a speck", () => blankPng(2), /too narrow/],
])("%s gets a clear message, and costs no text", async (_, bytes, cause) => {
  const page = await openPlayground();
  await page.locator("#text").fill(SAMPLE);
  await stats(page).toBe("0, 15, 0 / 3");
  await choose(page, bytes(), "<b>a.png", "image/png");
  await problem(page).toMatch(/^Cannot open <b>a\.png: /);
  await problem(page).toMatch(cause);
  await textOf(page).toBe(SAMPLE);
});

test("a picture with no board gets a frame to adjust", async () => {
  const page = await openPlayground();
  await choose(page, blankPng(3000), "a.png", "image/png");
  await counts(page).toEqual([8, 8, 1]);
});

test.each([{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }])(
  "axe finds nothing serious in $colorScheme, and nothing spills sideways",
  async (options) => {
    const page = await openScene(someScene(25, "glossy"), options);
    await expectAccessible(page);
    expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  },
);
