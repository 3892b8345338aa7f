import { assertEquals } from "@std/assert";
import { type BenchFight, EMPTY } from "../../../../scripts/battle/workbench/state/fight.ts";
import { exampleFight } from "../../../../scripts/battle/workbench/state/night.ts";
import { withSave } from "../../../../scripts/battle/workbench/state/saves.ts";
import { Bench } from "../../../../scripts/battle/workbench/work/bench.ts";

const FIGHT = exampleFight([{ name: "Wolf", side: "monster", hitPoints: 11 }], []);

function newStorage() {
  const items = new Map<string, string>();
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  });
}
const seeded = (seed: number) => (fight: BenchFight) => ({ ...fight, seed });
const save = (bench: Bench, name: string) =>
  bench.change(({ fight, saves }) => ({ saves: withSave(saves, { name, kind: "fight", fight }) }));

Deno.test("every change is undone in turn and done again, and each state is stored", () => {
  const storage = newStorage();
  const bench = new Bench(storage);
  const stored = () => {
    const { fight, saves } = new Bench(storage);
    return { fight, saves };
  };
  const states = [stored()];
  for (
    const change of [
      () => bench.edit(() => FIGHT, "Opened the example."),
      () => bench.edit(seeded(2)),
      () => bench.openLinked({ ...FIGHT, style: "gentle" }),
      () => save(bench, "Ford"),
      () => bench.edit(() => EMPTY, "Cleared the bench."),
      () => bench.change(() => ({ saves: [] })),
    ]
  ) {
    change();
    bench.tell();
    states.push(stored());
  }
  for (const [go, expected] of [["undo", states.toReversed()], ["redo", states]] as const) {
    for (const state of expected) {
      assertEquals(stored(), state);
      bench[go]();
    }
  }
  bench.undo();
  bench.edit(seeded(9));
  assertEquals(bench.history.canRedo, false);
});

Deno.test("the keys typed into one field are one step, and a refused change is none", () => {
  const bench = new Bench(newStorage());
  for (const seed of [4, 45, 456]) bench.edit(seeded(seed), undefined, "seed");
  bench.edit(() => {
    throw new Error("no");
  });
  bench.undo();
  assertEquals([bench.fight.seed, bench.history.canUndo], [1, false]);
  bench.edit(seeded(7), undefined, "seed");
  bench.undo();
  assertEquals(bench.fight.seed, 1);
});

Deno.test("the last 20 fights can be brought back after a reload", () => {
  const storages = [newStorage(), newStorage()] as const;
  const bench = new Bench(...storages);
  for (let seed = 1; seed <= 30; seed++) bench.edit(() => ({ ...FIGHT, seed }));
  const reloaded = new Bench(...storages);
  while (reloaded.history.canUndo) reloaded.undo();
  assertEquals(reloaded.fight, { ...FIGHT, seed: 10 });
});

Deno.test("another tab's change is a step of its own, which no undo passes over", () => {
  const storage = newStorage();
  const [mine, other] = [new Bench(storage), new Bench(storage)];
  mine.edit(() => FIGHT);
  other.edit(seeded(5));
  mine.load("last-standing.fight");
  mine.undo();
  assertEquals(mine.fight, FIGHT);
  mine.redo();
  assertEquals(mine.fight.seed, 5);
});
