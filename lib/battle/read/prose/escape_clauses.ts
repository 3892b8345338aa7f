/** Ways to be out of harm's way: the Ethereal Plane, mist, sand, ink and duplicates. */
import { cure, effect, OUT_OF_THE_SUN, switched } from "../../content/phrases.ts";
import type { Step, Test } from "../../sheet/power.ts";
import { type Clause, type Draft, misread } from "./draft.ts";
import { numberOf } from "./wording.ts";

const IN_SHADOW: Test = { self: ["in shadow"] };
const INK = { type: "zone", is: ["obscured"], rounds: 10, stays: true } as const;
/** Each duplicate is an effect inside the last, so there can be no more than this. */
const MOST_DUPLICATES = 4;

function turnsEthereal(draft: Draft): void {
  draft.aim({ who: "self" });
  draft.impose(switched("ethereal"));
  // It would otherwise be gone before it had struck.
  if (draft.isBonusAction || draft.power.cost === "bonus") draft.power.if = { self: ["has acted"] };
}

function isEscaping({ triggers }: Draft): unknown {
  return triggers.find(({ on }) => on === "would fall") ?? misread();
}

/** They have its armour class, so only an attack that would hit it can end one. */
function duplicates(name: string, left: number): Step {
  const fewer = left > 1 ? [{ ...duplicates(name, left - 1), toSelf: true }] : [];
  const chance = Math.round(100 * left / (left + 1));
  return effect({
    name: `${name} (${left} left)`,
    triggers: [
      {
        on: "would be hit",
        if: { not: { target: ["blinded"] }, chance },
        steps: [{ type: "avert" }, { type: "end" }, ...fewer],
      },
      { on: "turn start", if: { not: IN_SHADOW }, steps: [{ type: "end" }] },
    ],
  });
}

export const ESCAPE_CLAUSES: readonly Clause[] = [
  [
    "(?:ME|the \\w+)(?: and up to {N} willing creatures within {FEET} of it)? (?:can )?(?:magically )?(?:enters?|shifts?|teleports?) " +
    "(?:(?:to |into )?the ethereal plane from the material plane|from the material plane to the ethereal plane),? or vice versa",
    turnsEthereal,
  ],
  [
    "{I} is visible on the material plane while (?:it is in|on) the border ethereal{REST}",
    "to do so, ME must have an? \\w+ in its possession",
    (draft) => draft.lastEffect(),
  ],

  [
    "(?:when|if) {I} drops to 0 hit points outside its resting place, ME (?:transforms into a cloud of|uses [a-z-]+ to become) mist(?: \\([a-z ]+\\))?" +
    "(?: instead of falling unconscious)?(?:, provided that it isn't in sunlight or running water)?",
    (draft) =>
      draft.when({ on: "would fall", if: OUT_OF_THE_SUN }, { type: "avert" }, {
        type: "leave",
        toSelf: true,
      }),
  ],
  [
    "if it can't (?:transform|use [a-z-]+), it is destroyed",
    "while it has 0 hit points in mist form, it can't (?:revert|return) to its \\w+ form, and it must reach its resting place within {TIME} or be destroyed",
    "once in its resting place, it reverts to its \\w+ form",
    "after spending {TIME} in its resting place with 0 hit points, it regains 1 hit point",
    "once in its resting place, it returns to its \\w+ form and has the paralyzed condition until it regains any hit points, " +
    "and it regains 1 hit point after spending 1 hour there",
    "it is then paralyzed until it regains at least 1 hit point",
    isEscaping,
  ],

  [
    "ME magically transforms into {WORDS}, moves up to (\\d+) feet, and reverts to its normal form",
    (draft, feet) => draft.move = { type: "move", toSelf: true, feet: Number(feet) },
  ],
  [
    "while in \\w+ form, ME is immune to all damage, and it can't be grappled(?:,? (?:or )?(?:knocked )?{CONDITIONS})*",
    (draft) => {
      if (draft.move?.type !== "move") misread();
      draft.move.safely = true;
      draft.aim({ who: "self" });
      draft.add(cure("grappled", "restrained", "prone"));
    },
  ],

  [
    "an? (\\d+)-foot-radius cloud of \\w+ extends all around ME if it is underwater",
    (draft, feet) => draft.aim({ who: "ally", shape: "around", feet: Number(feet) }),
  ],
  [
    "the area is heavily obscured for 1 minute, although a significant current{REST}",
    (draft) => draft.power.target?.shape ? draft.add(INK) : misread(),
  ],
  [
    "after releasing the \\w+, ME can use the dash action as a bonus action",
    (draft) => {
      draft.impose(switched("bonus dash"));
      Object.assign(draft.opened(), {
        name: `Dash from ${draft.power.name}`,
        toSelf: true,
        until: "end of this turn",
      });
    },
  ],
  ["trigger: ME takes damage while underwater", (draft) => draft.when({ on: "damaged" })],
  [
    "trigger: a creature ends its turn within (\\d+) feet of ME while underwater",
    (draft, feet) => draft.when({ on: "enemy's turn end", feet: Number(feet) }),
  ],
  [
    "ME releases \\w+ that fills an? (\\d+)-foot cube centered on itself, and ME moves up to its swim speed",
    (draft, feet) => {
      const { triggers: [trigger = misread()], monster: { speed } } = draft;
      // Its own side is always there to lay it on.
      trigger.target = { who: "ally", shape: "around", feet: Math.max(5, Number(feet) >> 1) };
      draft.add(INK);
      draft.add({ type: "move", toSelf: true, feet: speed });
    },
  ],
  [
    "the cube is heavily obscured for 1 minute or until a strong current{REST}",
    (draft) => draft.into.includes(INK) || misread(),
  ],

  [
    "ME magically creates ({N}) illusory duplicates of itself if it isn't in bright light",
    (draft, count) => {
      if (numberOf(count) > MOST_DUPLICATES) misread();
      draft.aim({ who: "self" });
      draft.power.if = IN_SHADOW;
      draft.add(duplicates(draft.power.name, numberOf(count)));
    },
  ],
  [
    "the duplicates move with it{REST}|if ME is ever in an area of bright light, the duplicates disappear",
    "whenever any creature targets ME with an attack or a harmful spell while a duplicate remains{REST}",
    "a creature is unaffected by this magical effect if it can't see{REST}",
    "a duplicate has ME's ac and uses its saves",
    (draft) => draft.power.if === IN_SHADOW || misread(),
  ],
  [
    "if an attack hits a duplicate, or if a duplicate fails a save{REST}",
    // They draw attack rolls, and not spells that call for a save.
    (draft) => draft.gap ??= "minor",
  ],
];
