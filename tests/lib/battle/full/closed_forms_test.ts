import { assertAlmostEquals } from "@std/assert";
import type { Modifier } from "../../../../lib/battle/sheet/power.ts";
import { type PartyEntry, simulate } from "../../../../mod.ts";
import {
  always,
  does,
  effect,
  halfOn,
  hurt,
  monster,
  once,
  onFoe,
  player,
  save,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const TRIALS = 4000;
const sword = strike("Sword", 5, hurt("1d8+3 slashing"));
const armoured = { armorClass: 16, hitPoints: 10_000 };
const knack = (...modifiers: Modifier[]) => ({ ...does(sword), traits: [always(...modifiers)] });

function odds(party: PartyEntry[], maxRounds: number) {
  const inOrder = party.map((row, at) => ({ ...row, initiativeModifier: -100 * at }));
  return simulate(inOrder, { seed: 5, trials: TRIALS, maxRounds });
}

/** `deviation` is that of one battle, or a little more. */
function assertMean(actual: number, expected: number, deviation: number) {
  assertAlmostEquals(actual, expected, 4 * deviation / Math.sqrt(TRIALS));
}

const assertChance = (actual: number, p: number) => assertMean(actual, p, Math.sqrt(p * (1 - p)));
const damage = (hero: Stats, orc: Stats, rounds = 1) =>
  odds([player(hero), monster({ ...armoured, ...orc })], rounds).characters[0]!.meanDamage;

// +5 against 16 hits half the time. A hit does 7.5, and a critical hit 4.5 more.
Deno.test("a plain attack", () => assertMean(damage(does(sword), {}), 0.5 * 7.5 + 0.05 * 4.5, 4.6));

Deno.test("advantage and disadvantage", () => {
  assertMean(
    damage(knack({ type: "advantage", on: "attack" }), {}),
    0.75 * 7.5 + 0.0975 * 4.5,
    4.4,
  );
  assertMean(
    damage(knack({ type: "disadvantage", on: "attack" }), {}),
    0.25 * 7.5 + 0.0025 * 4.5,
    3.5,
  );
});

Deno.test("a bonus d4 is worth two and a half faces", () => {
  assertMean(
    damage(knack({ type: "bonus", on: "attack", dice: "1d4" }), {}),
    0.625 * 7.5 + 0.05 * 4.5,
    4.5,
  );
});

Deno.test("a critical range of 18", () => {
  assertMean(damage(knack({ type: "critical", from: 18 }), {}), 0.5 * 7.5 + 0.15 * 4.5, 5.2);
});

Deno.test("resistance loses half, and a quarter of a point to rounding", () => {
  assertMean(damage(does(sword), { resist: ["slashing"] }), 0.5 * 3.5 + 0.05 * 2.25, 2.2);
});

Deno.test("a save for half, with evasion and with magic resistance", () => {
  const ball = does({ ...onFoe("Ball", halfOn("dex", 13, hurt("8d6"))), spell: 3 });
  assertMean(damage(ball, {}), 0.6 * 28 + 0.4 * 13.75, 8.2);
  assertMean(damage(ball, { traits: ["Evasion"] }), 0.6 * 13.75, 7.1);
  assertMean(damage(ball, { traits: ["Magic Resistance"] }), 0.36 * 28 + 0.64 * 13.75, 7.8);
});

Deno.test("a rider that comes once a turn lands if either attack does", () => {
  const rogue = {
    ...does({ ...strike("Dart", 5, hurt("0")), times: 2 }),
    traits: [when("hit", { refill: "turn" }, hurt("10"))],
  };
  assertMean(damage(rogue, {}), 7.5, 4.4);
});

Deno.test("a recharge of 5 comes back a third of the time", () => {
  assertMean(damage(does({ ...onFoe("Fire", hurt("1")), recharge: 5 }), {}, 7), 1 + 6 / 3, 1.16);
});

Deno.test("a repeated save lasts a geometric time", () => {
  const burn = effect({ endsOn: ["save"], triggers: [{ on: "turn start", steps: [hurt("1")] }] });
  assertMean(damage(does(once(onFoe("Hex", save("con", 11, burn)))), {}, 4), 1 - 0.5 ** 4, 1.2);
});

Deno.test("concentration survives three blows with the cube of its chance", () => {
  const burn = effect({ triggers: [{ on: "turn end", steps: [hurt("1")] }] });
  const caster = does({ ...onFoe("Hex", burn), spell: 1, concentration: true });
  assertChance(damage(caster, does({ ...onFoe("Zap", hurt("1")), times: 3 })), 0.55 ** 3);
});

Deno.test("left alone, the dying die 40.4875 times in a hundred", () => {
  // With s successes and f failures: a 1, a 2 to 9, or a 10 to 19.
  const dies = (s: number, f: number): number =>
    f >= 3 ? 1 : s >= 3 ? 0 : 0.05 * dies(s, f + 2) + 0.4 * dies(s, f + 1) + 0.5 * dies(s + 1, f);
  assertAlmostEquals(dies(0, 0), 0.404875, 1e-9);
  const hero = player({ deathSaves: true, traits: [when("fight start", {}, { type: "drop" })] });
  assertChance(
    odds([hero, player({ name: "Friend" }), monster()], 5).anyPlayerDies.probability,
    0.404875,
  );
});

Deno.test("undead fortitude lasts a geometric time", () => {
  const zombie = monster({ hitPoints: 1, diesAtZero: true, traits: ["Undead Fortitude"] });
  assertMean(odds([player(does(onFoe("Zap", hurt("6")))), zombie], 40).rounds.mean, 2, Math.SQRT2);
});

Deno.test("in a duel to the first hit, the first to strike wins two in three", () => {
  const duellist = { ...does(sword), armorClass: 16, hitPoints: 1 };
  assertChance(odds([player(duellist), monster(duellist)], 40).players.probability, 2 / 3);
});
