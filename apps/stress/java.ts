// Java: the little that must be known of a file, and how it is compiled.

import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Builder, compile, findTool, writeDriver } from "./toolchain.js";

/** The fields and methods in a span, and those of the types in it. */
function* membersOf(code: string, [from, to]: Span): Generator<Span> {
  for (let start = from, at = from; at < to; at++) {
    if (code[at] === "(") at = endOfBlock(code, at + 1);
    if (code[at] !== "{" && code[at] !== ";") continue;
    const opening = at;
    if (code[at] === "{") at = endOfBlock(code, at + 1);
    const header = code.slice(start, opening);
    if (at > opening && header.includes("=")) continue;
    if (at > opening && header.match(TYPE)) yield* membersOf(code, [opening + 1, at]);
    else yield [start, at + 1];
    start = at + 1;
  }
}

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TYPE = /(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;
const TEST_IMPORT =
  /\bimport\s+(?:static\s+)?(?:org\.(?:junit|assertj|hamcrest|testng|mockito)|junit)\b[\w.]*?\.(\w+|\*)\s*;/g;
/** The names that an import such as `org.junit.Assert.*` brings in. */
const TEST_NAMES = ["assert[A-Z]\\w*", "assume[A-Z]\\w*", "Assert", "Assertions", "Arguments", "TestInfo"];
const OWN_ANNOTATIONS = /^@(Override|SuppressWarnings|Deprecated|FunctionalInterface|SafeVarargs|interface)$/;
const STUB = "throw tilefall.Driver.leftOut();";

type Span = readonly [start: number, end: number];

export interface Outline {
  packageNames: string[];
  /** The public top-level type, after which javac wants the file named. */
  publicType?: string;
  /** Every type that the file declares, nested ones too, in order. */
  types: string[];
}

export const buildJava: Builder = async ({ path, text, judge: { call, defines } }, workspace) => {
  // The locale decides which file names Java can spell, and a class may have a Korean name.
  workspace.env.LC_ALL = "C.UTF-8";
  const [javac, java] = await Promise.all([
    findTool("a Java compiler", ["javac"], ["-J-XX:-UsePerfData", "-version"], workspace),
    findTool("Java", ["java"], ["-XX:-UsePerfData", "-version"], workspace),
  ]);
  const { packageNames, publicType, types } = outlineJava(text);
  const classes = workspace.makeFolder();
  const [method, usualClass] = call ? [call.name, "Solution"] : ["main", "Main"];
  const code = call ? withPrelude(text, call.preludes?.java ?? "") : withExitCaught(text);
  const files = [
    workspace.write(`${publicType ?? "Solution"}.java`, withoutTests(code, call?.name)),
    writeDriver(workspace, "Driver.java"),
  ];
  // By default the JVM writes a file of performance data, outside the workspace.
  const quick = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
  const flags = [...[...quick, "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn"];
  const compileWith = (sources: string): string[] => [
    javac.path,
    ...flags,
    "-cp",
    classes,
    "-sourcepath",
    sources,
    "-d",
    classes,
    ...files,
  ];
  // The files beside the solution are a last resort, since a Queue.java among them would hide the standard one.
  const root = resolve(dirname(path), ...packageNames.map(() => ".."));
  await compile(workspace, compileWith(classes), compileWith(root));

  const compiled = readdirSync(join(classes, ...packageNames)).map((file) => file.replace(/\.class$/, ""));
  const candidates = [...types.filter((name) => name === usualClass || name === publicType), ...types]
    .sort((a, b) => Number(b === usualClass) - Number(a === usualClass))
    .flatMap((type) => compiled.filter((name) => name === type || name.endsWith(`$${type}`)))
    .map((name) => [...packageNames, name].join("."));
  const properties = defines.map((name) => `-D${name}=1`);
  const driver = [
    java.path,
    ...quick,
    ...properties,
    "-cp",
    classes,
    "tilefall.Driver",
    method,
    ...new Set(candidates),
  ];
  return { alone: call ? undefined : driver, driver };
};

export function outlineJava(source: string): Outline {
  const code = source.replace(COMMENT_OR_LITERAL, blank);
  const declarations = [...code.matchAll(TYPE)];
  const isTopLevel = ({ index }: RegExpExecArray): boolean => endOfBlock(code, index) === code.length;
  return {
    packageNames: /\bpackage\s+([\p{L}\d_$.]+)\s*;/u.exec(code)?.[1].split(".") ?? [],
    publicType: declarations.find((match) => match[1] && isTopLevel(match))?.[2],
    types: declarations.map((match) => match[2]),
  };
}

/**
 * Blanks what cannot compile, since no library for tests is on the class path: imports, annotations and the tests. If the
 * solution needs any of it after all, it fails to compile or reaches a stub, and so is never blamed for the loss.
 */
export function withoutTests(source: string, solution = "solution"): string {
  let [text, code] = [source, source.replace(COMMENT_OR_LITERAL, blank)];
  const imports = [...code.matchAll(TEST_IMPORT)];
  if (imports.length === 0 && !/\borg\.junit\./.test(code)) return source;
  const erase = ([start, end]: Span, filler = ""): void => {
    const gap = filler + blank(code.slice(start, end));
    [text, code] = [text, code].map((each) => each.slice(0, start) + gap + each.slice(end));
  };
  const spanOf = ({ index = 0, 0: whole }: RegExpMatchArray): Span => [index, index + whole.length];

  for (const match of [...imports, ...code.matchAll(/\bextends\s+TestCase\b/g)]) erase(spanOf(match));
  const declares = (lead: string, name: string): boolean => new RegExp(`${lead}\\s+${name}\\b`).test(code);
  const marked: number[] = [];
  for (const match of code.matchAll(/(@[\w.]+)(\s*\()?/g)) {
    const [start, end] = spanOf(match);
    if (OWN_ANNOTATIONS.test(match[1]) || declares("@interface", match[1].slice(1))) continue;
    erase([start, match[2] ? endOfBlock(code, end) + 1 : end]);
    marked.push(start);
  }
  const names = [...TEST_NAMES, ...imports.map((match) => match[1]).filter((name) => name !== "*")];
  // After a dot, an imported name such as `of` means something else.
  const testName = new RegExp(`\\bjunit\\.|(?<![.\\w])(?:${names.join("|")})\\b`, "g");
  // A method such as `assertInside` may be the file's own.
  const needsLibrary = (part: string): boolean =>
    (part.match(testName) ?? []).some((name) => !declares("(?:void|boolean)", name));
  // It takes a board, unlike a test of the same name.
  const theSolution = new RegExp(`\\b${solution}\\s*\\([^)]*(\\[|\\.\\.\\.)`);
  // Last first, since a stub moves what follows it.
  for (const [start, end] of [...membersOf(code, [0, code.length])].reverse()) {
    const member = code.slice(start, end);
    const [header] = member.split("{");
    const isMarked = marked.some((at) => at >= start && at < end);
    const isInitializer = /^\s*(static\s*)?$/.test(header);
    if (isInitializer || theSolution.test(header.split("=")[0]) || !(isMarked || needsLibrary(member))) continue;
    // Others may call it, so a method keeps its header if it can.
    const keepsHeader = header !== member && /\)[^=]*$/.test(header) && !needsLibrary(header);
    if (keepsHeader) erase([start + header.length + 1, end - 1], STUB);
    else if (needsLibrary(member)) erase([start, end]);
  }
  return text;
}

/** Imports come after any package, and on its line, so that every line keeps its number. */
function withPrelude(source: string, prelude: string): string {
  const place = /^\s*package\s[^;]*;|^/.exec(source.replace(COMMENT_OR_LITERAL, blank))?.[0].length;
  return source.slice(0, place) + prelude + source.slice(place);
}

/** Redirects `System.exit`, so that it ends one case and not the driver. */
export function withExitCaught(source: string): string {
  return source.replace(/(?<![.\w])System\.exit\(/g, "tilefall.Driver.exit(");
}

/** Turns text into spaces but keeps its line breaks, so that messages still give the lines of the user's file. */
function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** The place of the bracket that closes around `start`. Comments and literals must have been blanked. */
function endOfBlock(code: string, start: number): number {
  for (let at = start, depth = 0; at < code.length; at++) {
    depth += Number("([{".includes(code[at])) - Number(")]}".includes(code[at]));
    if (depth < 0) return at;
  }
  return code.length;
}
