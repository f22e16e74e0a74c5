import { expect, onTestFinished } from "vitest";
import { eventually, serve, withBrowser } from "./browser.js";

/** Gives a function that opens the built playground, and checks that it asks nothing of any other host. */
export function withPlayground() {
  const open = withBrowser();
  return async (fragment = "", options = {}) => {
    const origin = await serve("build/playground");
    const foreign = [];
    const page = await open(`${origin}/${fragment}`, options, (blank) =>
      blank.context().on("request", (request) => request.url().startsWith(`${origin}/`) || foreign.push(request.url())),
    );
    onTestFinished(() => expect(foreign).toEqual([]));
    return page;
  };
}

export const problem = (page) => eventually(() => page.locator("#problem").textContent());
export const textOf = (page) => eventually(() => page.locator("#text").inputValue());
export const chooseGame = (page, name) => page.getByRole("radio", { name }).check();
