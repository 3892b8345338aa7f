/** The barbarian, on the Path of the Berserker. */
import type { Modifier, Trigger } from "../../sheet/power.ts";
import { damage, SELF, switched } from "../phrases.ts";
import { traitNamed } from "../traits.ts";
import type { Build, Feature, HeroClass } from "./build.ts";
import { always, dcOf, MELEE_WEAPON, power, weapon, when } from "./parts.ts";

const RAGING = { selfEffect: "Rage" };

export const barbarian: HeroClass = {
  hitDie: 12,
  abilities: ["str", "con", "dex", "wis", "cha", "int"],
  saves: ["str", "con"],
  capstone: { str: 4, con: 4 },
  rank: "front",
  kit(build) {
    const { at, level, proficiency, str, dex, con, scores } = build;
    return {
      armorClass: 10 + dex + con,
      weapon: weapon(build, "Greataxe", "str", "1d12", "slashing"),
      attacks: at({ 1: 1, 5: 2 }),
      // Indomitable Might: no Strength check comes to less than the score.
      escapeBonus: level >= 18 ? scores.str - 1 : str + proficiency,
      features: [
        [1, rage(build)],
        [2, { traits: [{ ...traitNamed("Reckless")!, name: "Reckless Attack" }] }],
        [
          2,
          always("Danger Sense", {
            type: "advantage",
            on: "save",
            if: { save: ["dex"], not: { self: ["blinded", "incapacitated"] } },
          }),
        ],
        [3, power({ name: "Frenzy", cost: "bonus", if: RAGING, routine: [{ use: ["Greataxe"] }] })],
        [
          7,
          always(
            "Feral Instinct",
            { type: "advantage", on: "initiative" },
            switched("never surprised"),
          ),
        ],
        [
          9,
          always("Brutal Critical", {
            type: "critical",
            extraDice: at({ 9: 1, 13: 2, 17: 3 }),
            if: { it: ["melee"] },
          }),
        ],
        [
          10,
          power({
            name: "Intimidating Presence",
            target: { feet: 30 },
            steps: [{
              type: "save",
              save: "wis",
              dc: dcOf(build, "cha"),
              once: true,
              fail: [{ type: "effect", conditions: ["frightened"], until: "end of my turn" }],
            }],
          }),
        ],
        [11, when("Relentless Rage", ...[10, 15, 20, 25, 30].map(relentless))],
        [
          14,
          when("Retaliation", {
            on: "was hit",
            if: { it: ["melee"] },
            cost: "reaction",
            steps: [{ type: "use", use: ["Greataxe"] }],
          }),
        ],
      ],
    };
  },
};

function rage({ at, level }: Build): Feature {
  const mindless: Modifier[] = level >= 6
    ? [{ type: "immune", to: ["charmed", "frightened"] }]
    : [];
  return power({
    name: "Rage",
    cost: "bonus",
    ...level < 20 && { uses: at({ 1: 2, 3: 3, 6: 4, 12: 5, 17: 6 }) },
    target: SELF,
    steps: [{
      type: "effect",
      rounds: 10,
      endsOn: ["source's fall"],
      modifiers: [
        { type: "resist", to: ["bludgeoning", "piercing", "slashing"] },
        { type: "advantage", on: "save", if: { save: ["str"] } },
        { type: "advantage", on: "check" },
        ...mindless,
      ],
      triggers: [{
        on: "hit",
        if: MELEE_WEAPON,
        steps: [damage(`${at({ 1: 2, 9: 3, 16: 4 })} slashing`)],
      }],
    }],
  });
}

/** Each try is harder than the last, until a rest. */
function relentless(dc: number): Trigger {
  return {
    on: "would fall",
    if: RAGING,
    refill: "short rest",
    steps: [{ type: "save", toSelf: true, save: "con", dc, success: [{ type: "avert" }] }],
  };
}
