import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { outlineJava, withExitCaught, withoutTests } from "./java-source.js";
import { type Builder, compile, findTool, writeDriver } from "./toolchain.js";

export const buildJava: Builder = async ({ path, text, kind }, workspace) => {
  // The locale decides which file names Java can spell, and a class may have a Korean name.
  workspace.env.LC_ALL = "C.UTF-8";
  const [javac, java] = await Promise.all([
    findTool("a Java compiler", ["javac"], ["-J-XX:-UsePerfData", "-version"], workspace),
    findTool("Java", ["java"], ["-XX:-UsePerfData", "-version"], workspace),
  ]);
  const { packageNames, publicType, types } = outlineJava(text);
  const classes = workspace.makeFolder();
  const files = [
    workspace.write(`${publicType ?? "Solution"}.java`, withoutTests(kind === "program" ? withExitCaught(text) : text)),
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

  const [method, usualClass] = kind === "function" ? ["solution", "Solution"] : ["main", "Main"];
  const compiled = readdirSync(join(classes, ...packageNames)).map((file) => file.replace(/\.class$/, ""));
  const candidates = [...types.filter((name) => name === usualClass || name === publicType), ...types]
    .sort((a, b) => Number(b === usualClass) - Number(a === usualClass))
    .flatMap((type) => compiled.filter((name) => name === type || name.endsWith(`$${type}`)))
    .map((name) => [...packageNames, name].join("."));
  const driver = [java.path, ...quick, "-cp", classes, "tilefall.Driver", method, ...new Set(candidates)];
  return { alone: kind === "program" ? driver : undefined, driver };
};
