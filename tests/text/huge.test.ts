// Text that is no puzzle, at the size limit.

import { expect, test } from "vitest";
import { runScript } from "../support/helpers.js";

test.each(["parseGarage", "parseFriends4", "parseCollapse"])("%s refuses huge inputs within a 512 MB heap", (parse) => {
  const { stdout, stderr } = runScript(
    `import { ${parse} } from "tilefall";
    const fill = (unit, head = "") => head + unit.repeat(50e6 / unit.length);
    const makers = [
      () => "[".repeat(100000),
      () => "1".repeat(65 * 2 ** 20),
      ...["x", "1 ", "a ", "@", "[]", "a1\\n", "A\\n", "?! 9z(", '"', "\\n"].map((unit) => () => fill(unit)),
      ...["[1],", "1,", "a b ", '"A",', "#\\n"].map((unit) => () => fill(unit, "[")),
      () => fill(" *\\n", "/*"),
      () => fill("abc\\u201c"),
      () => fill("[1],", '{"rows":['),
      () => fill("A,".repeat(4000) + "\\n"),
      () => fill("[" + "A,".repeat(4000) + "],", "["),
    ];
    for (const make of makers) {
      try { ${parse}(make()); console.log("accepted"); } catch (error) { console.log(error.name); }
    }`,
    ["--max-old-space-size=512"],
  );
  expect([stdout, stderr]).toEqual(["TilefallError\n".repeat(22), ""]);
});
