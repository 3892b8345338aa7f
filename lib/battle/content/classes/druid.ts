/** The druid, of the Circle of the Land, from the arctic. */
import type { Power, Step } from "../../sheet/power.ts";
import { SELF, switched } from "../phrases.ts";
import { type Build, type Feature, type HeroClass, lightArmor, SHIELD } from "./build.ts";
import { casting, fullSlots, type SpellList } from "./casting.ts";
import { always, dcOf, power, strike, weapon, when } from "./parts.ts";

const SPELLS: SpellList = [
  ["Produce Flame", "Shillelagh", "Poison Spray"],
  ["Healing Word", "Entangle", "Thunderwave", "Faerie Fire", "Cure Wounds"],
  ["Moonbeam", "Heat Metal", "Flaming Sphere", "Lesser Restoration"],
  ["Call Lightning", "Dispel Magic"],
  ["Blight", "Wall of Fire", "Confusion"],
  ["Mass Cure Wounds", "Insect Plague"],
  ["Heal"],
  ["Fire Storm"],
  ["Sunburst"],
];
const CIRCLE_SPELLS = { 3: ["Hold Person"], 5: ["Slow"], 7: ["Ice Storm"], 9: ["Cone of Cold"] };
const SHAPE = "Wild Shape";

const KNOCKS_DOWN: Step = {
  type: "save",
  save: "str",
  dc: 11,
  fail: [{ type: "effect", conditions: ["prone"] }],
};
const BEASTS = [
  {
    from: 2,
    hitPoints: 11,
    armor: 13,
    name: "Wolf's Bite",
    steps: strike(4, "2d4+2 piercing", KNOCKS_DOWN),
  },
  {
    from: 4,
    hitPoints: 19,
    armor: 12,
    name: "Ape's Fists",
    times: 2,
    steps: strike(5, "1d6+3 bludgeoning"),
  },
  {
    from: 8,
    hitPoints: 34,
    armor: 11,
    name: "Bear's Bite and Claws",
    steps: [...strike(5, "1d8+4 piercing"), ...strike(5, "2d6+4 slashing")],
  },
];

export const druid: HeroClass = {
  hitDie: 8,
  abilities: ["wis", "con", "dex", "int", "cha", "str"],
  saves: ["int", "wis"],
  rank: "back",
  attacksWithSpells: true,
  kit(build) {
    const { at, level, dex, wis } = build;
    return {
      armorClass: lightArmor(build) + SHIELD,
      weapon: {
        ...weapon(build, "Scimitar", "dex", "1d6", "slashing"),
        ...level >= 2 && { unless: SHAPE },
      },
      escapeBonus: dex,
      spellcasting: casting(build, "wis", {
        slots: fullSlots(level),
        list: SPELLS,
        cantrips: at({ 1: 2, 2: 3 }),
        most: wis + level,
        granted: CIRCLE_SPELLS,
      }),
      features: [
        [2, wildShape(build)],
        [
          6,
          always("Land's Stride", { type: "advantage", on: "save", if: { power: ["Entangle"] } }),
        ],
        [10, {
          traits: [{
            name: "Nature's Ward",
            modifiers: [{ type: "immune", to: ["poison", "poisoned"] }],
            triggers: [{
              on: "would fail a save",
              if: { against: ["charmed", "frightened"], target: ["elemental", "fey"] },
              steps: [{ type: "avert" }],
            }],
          }],
        }],
        [
          14,
          when("Nature's Sanctuary", {
            on: "attacked",
            if: { target: ["beast", "plant"] },
            steps: [{
              type: "save",
              save: "wis",
              dc: dcOf(build, "wis"),
              once: true,
              fail: [{ type: "avert" }],
            }],
          }),
        ],
      ],
    };
  },
};

/** A beast's hit points are temporary ones. It costs the druid its spells, so it is a last resort. */
function wildShape({ level }: Build): Feature {
  const { from: _, hitPoints, armor, ...attack } = BEASTS.findLast(({ from }) => level >= from) ??
    BEASTS[0]!;
  const shape: Power = {
    name: SHAPE,
    ...level < 20 && { uses: 2, refill: "short rest" },
    if: { all: [{ self: ["bloodied"] }, { self: ["in front"] }], not: { selfEffect: SHAPE } },
    target: SELF,
    steps: [{ type: "temporary", dice: String(hitPoints) }, {
      type: "effect",
      modifiers: [{ type: "armor", base: armor }, ...level < 18 ? [switched("no spells")] : []],
      endsOn: ["no temporary hit points"],
    }],
  };
  return power(shape, { ...attack, if: { selfEffect: SHAPE } });
}
