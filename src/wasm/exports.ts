import type { Instance } from "./load.js";

const known: WeakMap<Instance<unknown>, unknown> = /* @__PURE__ */ new WeakMap();

/**
 * One game's exports under the names that all games use. In a module they begin with the game's name, since one module
 * may hold every game: `NAMESearch` comes out as `search`, and the member `NAMEWeight.Tile` of an enum as `weight.tile`.
 */
export function exportsOf<Exports>(instance: Instance<unknown>, game: string): Exports {
  if (!known.has(instance)) {
    const own: Record<string, object> = {};
    for (const [key, value] of Object.entries(instance.exports as Record<string, WebAssembly.Global>)) {
      const [name, member] = key.replace(game, "").split(".").map(uncapitalize);
      own[name] = member ? { ...own[name], [member]: value.value } : value;
    }
    // A copy is laid out for quick look-ups, unlike an object that has grown key by key.
    known.set(instance, { ...own });
  }
  return known.get(instance) as Exports;
}

function uncapitalize(name: string): string {
  return name[0].toLowerCase() + name.slice(1);
}
