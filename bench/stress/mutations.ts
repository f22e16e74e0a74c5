// Small changes to a source file, in any of the languages that `stress` takes.

export interface Mutation {
  /** Such as `12:7 < to <=`. */
  name: string;
  source: string;
}

const PAIRS: readonly string[] =
  "< <=,> >=,== !=,=== !==,+ -,++ --,&& ||,and or,min max,true false,m n,r c,x y,u v,low high,left right".split(",");
const SWAPS: ReadonlyMap<string, string> = new Map([
  ...PAIRS.flatMap((pair): [string, string][] => {
    const [one, other] = pair.split(" ");
    return [
      [one, other],
      [other, one],
    ];
  }),
  ["+=", "="],
  ["*", "+"],
  ["continue", "break"],
]);
/** Comments, strings and long operators are matched whole, so that nothing inside them is changed. */
const TOKEN = /\/\/.*|#.*|"[^"\n]*"|'[^'\n]*'|\w+|[=!]==|<<|=>|[-+<>=!]=|\+\+|--|&&|\|\||\S/g;
/** A change to debugging output, or to a solution's own test, cannot alter its answer. */
const BYSTANDER = /"AA"|"round"|print\(marked|cout|println\(total|^import/;
const LONE_STATEMENT = /^\s+(?!for|return|int |char |const |let ).*(;|\.add\(.*\))$/;

export function mutationsOf(source: string): Mutation[] {
  const lines = source.split("\n");
  return lines.flatMap((line, row) => {
    if (BYSTANDER.test(line)) return [];
    const changed = (name: string, text: string): Mutation => ({
      name: `${row + 1}:${name}`,
      source: lines.with(row, text).join("\n"),
    });
    const swaps = [...line.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
      replacementsFor(token).map((other) =>
        changed(`${index + 1} ${token} to ${other}`, line.slice(0, index) + other + line.slice(index + token.length)),
      ),
    );
    return LONE_STATEMENT.test(line) ? [...swaps, changed("1 line left out", line.endsWith(";") ? ";" : "")] : swaps;
  });
}

function replacementsFor(token: string): string[] {
  if (/^\d+$/.test(token)) return [Number(token) + 1, Number(token) - 1].filter((each) => each >= 0).map(String);
  const other = SWAPS.get(token);
  return other ? [other] : [];
}
