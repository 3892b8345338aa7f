/** Spells that hold, blind, charm or remove an enemy. */
import type { EffectStep, Step, Target, Test } from "../../sheet/power.ts";
import type { Ability } from "../../sheet/terms.ts";
import {
  advantage,
  bonusOn,
  damage,
  disadvantage,
  effect,
  HUMANOID,
  ifThen,
  saveOr,
  switched,
} from "../phrases.ts";
import {
  A_MINUTE,
  area,
  attack,
  type Cast,
  type Casting,
  isNot,
  LOSES_TURN,
  save,
  savesToEnd,
  seen,
  type Spell,
  spell,
  TOUCH,
} from "./spell.ts";

const HELD = { conditions: ["paralyzed"], endsOn: ["save"] } as const;
/** Those who cannot be taken to know the caster's language. */
export const SPEECHLESS = ["beast", "ooze", "plant"] as const;

/** It neither acts nor moves, so it does not stand up. */
const HALTED = [LOSES_TURN, switched("immobile")];

const DODGING = effect({
  name: "a forced Dodge",
  modifiers: [LOSES_TURN, disadvantage("attacked"), advantage("save", { save: ["dex"] })],
  until: "start of its turn",
});

/** An effect on those who fail a save, for up to a minute of its caster's concentration. */
export function imposed(
  name: string,
  level: number,
  school: Parameters<typeof spell>[2],
  ability: Ability,
  terms: (it: Casting) => Omit<EffectStep, "type"> & Pick<Cast, "target" | "concentration">,
): Spell {
  return spell(name, level, school, (it) => {
    const { concentration = true, target, ...rules } = terms(it);
    const steps = [save(it, ability, effect({ rounds: A_MINUTE, ...rules }))];
    return { concentration, target, steps };
  });
}

export const HINDERING: readonly Spell[] = [
  imposed("Bane", 1, "enchantment", "cha", (it) => ({
    target: seen(30, { count: 3 + it.above }),
    modifiers: bonusOn("-1d4", "attack", "save"),
  })),
  spell("Command", 1, "enchantment", (it) => ({
    target: seen(60, { count: 1 + it.above, ...it.by({ if: isNot("undead", ...SPEECHLESS) }, {}) }),
    steps: [save(it, "wis", effect({ modifiers: HALTED, until: "end of its turn" }))],
  })),
  imposed("Faerie Fire", 1, "evocation", "dex", () => ({
    target: area("cube", 20, 60),
    modifiers: [advantage("attacked"), { type: "immune", to: ["invisible"] }],
  })),
  imposed("Hideous Laughter", 1, "enchantment", "wis", (it) => ({
    target: seen(30, it.by<Target>({ if: isNot(...SPEECHLESS) }, { count: 1 + it.above })),
    conditions: ["incapacitated", "prone"],
    endsOn: ["save", "save when damaged"],
    // The save that damage brings has advantage.
    modifiers: [advantage("save", { power: [it.name], not: { self: ["in its turn"] } })],
  })),
  spell("Blindness/Deafness", 2, ["necromancy", "transmutation"], (it) => ({
    target: seen(it.by(30, 120), { count: 1 + it.above }),
    steps: [
      save(it, "con", effect({ conditions: ["blinded"], rounds: A_MINUTE, endsOn: ["save"] })),
    ],
  })),
  imposed("Hold Person", 2, "enchantment", "wis", (it) => ({
    target: seen(60, { count: 1 + it.above, if: HUMANOID }),
    ...HELD,
  })),
  // Whatever is Large weighs over the 500 pounds of 2014.
  spell("Levitate", 2, "transmutation", (it) => {
    const light: Test = {
      ...it.by<Test>({ sizeAtMost: "medium" }, {}),
      ...isNot("aloft", "grappled", "holding"),
    };
    const steps = [effect({ lifts: 20 })];
    const target = seen(60, { who: "ally", if: light });
    return {
      concentration: true,
      target: seen(60, { if: light }),
      steps: [save(it, "con", ...steps)],
      also: { name: `${it.name} for a friend`, concentration: true, target, steps },
    };
  }),
  // The suggestion is to stay out of the fight.
  spell("Suggestion", 2, "enchantment", (it) => ({
    concentration: true,
    target: seen(30, { if: isNot(...SPEECHLESS) }),
    steps: [
      save(
        it,
        "wis",
        effect({ conditions: ["charmed"], modifiers: [LOSES_TURN], endsOn: ["damage"] }),
      ),
    ],
  })),
  // Of its curses, the one that wastes turns.
  imposed("Bestow Curse", 3, "necromancy", "wis", (it) => ({
    target: { feet: TOUCH },
    concentration: it.slot < 5,
    triggers: [{
      on: "turn start",
      steps: [save(it, "wis", it.by(lostTurn("the curse"), DODGING))],
    }],
  })),
  spell("Dispel Magic", 3, "abjuration", ({ name, slot, dc }) => {
    const steps: Step[] = [{ type: "cure", spellsUpTo: slot }];
    const stills = saveOr("con", dc, effect({ conditions: ["unconscious"], rounds: 10 }));
    return {
      target: { feet: 120 },
      steps: [...steps, ifThen({ target: ["animated"] }, [stills])],
      also: { name: `${name} for a friend`, target: { who: "ally", feet: 120 }, steps },
    };
  }),
  imposed("Fear", 3, "illusion", "wis", (it) => ({
    target: area("cone", 30),
    conditions: ["frightened"],
    modifiers: [switched("flees")],
    triggers: [{ ...savesToEnd(it, "wis"), if: { not: { target: ["seen by me"] } } }],
  })),
  imposed("Hypnotic Pattern", 3, "illusion", "wis", () => ({
    target: { ...area("cube", 30, 120), if: isNot("blinded") },
    conditions: ["charmed", "incapacitated"],
    modifiers: [switched("immobile")],
    endsOn: ["damage", "shaking"],
  })),
  imposed("Slow", 3, "transmutation", "wis", () => ({
    target: { ...area("cube", 40, 120), spares: 100 },
    modifiers: [
      { type: "speed", halved: true },
      { type: "armor", bonus: -2 },
      { type: "bonus", on: "save", dice: "-2", if: { save: ["dex"] } },
      switched("no reactions"),
      switched("one attack"),
      switched("action or bonus"),
    ],
    endsOn: ["save"],
  })),
  imposed("Banishment", 4, "abjuration", "cha", (it) => ({
    target: seen(it.by(60, 30), { count: 1 + it.above }),
    modifiers: [switched("banished")],
  })),
  imposed("Confusion", 4, "enchantment", "wis", (it) => ({
    target: area("sphere", 10 + 5 * it.above, 90),
    modifiers: [switched("no reactions"), ...it.by([], [switched("no bonus actions")])],
    triggers: [{
      on: "turn start",
      steps: [ifThen({ chance: 80 }, [lostTurn("a confused turn", HALTED)])],
    }],
    endsOn: ["save"],
  })),
  imposed("Hold Monster", 5, "enchantment", "wis", (it) => ({
    target: seen(90, { count: 1 + it.above, ...it.by({ if: isNot("undead") }, {}) }),
    ...HELD,
  })),
  // 2014's contest is taken as a check against the caster's average roll. Each turn's hold takes an action.
  spell("Telekinesis", 5, "transmutation", (it) => {
    const target = seen(60, { if: { sizeAtMost: "huge" } });
    const held = effect({
      name: "Lifted",
      conditions: ["restrained"],
      until: "end of my turn",
      most: 1,
    });
    const lift: Step = it.by(
      { ...saveOr("str", 11 + it.modifier, held), isCheck: true },
      save(it, "str", held),
    );
    return {
      concentration: true,
      if: { not: { selfEffect: it.name } },
      target,
      steps: [effect({ name: it.name, toSelf: true }), lift],
      grants: {
        name: "Telekinetic grip",
        magical: true,
        target,
        steps: [lift],
      },
    };
  }),
  // Of 2014's diseases, the one that stuns. Three saves shake it off.
  spell("Contagion", 5, "necromancy", (it) =>
    it.edition === 2024
      ? {
        target: { feet: TOUCH },
        steps: [save(
          it,
          "con",
          damage("11d8 necrotic"),
          effect({
            conditions: ["poisoned"],
            charges: 3,
            modifiers: [disadvantage("save", { save: ["con"] })],
            triggers: [savesToEnd(it, "con")],
          }),
        )],
      }
      : ({
        steps: [attack(
          it,
          TOUCH,
          effect({
            charges: 3,
            modifiers: [disadvantage("save", { save: ["con"] })],
            triggers: [savesToEnd(it, "con"), {
              on: "damaged",
              steps: [
                effect({
                  name: "Slimy Doom",
                  toSelf: true,
                  conditions: ["stunned"],
                  until: "end of its turn",
                }),
              ],
            }],
          }),
        )],
      })),
  spell("Power Word Stun", 8, "enchantment", (it) => ({
    target: seen(60, { if: { hitPointsAtMost: 150 } }),
    steps: [effect({ conditions: ["stunned"], triggers: [savesToEnd(it, "con")] })],
    also: it.by([], [{
      name: `${it.name} (weakened)`,
      target: seen(60, { if: { not: { hitPointsAtMost: 150 } } }),
      steps: [effect({ modifiers: [switched("immobile")], until: "start of my turn" })],
    }]),
  })),
];

export function lostTurn(name: string, modifiers = [LOSES_TURN]): Step {
  return effect({ name, modifiers, until: "end of this turn" });
}
