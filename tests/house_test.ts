/** The directions in which the source may import. `docs/contributing.md` draws them. */
import { assert, assertEquals } from "@std/assert";
import { walkSync } from "@std/fs";
import { dirname, join, relative } from "node:path";
import { ROOT, systemTest } from "./support/system.ts";

const FOUNDATION = ["lib/core", "lib/dice", "lib/formats"];
const COMMON = ["scripts/std", "scripts/common"];

/** In each game, a folder imports only from those before it, and from itself. */
const GAMES = {
  assassin: [
    ...FOUNDATION,
    ...["classic", "game", "read"].map((part) => `lib/assassin/${part}`),
    ...COMMON,
    ...["store", "hosting", "times", "handouts", "post", "umpire", "web", "server"].map((part) =>
      `scripts/assassin/${part}`
    ),
  ],
  battle: [
    ...FOUNDATION,
    ...["sheet", "ground", "simple", "full", "content", "build", "odds", "table", "read"].map((
      part,
    ) => `lib/battle/${part}`),
    ...COMMON,
    "scripts/battle",
  ],
};
const ENGINES = ["simple", "full", "odds", "table"].map((part) => `lib/battle/${part}`);

const isIn = (file: string, folder: string) => file.startsWith(`${folder}/`);
const isEntry = (file: string) => dirname(file) === "scripts";

/** Every import of one source file by another, type imports included. */
function imports(): [from: string, to: string][] {
  return ["lib", "scripts"]
    .flatMap((folder) => [...walkSync(join(ROOT, folder), { includeDirs: false })])
    .filter(({ name }) => /\.[jt]s$/.test(name))
    .flatMap(({ path }) => {
      const from = relative(ROOT, path).replaceAll("\\", "/");
      const specifiers = Deno.readTextFileSync(path).matchAll(/(?:from |import[ (])"(\.[^"]+)"/g);
      return Array.from(
        specifiers,
        ([, to]): [string, string] => [from, join(dirname(from), to!).replaceAll("\\", "/")],
      );
    })
    .filter(([, to]) => /^(lib|scripts)\//.test(to));
}

function isAllowed(from: string, to: string): boolean {
  if (isIn(from, "lib/battle/read") && ENGINES.some((engine) => isIn(to, engine))) return false;
  return !isEntry(to) && Object.values(GAMES).some((order) => {
    const floorOf = (file: string) => order.findIndex((folder) => isIn(file, folder));
    return floorOf(to) >= 0 && (isEntry(from) || floorOf(to) <= floorOf(from));
  });
}

/** Strips whatever imports nothing, until only cycles and what leads into them are left. */
function cyclesIn(edges: [string, string][]): [string, string][] {
  const importers = new Set(edges.filter(([from, to]) => from !== to).map(([from]) => from));
  const left = edges.filter(([from, to]) => from !== to && importers.has(to));
  return left.length === edges.length ? left : cyclesIn(left);
}

systemTest("imports go down the house, and the games stay apart", () => {
  const all = imports();
  assert(all.length > 300);
  assertEquals(all.filter(([from, to]) => !isAllowed(from, to)), []);
  for (
    const [entry, edges] of Map.groupBy(all.filter(([from]) => isEntry(from)), ([from]) => from)
  ) {
    const games = Object.keys(GAMES).filter((game) =>
      edges.some(([, to]) => to.includes(`/${game}/`))
    );
    assert(games.length <= 1, `${entry} uses both games`);
  }
});

systemTest("no files and no folders import each other in a cycle", () => {
  assertEquals(cyclesIn(imports()), []);
  assertEquals(cyclesIn(imports().map(([from, to]) => [dirname(from), dirname(to)])), []);
});

systemTest("a simple battle starts without the full engine, classes, spells or bestiary", () => {
  const loaded = new Set(["scripts/battle.ts"]);
  for (const file of loaded) {
    if (!file.endsWith(".ts")) continue;
    const code = Deno.readTextFileSync(join(ROOT, file));
    for (const [, to] of code.matchAll(/^(?:import|export) (?!type )[^;]*?from "(\.[^"]+)"/gm)) {
      loaded.add(join(dirname(file), to!).replaceAll("\\", "/"));
    }
  }
  assert(loaded.has("lib/battle/simple/turn.ts"));
  // A party file's reader checks the names of traits.
  assertEquals([...loaded].filter((file) => /battle\/(full|content)\/|bestiary/.test(file)), [
    "lib/battle/content/traits.ts",
  ]);
});

Deno.test("those checks notice what they are for", () => {
  assertEquals(cyclesIn([["a", "b"], ["b", "a"], ["b", "c"]]), [["a", "b"], ["b", "a"]]);
  for (
    const [from, to] of [
      ["lib/core/a.ts", "lib/dice/b.ts"],
      ["lib/battle/odds/a.ts", "lib/assassin/classic/b.ts"],
      ["lib/battle/read/a.ts", "lib/battle/simple/b.ts"],
      ["lib/battle/read/a.ts", "scripts/common/b.ts"],
      ["lib/stray/a.ts", "lib/core/b.ts"],
    ]
  ) assert(!isAllowed(from!, to!), `${from} to ${to}`);
});
