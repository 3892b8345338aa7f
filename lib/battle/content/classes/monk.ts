/** The monk, of the Way of the Open Hand. */
import type { Power, Step, Test } from "../../sheet/power.ts";
import { ABILITIES, DAMAGE_TYPES } from "../../sheet/terms.ts";
import { damage, plus, SELF } from "../phrases.ts";
import type { Feature, HeroClass } from "./build.ts";
import {
  always,
  dcOf,
  MELEE_WEAPON,
  neverEmpty,
  power,
  strike,
  trait,
  weapon,
  when,
} from "./parts.ts";

const pool = "Ki";
const FIST = "Unarmed Strike", OPEN_HAND = "Open Hand Technique", PALM = "Quivering Palm";
const AFTER_ATTACKING: Test = { self: ["has attacked"] };

export const monk: HeroClass = {
  hitDie: 8,
  abilities: ["dex", "wis", "con", "str", "int", "cha"],
  saves: ["str", "dex"],
  rank: "front",
  kit(build) {
    const { at, level, proficiency, dex, wis } = build;
    const die = at({ 1: 4, 5: 6, 11: 8, 17: 10 });
    const dc = dcOf(build, "wis");
    const punch = (name: string, ...after: Step[]): Power => ({
      name,
      cost: "none",
      steps: strike(proficiency + dex, `${plus(`1d${die}`, dex)} bludgeoning`, ...after),
    });
    return {
      armorClass: 10 + dex + wis,
      weapon: weapon(build, "Quarterstaff", "dex", `1d${Math.max(8, die)}`, "bludgeoning"),
      attacks: at({ 1: 1, 5: 2 }),
      moreSaves: level >= 14 ? ABILITIES : [],
      escapeBonus: dex + proficiency,
      features: [
        [
          1,
          power(punch(FIST), {
            name: "Martial Arts",
            cost: "bonus",
            if: AFTER_ATTACKING,
            routine: [{ use: [FIST] }],
          }),
        ],
        [2, { pools: { [pool]: { uses: level, refill: "short rest" } } }],
        [
          2,
          power({
            name: "Flurry of Blows",
            cost: "bonus",
            pool,
            if: AFTER_ATTACKING,
            routine: [{ use: [level >= 3 ? OPEN_HAND : FIST], times: 2 }],
          }),
        ],
        [
          2,
          power({
            name: "Patient Defense",
            cost: "bonus",
            pool,
            if: { all: [{ self: ["bloodied"] }, { self: ["has acted"] }] },
            target: SELF,
            steps: [{
              type: "effect",
              until: "start of its turn",
              endsOn: ["bearer incapacitated"],
              modifiers: [
                { type: "disadvantage", on: "attacked" },
                { type: "advantage", on: "save", if: { save: ["dex"] } },
              ],
            }],
          }),
        ],
        [
          3,
          power(punch(OPEN_HAND, {
            type: "if",
            if: { not: { target: ["prone"] } },
            then: [{
              type: "save",
              save: "dex",
              dc,
              fail: [{ type: "effect", conditions: ["prone"] }],
            }],
          })),
        ],
        [
          3,
          when("Deflect Missiles", {
            on: "would be damaged",
            if: { all: [{ it: ["ranged"] }, { it: ["weapon"] }] },
            cost: "reaction",
            steps: [{ type: "adjust", dice: `-1d10-${dex + level}` }],
          }),
        ],
        [
          5,
          when("Stunning Strike", {
            on: "hit",
            // Ki is not spent on whoever the blow may well drop.
            if: {
              ...MELEE_WEAPON,
              not: { any: [{ target: ["stunned"] }, { hitPointsAtMost: 15 }] },
            },
            pool,
            steps: [{
              type: "save",
              save: "con",
              dc,
              fail: [{ type: "effect", conditions: ["stunned"], until: "end of my turn" }],
            }],
          }),
        ],
        [
          6,
          power({
            name: "Wholeness of Body",
            uses: 1,
            target: SELF,
            steps: [{ type: "heal", dice: String(3 * level) }],
          }),
        ],
        [7, trait("Evasion")],
        [
          7,
          power({
            name: "Stillness of Mind",
            target: SELF,
            steps: [{ type: "cure", conditions: ["charmed", "frightened"] }],
          }),
        ],
        [10, always("Purity of Body", { type: "immune", to: ["poison", "poisoned"] })],
        [
          11,
          when("Tranquility", {
            on: "fight start",
            steps: [{
              type: "effect",
              endsOn: ["attacking"],
              triggers: [{
                on: "attacked",
                steps: [{ type: "save", save: "wis", dc, fail: [{ type: "avert" }] }],
              }],
            }],
          }),
        ],
        [
          14,
          when("Diamond Soul", {
            on: "would fail a save",
            if: { it: ["grave"] },
            pool,
            steps: [{ type: "reroll" }],
          }),
        ],
        [17, quiveringPalm(dc)],
        [
          18,
          power({
            name: "Empty Body",
            pool,
            spends: 4,
            target: SELF,
            steps: [{
              type: "effect",
              conditions: ["invisible"],
              rounds: 10,
              modifiers: [{ type: "resist", to: DAMAGE_TYPES.filter((type) => type !== "force") }],
            }],
          }),
        ],
        [20, neverEmpty("Perfect Self", pool, 4)],
      ],
    };
  },
};

/** A punch starts it in someone who is far from falling, and an action ends it. */
function quiveringPalm(dc: number): Feature {
  return {
    ...when(PALM, {
      on: "hit",
      if: {
        power: [FIST, OPEN_HAND],
        not: { any: [{ targetEffect: PALM }, { hitPointsAtMost: 100 }] },
      },
      pool,
      spends: 3,
      steps: [{ type: "effect", name: PALM, most: 1 }],
    }),
    ...power({
      name: PALM,
      target: { if: { targetEffect: PALM } },
      steps: [{ type: "cure", effects: [PALM] }, {
        type: "save",
        save: "con",
        dc,
        fail: [{ type: "drop" }],
        success: [damage("10d10 necrotic")],
      }],
    }),
  };
}
