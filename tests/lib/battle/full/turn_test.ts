import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../../mod.ts";
import type { Power, RoutinePart } from "../../../../lib/battle/sheet/power.ts";
import {
  always,
  does,
  duel,
  hurt,
  inflict,
  monster,
  once,
  onSelf,
  play,
  player,
  strike,
  switched,
  when,
} from "../../../support/full.ts";

const jab = (name: string, keys: Partial<Power> = {}): Power => ({
  ...strike(name, 0, hurt("1")),
  ...keys,
});
const flurry = (...routine: RoutinePart[]) =>
  does({ name: "Flurry", routine }, jab("Bite"), jab("Claw"), jab("Sting", { uses: 1 }));
const twice = flurry({ use: ["Claw"], times: 2 });
const ripostes = when("was hit", { cost: "reaction" }, hurt("5"));

Deno.test("a turn has one action and one bonus action", () => {
  const hero = does(jab("A"), jab("B"), jab("C", { cost: "bonus" }), jab("D", { cost: "bonus" }));
  assertEquals(duel(hero).attacks.toSorted(), ["A", "C"]);
  assertEquals(duel({ ...hero, traits: [always(switched("action or bonus"))] }).attacks.length, 1);
});

Deno.test("a bonus action cannot be kept for another's turn", () => {
  const fight = duel({ traits: [when("was hit", { cost: "bonus" }, hurt("5"))] }, does(jab("A")));
  assertEquals(fight.hitPoints("Orc"), [100]);
});

Deno.test("a surge gives one more action", () => {
  const surge = once({ ...onSelf("Surge", { type: "restore", pool: "action" }), cost: "free" });
  assertEquals(duel(does(jab("A"), surge), {}, { rounds: 2 }).hitPoints("Orc"), [98, 97]);
});

Deno.test("there is one reaction between turns, and none for the incapacitated", () => {
  assertEquals(duel(twice, { traits: [ripostes] }, { rounds: 2 }).hitPoints("Hero"), [95, 90]);
  const stuns = does(strike("Daze", 0, inflict("stunned")));
  assertEquals(duel(stuns, { traits: [ripostes] }).hitPoints("Hero"), [100]);
});

Deno.test("the reactive have a reaction on every turn", () => {
  const fight = play([player({ ...twice, count: 2 }), monster({ traits: [ripostes, "Reactive"] })]);
  assertEquals([fight.hitPoints("Hero 1"), fight.hitPoints("Hero 2")], [[95], [95]]);
});

Deno.test("a recharge is rolled as the turn starts, and powers may share a pool", () => {
  const dragon = does(jab("Fire", { pool: "breath" }), jab("Gas", { pool: "breath" }), jab("Bite"));
  const fight = duel({ ...dragon, pools: { breath: { recharge: 5 } } }, {}, {
    d6: [4, 5],
    rounds: 3,
  });
  assertEquals(fight.attacks, ["Fire", "Bite", "Fire"]);
});

Deno.test("a multiattack takes its parts in order, each the first choice that is left", () => {
  const hero = flurry({ use: ["Bite"] }, { use: ["Claw"], times: 2 });
  assertEquals(duel(hero).attacks, ["Bite", "Claw", "Claw"]);
  assertEquals(duel({ ...hero, traits: [always(switched("one attack"))] }).attacks, ["Bite"]);
  const choice = does(
    { name: "Flurry", routine: [{ use: ["Sting", "Claw"], times: 2 }] },
    once(jab("Sting")),
    jab("Claw"),
  );
  assertEquals(duel(choice).attacks, ["Sting", "Claw"]);
});

Deno.test("a part may need another target, or the same one", () => {
  const apart = flurry({ use: ["Bite"] }, { use: ["Claw"], target: "other" });
  assertEquals(duel(apart).attacks, ["Bite"]);
  assertEquals(play([player(apart), monster({ count: 2 })]).targets.toSorted(), ["Orc 1", "Orc 2"]);
  const together = player(flurry({ use: ["Claw"], times: 2, target: "same" }));
  assertEquals(play([together, monster({ count: 2 })]).attacks, ["Claw", "Claw"]);
  assertEquals(play([together, monster({ count: 2, hitPoints: 1 })]).attacks, ["Claw"]);
});

Deno.test("a part may need the one before it to hit", () => {
  const hero = flurry({ use: ["Claw"] }, { use: ["Sting"] }, { use: ["Bite"], afterHit: true });
  assertEquals(duel(hero).attacks, ["Claw", "Sting", "Bite"]);
  assertEquals(duel(hero, {}, { d20: [10, 2], rounds: 2 }).attacks, ["Claw", "Sting", "Claw"]);
});

Deno.test("a free power with no limit is refused", () => {
  assertThrows(() => duel(does({ ...jab("A"), cost: "free" })), InputError, "needs a limit");
});
