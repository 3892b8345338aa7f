import { assert, assertEquals, assertThrows } from "@std/assert";
import text from "../../../../data/bestiary.json" with { type: "text" };
import { companyOf } from "../../../../lib/battle/content/company.ts";
import { describeEncounter } from "../../../../lib/battle/sheet/plan.ts";
import {
  InputError,
  parseEncounter,
  parseHeroes,
  readBestiary,
  simulate,
  suggest,
  type SuggestOptions,
} from "../../../../mod.ts";

const bestiary = readBestiary(text).value;
const party = parseHeroes("2 fighters 3, 2 rogues 3");
const named = (vs: string) => parseEncounter(vs, bestiary);
const ask = (options: Partial<SuggestOptions>, monsters = bestiary) =>
  suggest(party, monsters, { difficulty: "medium", seed: 1, count: 3, trials: 1000, ...options });

Deno.test("suggestions are varied, not rough, and keep their word on fresh trials", () => {
  const { suggestions, isRough } = ask({});
  assertEquals(new Set(suggestions.map(({ formation }) => formation)).size, 3);
  assert(!isRough);
  for (const { vs } of suggestions) {
    const odds = simulate([...party, ...named(vs)], { seed: 99, trials: 2000 });
    assertEquals(odds.difficulty?.simulated, "medium", vs);
  }
});

Deno.test("a type and given monsters bind every suggestion", () => {
  const { suggestions } = ask({
    difficulty: "deadly",
    count: 2,
    type: "Undead",
    with: named("ghoul"),
  });
  assertEquals(suggestions.length, 2);
  for (const monsters of suggestions.map(({ vs }) => named(vs))) {
    assertEquals(monsters[0]!.name, "Ghoul");
    assert(monsters.every(({ kinds }) => kinds!.includes("undead")));
  }
});

Deno.test("a wish that nothing meets gets the nearest fight, and a filter the nearest word", () => {
  const { suggestions, nearest } = ask({ difficulty: "easy" }, named("tarrasque"));
  assertEquals([suggestions, nearest?.difficulty.simulated], [[], "hopeless"]);
  assertThrows(() => ask({ type: "undaed" }), InputError, "did you mean undead?");
  assertThrows(() => ask({ type: "robot" }), InputError, "try aberration");
});

Deno.test("monsters belong together by their clan or their band", () => {
  const belong = (vs: string) => named(vs).map(companyOf).reduce((a, b) => a & b) !== 0;
  assert(["goblin, worg", "wight, zombie", "kobold, young red dragon"].every(belong));
  assert(!["goblin, knight", "vrock, imp", "giant fire beetle, azer"].some(belong));
});

Deno.test("every monster's name, in the plural, reads back as that monster", () => {
  const herds = bestiary.map((monster) => ({ ...monster, count: 2 }));
  const names = named(describeEncounter(herds)).map(({ name, count }) => [name, count]);
  assertEquals(names, herds.map(({ name }) => [name, 2]));
});
