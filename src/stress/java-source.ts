// The little that must be known of a Java file before it can be compiled.

import { blank } from "./toolchain.js";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TYPE = /(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;
const TEST_IMPORT =
  /\bimport\s+(?:static\s+)?(?:org\.(?:junit|assertj|hamcrest|testng|mockito)|junit)\b[\w.]*?\.(\w+|\*)\s*;/g;
/** What an import with a star is used for. */
const TEST_NAMES = ["assert[A-Z]\\w*", "assume[A-Z]\\w*", "Assert", "Assertions", "Arguments", "TestInfo"];
const OWN_ANNOTATIONS = /^@(Override|SuppressWarnings|Deprecated|FunctionalInterface|SafeVarargs|interface)$/;
/** A test may have the same name. */
const THE_SOLUTION = /\bsolution\s*\([^)]*,[^)]*,[^)]*(\[|\.\.\.)/;

type Span = readonly [start: number, end: number];

export interface Outline {
  packageNames: string[];
  /** The file must have its name. */
  publicType?: string;
  /** Nested ones too, in order. */
  types: string[];
}

export function outlineJava(source: string): Outline {
  const code = source.replace(COMMENT_OR_LITERAL, blank);
  const declarations = [...code.matchAll(TYPE)];
  const isTopLevel = ({ index }: RegExpMatchArray): boolean =>
    code.slice(0, index).split("{").length === code.slice(0, index).split("}").length;
  return {
    packageNames: /\bpackage\s+([\p{L}\d_$.]+)\s*;/u.exec(code)?.[1].split(".") ?? [],
    publicType: declarations.find((match) => match[1] && isTopLevel(match))?.[2],
    types: declarations.map((match) => match[2]),
  };
}

/** Blanks what needs a library for tests, which is seldom on the class path: imports, annotations and the tests. */
export function withoutTests(source: string): string {
  let [text, code] = [source, source.replace(COMMENT_OR_LITERAL, blank)];
  const imports = [...code.matchAll(TEST_IMPORT)];
  if (imports.length === 0 && !/\borg\.junit\./.test(code)) return source;
  const erase = ([start, end]: Span, filler = ""): void => {
    const gap = blank(code.slice(start, end)).replace(" ".repeat(filler.length), filler);
    [text, code] = [text, code].map((each) => each.slice(0, start) + gap + each.slice(end));
  };
  const spanOf = ({ index = 0, 0: whole }: RegExpMatchArray): Span => [index, index + whole.length];

  for (const match of [...imports, ...code.matchAll(/\bextends\s+TestCase\b/g)]) erase(spanOf(match));
  const marked: number[] = [];
  for (const match of code.matchAll(/(@[\w.]+)(\s*\()?/g)) {
    const [start, end] = spanOf(match);
    if (OWN_ANNOTATIONS.test(match[1])) continue;
    erase([start, match[2] ? closerOf(code, end - 1) + 1 : end]);
    marked.push(start);
  }
  const names = [...TEST_NAMES, ...imports.map((match) => match[1]).filter((name) => name !== "*")];
  // After a dot, an imported name such as `of` means something else.
  const testName = new RegExp(`\\bjunit\\.|(?<![.\\w])(${names.join("|")})\\b`);
  for (const [start, end] of [...membersOf(code, [0, code.length])]) {
    const member = code.slice(start, end);
    const [header] = member.split("{");
    const isMarked = marked.some((at) => at >= start && at < end);
    if (THE_SOLUTION.test(header.split("=")[0]) || !(isMarked || testName.test(member))) continue;
    // Others may call it, so a method keeps its header if it can.
    const keepsHeader = header !== member && /\)[^=]*$/.test(header) && !testName.test(header);
    const filler = "throw null;";
    const hasRoom = blank(member.slice(header.length + 1, -1)).includes(blank(filler));
    if (keepsHeader && hasRoom) erase([start + header.length + 1, end - 1], filler);
    else if (testName.test(member)) erase([start, end]);
  }
  return text;
}

/** The fields and methods in a span, and those of the types in it. */
function* membersOf(code: string, [from, to]: Span): Generator<Span> {
  for (let start = from, at = from; at < to; at++) {
    if (code[at] === "(") at = closerOf(code, at);
    if (code[at] !== "{" && code[at] !== ";") continue;
    const opening = at;
    if (code[at] === "{") at = closerOf(code, at);
    const header = code.slice(start, opening);
    if (at > opening && header.includes("=")) continue;
    if (at > opening && header.match(TYPE)) yield* membersOf(code, [opening + 1, at]);
    else yield [start, at + 1];
    start = at + 1;
  }
}

function closerOf(code: string, opening: number): number {
  let depth = 0;
  for (let at = opening; at < code.length; at++) {
    depth += Number("({".includes(code[at])) - Number(")}".includes(code[at]));
    if (depth === 0) return at;
  }
  return code.length;
}

/** So that a program's exit ends one case, and not the driver. */
export function withExitCaught(source: string): string {
  return source.replace(/(?<![.\w])System\.exit\(/g, "tilefall.Driver.exit(");
}
