import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError, type PartyEntry, simulate } from "../../../../mod.ts";
import { type BlockRunner, shareBlocks } from "../../../../scripts/battle/pool/share.ts";
import { packFight, unpackFight } from "../../../../scripts/battle/workbench/jobs/link.ts";
import { runBlocks, summarise } from "../../../../scripts/battle/workbench/jobs/simulating.ts";
import {
  type BenchFight,
  EMPTY,
  optionsOf,
  partyOf,
  readFight,
  VERSION,
  withEntries,
} from "../../../../scripts/battle/workbench/state/fight.ts";
import { exampleFight } from "../../../../scripts/battle/workbench/state/night.ts";
import {
  entryOf,
  type Figure,
  heroRow,
  withFigure,
  withOwnFigures,
} from "../../../../scripts/battle/workbench/state/row.ts";
import { withSave } from "../../../../scripts/battle/workbench/state/saves.ts";
import { Bench } from "../../../../scripts/battle/workbench/work/bench.ts";
import { FEN_WYRM } from "../../../support/powers.ts";

const WOLF = { name: "Wolf", side: "monster", hitPoints: 11 } as const;
const FIGHT = exampleFight([FEN_WYRM, { ...WOLF, count: 2 }], [[WOLF], "short rest"]);
const NEWER = JSON.stringify({ version: VERSION + 1 });
const KEY = "last-standing.fight";

function benchOn(items = new Map<string, string>(), failure?: string, failingKey = "") {
  return new Bench(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (failure && key.endsWith(failingKey)) throw new DOMException("", failure);
      items.set(key, text);
    },
  }));
}

Deno.test("a figure is overridden, refused, and brought back by a blank", () => {
  const row = withFigure(heroRow("fighter", 1), "hitPoints", "30");
  assertEquals(entryOf(row).hitPoints, 30);
  // A d10 at its highest, and +3 for Constitution.
  assertEquals(entryOf(withFigure(row, "hitPoints", " ")).hitPoints, 13);
  assertThrows(() => withFigure(row, "hitPoints", "0"), InputError);
  assertThrows(() => withFigure(row, "damage", "2d"), InputError);
});

Deno.test("the same monster raises a count, and a side holds 30 rows", () => {
  assertEquals(partyOf(withEntries(EMPTY, [WOLF, { ...WOLF, count: 2 }])), [{ ...WOLF, count: 3 }]);
  const pack = Array.from({ length: 31 }, (_, at) => ({ ...WOLF, name: `Wolf ${at}` }));
  const bench = benchOn();
  assert(!bench.edit((fight) => withEntries(fight, pack)));
  assertEquals(bench.fight, EMPTY);
  assertStringIncludes(bench.notice!.text, "room for 30 rows");
});

Deno.test("version 1 of a stored fight is read", () => {
  const data = {
    player: [{ kind: "hero", heroClass: "wizard", level: 3, edits: { name: "Marrow" } }],
    monster: [{ kind: "sheet", sheet: WOLF, edits: { count: 2 }, isOut: true }],
    style: "ruthless",
    seed: 4,
    trials: 500,
    plan: ["long rest"],
  };
  const { fight } = benchOn(new Map([[KEY, JSON.stringify({ version: 1, data })]]));
  assertEquals<unknown>(fight, data);
  for (
    const wrong of [{ style: "x" }, { seed: "1" }, { plan: ["nap"] }, { player: data.monster }]
  ) {
    assertThrows(() => readFight({ ...data, ...wrong }), InputError);
  }
});

Deno.test("the heroes' skill is stored, checked and fought with", () => {
  const fight = readFight(JSON.parse(JSON.stringify({ ...EMPTY, skill: "expert" })));
  assertEquals([optionsOf(fight).skill, optionsOf(EMPTY).skill], ["expert", undefined]);
  assertThrows(() => readFight({ ...EMPTY, skill: "x" }), InputError, "skill");
});

Deno.test("storage that is damaged, newer or full loses nothing, and says so", () => {
  const damaged = new Map([[KEY, "{oops"]]);
  assertStringIncludes(benchOn(damaged).storageProblem!, "set aside");
  assertEquals(damaged.get(`${KEY}.damaged`), "{oops");

  const newer = new Map([[KEY, NEWER]]);
  for (
    const [bench, word] of [[benchOn(newer), "newer"], [
      benchOn(undefined, "QuotaExceededError"),
      "full",
    ]] as const
  ) {
    bench.edit(() => FIGHT);
    assertEquals(bench.fight, FIGHT);
    assertStringIncludes(bench.storageProblem!, word);
  }
  assertEquals(newer.get(KEY), NEWER);
});

Deno.test("a link's fight keeps the user's own once, and can be undone", () => {
  const items = new Map<string, string>();
  const bench = benchOn(items);
  bench.edit(() => FIGHT);
  bench.openLinked(EMPTY);
  bench.openLinked(EMPTY);
  assertEquals(benchOn(items).saves, [{ name: "Before the link", kind: "fight", fight: FIGHT }]);
  bench.openLinked(FIGHT);
  bench.undo();
  assertEquals(benchOn(items).fight, EMPTY);
});

Deno.test("a link leaves the stored fight alone if there is no room for its copy", () => {
  const items = new Map<string, string>();
  benchOn(items).edit(() => FIGHT);
  const bench = benchOn(items, "QuotaExceededError", "saves");
  bench.openLinked(EMPTY);
  assertStringIncludes(bench.notice!.text, "full");
  assertEquals(benchOn(items).fight, FIGHT);
  bench.edit((fight) => ({ ...fight, seed: 2 }));
  assertEquals(benchOn(items).fight, FIGHT);
});

Deno.test("one damaged save leaves the others to open", () => {
  const data = [{ name: "Torn", fight: {} }, null, { name: "Ford", kind: "fight", fight: FIGHT }];
  const text = JSON.stringify({ version: 1, data });
  const items = new Map([["last-standing.saves", text]]);
  const { saves, storageProblem } = benchOn(items);
  assertEquals(saves.map(({ name }) => name), ["Ford"]);
  assertStringIncludes(storageProblem!, "set aside");
  assertEquals(items.get("last-standing.saves.damaged"), text);
});

Deno.test("damage never replaces the copy of earlier damage", () => {
  const items = new Map<string, string>();
  for (const text of ["{first", "{second", "{second"]) benchOn(items.set(KEY, text));
  assertEquals([...items].slice(1), [
    [`${KEY}.damaged`, "{first"],
    [`${KEY}.damaged.2`, "{second"],
  ]);
});

Deno.test("saving goes on once a newer release's data is gone", () => {
  const items = new Map([[KEY, NEWER]]);
  const bench = benchOn(items);
  items.clear();
  bench.load(KEY);
  bench.edit(() => FIGHT);
  assertEquals(benchOn(items).fight, FIGHT);
});

Deno.test("deleting a save stores the fight that had found no room", () => {
  const items = new Map<string, string>();
  const bench = new Bench(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      const isFull = key === KEY && items.get("last-standing.saves")?.includes("Ford");
      if (isFull) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  }));
  bench.change(() => ({ saves: [{ name: "Ford", kind: "fight", fight: FIGHT }] }));
  bench.edit(() => FIGHT);
  assertStringIncludes(bench.storageProblem!, "full");
  bench.change(() => ({ saves: [] }));
  assertEquals([bench.storageProblem, benchOn(items).fight], [undefined, FIGHT]);
});

Deno.test("a save never replaces another", () => {
  const save = { name: "Ford", kind: "fight", fight: FIGHT } as const;
  assertEquals(withSave(withSave([], save), save).map(({ name }) => name), ["Ford 2", "Ford"]);
});

Deno.test("a link holds the whole fight, and a broken one is refused", async () => {
  const text = await packFight(FIGHT);
  assertEquals(await unpackFight(text), FIGHT);
  for (const broken of ["", "%%", text.slice(0, -40), await packFight({ ...FIGHT, seed: -1 })]) {
    assertStringIncludes(await unpackFight(broken).then(String, String), "damaged or cut short");
  }
});

Deno.test("blocks in any shares add up to the library's figures", async () => {
  const question = { party: partyOf(FIGHT), options: { seed: 3, trials: 700 } };
  const run: BlockRunner = (...args) => runBlocks(question, ...args);
  const alone = simulate(question.party, question.options);
  for (const [threads, shareMs] of [[1, 0], [3, Infinity], [40, 0]]) {
    const totals = await shareBlocks(Array(threads).fill(run), () => {}, { shareMs });
    assertEquals(summarise(question, totals), alone);
  }
});

Deno.test("a hero's choices and the edition are built, stored and linked to", async () => {
  const typed = { moreClasses: "Warlock 2", con: "14", armor: "plate, +1 shield" } as const;
  const row = Object.entries(typed)
    .reduce((row, [key, text]) => withFigure(row, key as Figure, text), heroRow("paladin", 6));
  const fight: BenchFight = { ...EMPTY, player: [row], edition: 2024 };
  const [{ heroClass, edition, hitPoints, armorClass }] = partyOf(fight) as [PartyEntry];
  // 10 + 5 x 6, 2 x 5, and 2 a level.
  assertEquals([heroClass, edition, hitPoints, armorClass], ["paladin 6/warlock 2", 2024, 66, 21]);
  assertEquals(optionsOf(fight).edition, 2024);
  assertEquals(await unpackFight(await packFight(fight)), fight);
  assertEquals(withOwnFigures(withFigure(row, "hitPoints", "9")), row);
  assertThrows(() => withFigure(row, "moreClasses", "warlock 15"), InputError, "level 21");
  assertThrows(() => readFight({ ...fight, edition: 5 }), InputError, "edition");
});
