import { assertEquals } from "@std/assert";
import { buildHero, hero, type HeroOverrides } from "../../../../mod.ts";
import { monster, play, player } from "../../../support/full.ts";
import { blows, club, first, only, power } from "../../../support/heroes.ts";

/** It has +5 to hit and +3 to damage, no style that bears on those, and attacks with its first weapon. */
const armed = (weapons: string[], more: HeroOverrides = {}) =>
  only("fighter", 1, ["Attack", weapons[0]!], {
    edition: 2024,
    scores: { str: 16, dex: 16 },
    feats: ["Defense", "Skilled"],
    armor: [],
    weapons,
    ...more,
  });

Deno.test("Cleave strikes a neighbour of the target once a turn, without the modifier", () => {
  const fight = first(armed(["Greataxe"], { attacks: 1 }), { count: 2 });
  assertEquals([blows(fight), new Set(fight.targets).size], [[4, 1], 2]);
  const twice = only("fighter", 5, ["Extra Attack"], { edition: 2024, weapons: ["Greataxe"] });
  assertEquals(first(twice, { count: 2 }).attacks, ["Greataxe", "Greataxe (cleave)", "Greataxe"]);
  assertEquals(blows(first(armed(["Greataxe"]), { count: 2 }, { map: "MPM" })), [4]);
  assertEquals(blows(first(armed(["Greataxe"]), { count: 2 }, { map: "PMM" })), [4]);
  assertEquals(blows(first(armed(["Halberd"]), { count: 2, hitPoints: 4 }, { map: "PMM" })), [
    4,
    1,
  ]);
});

Deno.test("Graze deals the modifier on a miss, in 2024 alone", () => {
  const left = (more: HeroOverrides) =>
    first(armed(["Greatsword"], more), { armorClass: 30 }).hitPoints("Orc");
  assertEquals([{}, { scores: { str: 8 } }, { edition: 2014 as const }].map(left), [[97], [100], [
    100,
  ]]);
});

Deno.test("Nick makes the second weapon's attack a part of the action", () => {
  const sheet = armed(["Shortsword", "Scimitar"]);
  assertEquals(blows(first(sheet)), [4, 1]);
  assertEquals(blows(first(armed(["Shortsword", "Handaxe"]))), [4]);
});

Deno.test("Push moves a foe who is Large or smaller 10 feet", () => {
  const feet = (size: "large" | "huge") =>
    first(armed(["Heavy Crossbow"]), { size }, { distance: 30, rounds: 1 }).events
      .filter((it) => it.type === "move" && it.name === "Orc" && it.by === "forced")
      .map((it) => it.type === "move" && it.feet);
  assertEquals([feet("large"), feet("huge")], [[10], []]);
  const inMelee = (distance: number) =>
    first(armed(["Warhammer"]), {}, { distance }).all("move").some(({ by }) => by === "forced");
  assertEquals([inMelee(5), inMelee(30)], [true, false]);
});

Deno.test("Sap hinders the foe's next attack alone", () => {
  const orc = { powers: [{ ...club("1").powers![0]!, times: 2 }] };
  assertEquals(first(armed(["Mace"]), orc).edges, ["none", "disadvantage", "none"]);
});

Deno.test("Slow takes 10 feet from a foe's speed, however often it is hit", () => {
  const archer = armed(["Longbow"]);
  const fight = play([{ ...archer, count: 2 }, monster(club("1"))], { distance: 120 });
  const feet = fight.all("move").filter(({ name }) => name === "Orc").map(({ feet }) => feet);
  assertEquals(feet.reduce((sum, it) => sum + it), 30 - 10);
});

Deno.test("Topple is a Constitution save against 8, the modifier and proficiency", () => {
  const saved = (d20: number) => first(armed(["Maul"]), {}, { d20: [10, d20] });
  assertEquals([saved(12).saved, saved(13).saved], [[false], [true]]);
  assertEquals(saved(12).all("gain").map(({ conditions }) => conditions), [["prone"]]);
});

Deno.test("Vex gives advantage on its user's next attack on that foe, and to nobody else", () => {
  const duelist = armed(["Rapier"]);
  const fight = play([duelist, player(club("1")), monster()], { rounds: 3, d20: [10, 10, 2, 2] });
  assertEquals(fight.edges, ["none", "none", "advantage", "none", "none", "none"]);
  assertEquals(play([{ ...duelist, count: 2 }, monster()], { rounds: 2 }).edges, [
    "none",
    "none",
    "advantage",
    "advantage",
  ]);
});

Deno.test("Vex needs a hit that deals damage", () => {
  const fight = first(armed(["Rapier"]), { immune: ["piercing"] }, { rounds: 2 });
  assertEquals([fight.results, fight.edges], [["hit", "hit"], ["none", "none"]]);
});

Deno.test("a hero masters its first kinds of weapon, and two classes add kinds but no effects", () => {
  const weapons = ["Mace", "Flail", "Spear", "Morningstar"];
  const saps = (...names: string[]) => {
    const classes = names.map((name) => ({ name, level: 1 }));
    const sheet = buildHero({ classes, edition: 2024, weapons });
    return weapons.map((it) => JSON.stringify(power(sheet, it)).split('"Sap"').length - 1);
  };
  assertEquals([saps("fighter"), saps("fighter", "rogue")], [[1, 1, 1, 0], [1, 1, 1, 1]]);
});

Deno.test("a heavy weapon needs a score of 13 in 2024", () => {
  const edge = (weapon: string, more: HeroOverrides) =>
    first(armed([weapon], more), {}, { distance: 30 }).edges[0];
  assertEquals(
    [12, 13].flatMap((it) => [
      edge("Glaive", { scores: { str: it, dex: 16 } }),
      edge("Longbow", { scores: { str: 16, dex: it } }),
    ]),
    ["disadvantage", "disadvantage", "none", "none"],
  );
  assertEquals(edge("Glaive", { edition: 2014, scores: { str: 8 } }), "none");
});

Deno.test("a heavy weapon is unwieldy to a Small hero in 2014", () => {
  const edge = (edition: 2014 | 2024) =>
    first(armed(["Maul"], { size: "small", edition })).edges[0];
  assertEquals([edge(2014), edge(2024)], ["disadvantage", "none"]);
});

Deno.test("a barbarian masters only melee weapons, and a rogue those that it is proficient with", () => {
  const slows = (name: string, weapons: string[]) =>
    JSON.stringify(hero(name, 1, { edition: 2024, weapons }).powers).includes("Slow (mastery)");
  assertEquals(["fighter", "barbarian", "rogue"].map((it) => slows(it, ["Longbow"])), [
    true,
    false,
    false,
  ]);
  assertEquals(slows("barbarian", ["Shortbow", "Greataxe", "Whip"]), true);
});
