/**
 * An esbuild plug-in that leaves these parts of every game out of a bundle, so that what one front end needs does not
 * weigh on the others. A part is a file in a game's folder that exports one value of the same name, or else the bytes
 * of its wasm.
 * @param {...("view" | "examples" | "judge" | "wasm")} parts
 * @returns {import("esbuild").Plugin}
 */
export function omitParts(...parts) {
  return {
    name: "omit-parts",
    setup(build) {
      for (const part of parts) {
        const [file, stub] = part === "wasm" ? ["wasm.generated", 'WASM_BASE64 = ""'] : [part, `${part} = undefined`];
        const filter = new RegExp(String.raw`src[\\/]games[\\/][^\\/]+[\\/]${file}\.ts$`);
        build.onLoad({ filter }, () => ({ contents: `export const ${stub};` }));
      }
    },
  };
}
