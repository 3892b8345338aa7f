import { assertEquals } from "@std/assert";
import type { Modifier, Power } from "../../../../lib/battle/sheet/power.ts";
import {
  always,
  does,
  duel,
  halfOn,
  hurt,
  onFoe,
  save,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const sword = does(strike("Sword", 0, hurt("1d8+3")));
const good: Modifier = { type: "advantage", on: "attack" };
const bad: Modifier = { type: "disadvantage", on: "attack" };
const withKnack = (...modifiers: Modifier[]) => ({ ...sword, traits: [always(...modifiers)] });
const blast = onFoe("Blast", halfOn("dex", 15, hurt("21 fire")));

Deno.test("an attack hits on the armour class; a 1 always misses, and a 20 always hits", () => {
  assertEquals(duel(sword, {}, { d20: [9, 10], rounds: 2 }).results, ["miss", "hit"]);
  assertEquals(duel(sword, { armorClass: 0 }, { d20: [1] }).results, ["miss"]);
  assertEquals(duel(sword, { armorClass: 40 }, { d20: [20] }).results, ["critical"]);
});

Deno.test("advantage takes the higher die and disadvantage the lower; any of both cancel", () => {
  const natural = (hero: Stats, d20: number[]) =>
    duel(hero, {}, { d20 }).all("attack")[0]!.roll!.natural;
  assertEquals(natural(withKnack(good), [4, 17]), 17);
  assertEquals(natural(withKnack(bad), [17, 4]), 4);
  assertEquals(duel(withKnack(good, good, bad)).edges, ["none"]);
});

Deno.test("bonus dice add to the roll, or take from it", () => {
  const by = (dice: string) => withKnack({ type: "bonus", on: "attack", dice });
  assertEquals(duel(by("1d4"), {}, { d20: [7], d4: [3] }).results, ["hit"]);
  assertEquals(duel(by("-1d4"), {}, { d20: [12], d4: [3] }).results, ["miss"]);
});

Deno.test("a critical hit doubles the dice, but not the bonus or what a save stands before", () => {
  const sting = does(strike("Sting", 0, hurt("1d8+3"), save("con", 30, hurt("1d6"))));
  const fight = duel(sting, {}, { d20: [20], d8: [5, 6], d6: [4] });
  assertEquals(fight.hitPoints("Orc"), [100 - 14 - 4]);
});

Deno.test("a wider critical range hits any armour, and extra dice are added once", () => {
  const champion = withKnack({ type: "critical", from: 19, extraDice: 1 });
  const fight = duel(champion, { armorClass: 30 }, { d20: [18, 19], d8: [2, 3, 4], rounds: 2 });
  assertEquals(fight.hitPoints("Orc"), [100, 88]);
});

Deno.test("a rerolled attack stands on its new die", () => {
  const lucky = { ...sword, traits: [when("would miss", {}, { type: "reroll" })] };
  assertEquals(duel(lucky, {}, { d20: [1, 12] }).all("attack")[0]!.roll!.total, 12);
  assertEquals(duel(lucky, {}, { d20: [1, 12] }).results, ["hit"]);
  assertEquals(duel(lucky, { armorClass: 30 }, { d20: [5, 20] }).results, ["critical"]);
  assertEquals(duel(lucky, { armorClass: 0 }, { d20: [1, 1] }).results, ["miss"]);
});

Deno.test("a save that meets the DC takes half, rounded down", () => {
  const fight = duel(does(blast), { saves: { dex: 2 } }, { d20: [12, 13], rounds: 2 });
  assertEquals(fight.hitPoints("Orc"), [79, 69]);
});

Deno.test("magic resistance gives advantage against magic alone", () => {
  const edge = (power: Power) =>
    duel(does(power), { traits: ["Magic Resistance"] }).all("save")[0]!.roll.edge;
  assertEquals([blast, { ...blast, spell: 3 }, { ...blast, magical: true }].map(edge), [
    undefined,
    "advantage",
    "advantage",
  ]);
});

Deno.test("legendary resistance turns failures, while it lasts", () => {
  const traits = [when("would fail a save", { uses: 2 }, { type: "avert" })];
  const fight = duel(does(blast), { traits }, { d20: [2, 18, 2, 2], rounds: 4 });
  assertEquals(fight.saved, [true, true, true, false]);
});

Deno.test("evasion takes half or nothing, on Dexterity saves only", () => {
  const script = { d20: [2, 18], rounds: 2 };
  assertEquals(duel(does(blast), { traits: ["Evasion"] }, script).hitPoints("Orc"), [90, 90]);
  const fumes = onFoe("Fumes", halfOn("con", 15, hurt("21")));
  assertEquals(duel(does(fumes), { traits: ["Evasion"] }, script).hitPoints("Orc"), [79, 69]);
});

Deno.test("failing by 5 or more brings the worse result", () => {
  const gaze = does(onFoe("Gaze", { ...save("con", 15, hurt("1")), failBadly: [hurt("10")] }));
  assertEquals(duel(gaze, {}, { d20: [11, 10], rounds: 2 }).hitPoints("Orc"), [99, 88]);
});

Deno.test("a save is rerolled with the advantage that it had", () => {
  const traits = [
    always({ type: "advantage", on: "save" }),
    when("would fail a save", {}, { type: "reroll" }),
  ];
  assertEquals(duel(does(blast), { traits }, { d20: [2, 3, 4, 19] }).saved, [true]);
});
