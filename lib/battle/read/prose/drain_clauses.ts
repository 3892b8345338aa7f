/** What wears its victim down by levels: drained scores, exhaustion and corrosion. */
import { capitalized } from "../../../core/text.ts";
import { bonusOn, disadvantage, ifThen, MELEE_WEAPON } from "../../content/phrases.ts";
import { DEADLY_EXHAUSTION, exhaustionAt } from "../../sheet/markings.ts";
import type { EffectStep, Fact, Step, Test } from "../../sheet/power.ts";
import { LOSING_CONCENTRATION, type Roll } from "../../sheet/power_terms.ts";
import { type Clause, type Draft, misread } from "./draft.ts";
import { addSave } from "./harm_clauses.ts";
import { abilityOf, diceOf, numberOf } from "./wording.ts";

const AMOUNT = "{DICE}|\\d+d\\d+|\\d+";
/** The names of effects. Every monster uses the same, so that what they do adds up. */
const ARMOR = "armour corrosion", WEAPON = "weapon corrosion";
/** A weapon is destroyed at this penalty, which leaves it about as good as a fist. */
const RUINED = 5;

/** The 2024 rules give the figures once. */
const EXHAUSTION: EffectStep = {
  type: "effect",
  name: "exhaustion",
  limit: DEADLY_EXHAUSTION,
  fatal: true,
  wearsOff: "long rest",
  slowly: true,
  modifiers: exhaustionAt(1, 2024),
};

function inArmor(...kinds: Fact[]): Test {
  return { target: kinds, not: { target: ["magic armor"] } };
}

function armedWith(...kinds: Fact[]): Test {
  return { target: kinds, not: { target: ["magically armed"] } };
}

function corrodedArmor(penalty: string): EffectStep {
  const modifiers = [{ type: "armor", bonus: -1, least: 10 } as const];
  return { type: "effect", name: ARMOR, levels: penalty, wearsOff: "never", modifiers };
}

const WITH_ITS_WEAPON: Test = { ...MELEE_WEAPON, not: { power: ["Unarmed Strike"] } };

function corrodedWeapon(penalty: string, on: Roll): EffectStep {
  const modifiers = [{ type: "bonus", on, dice: "-1", if: WITH_ITS_WEAPON } as const];
  return {
    type: "effect",
    name: WEAPON,
    levels: penalty,
    limit: RUINED,
    wearsOff: "never",
    modifiers,
  };
}

/** The rest of the entry is about a weapon that has just hit. */
function onStruck(draft: Draft, isOnlyMetal: boolean): void {
  const weapons = isOnlyMetal
    ? armedWith("metal weapon")
    : armedWith("metal weapon", "wooden weapon");
  // Of one trait's triggers for a moment only one fires, so it joins any harm to the attacker.
  const earlier = draft.triggers.find(({ on }) => on === "was hit");
  if (earlier) draft.enter(earlier.steps);
  else draft.when({ on: "was hit" });
  draft.onlyIf({ all: [WITH_ITS_WEAPON, weapons] });
  draft.stayIn(draft.into);
}

function touchesMetal(draft: Draft, feet: string): void {
  const test = { any: [inArmor("metal armor"), armedWith("metal weapon")] };
  draft.aim({ feet: Number(feet), if: test });
}

/** Armour comes first, since its loss helps every attacker. */
function armorOrWeapon(penalty: string, on: Roll): Step {
  return ifThen(inArmor("metal armor"), [corrodedArmor(penalty)], [corrodedWeapon(penalty, on)]);
}

export const DRAIN_CLAUSES: readonly Clause[] = [
  [
    `(?:{T's} ({ABILITY}) score (?:is reduced|decreases)|have its ({ABILITY}) score reduced) by (${AMOUNT})`,
    (draft, one, other, amount) => {
      const ability = one ?? other;
      const name = `${capitalized(ability)} loss`;
      const drains = abilityOf(ability);
      // The 2024 rules say once that a long rest restores a score.
      const levels = diceOf(amount);
      draft.effect = draft.add({ type: "effect", name, levels, drains, wearsOff: "long rest" });
      // The other scores set more than saves and attacks.
      if (drains !== "str") draft.gap ??= "minor";
    },
  ],
  [
    "{T} dies if this reduces (?:its {ABILITY}(?: score)?|that score) to 0",
    (draft) => draft.lastEffect().drains ?? misread(),
  ],
  [
    "otherwise, the reduction lasts until the target finishes a (short or )?long rest",
    (draft, isShort) => {
      const loss = draft.lastEffect();
      if (!loss.drains) misread();
      if (isShort) loss.wearsOff = "short rest";
    },
  ],
  [
    "gains ({N}) exhaustion levels?",
    (draft, count) => draft.add({ ...EXHAUSTION, levels: String(numberOf(count)) }),
  ],
  ["while the target has any exhaustion levels, it appears \\w+ years older", () => {}],
  [
    `subtracts (${AMOUNT}) from its damage rolls`,
    (draft, amount) => {
      const taken = diceOf(amount).replace(/[+-]/g, (sign) => sign === "+" ? "-" : "+");
      draft.impose(...bonusOn(`-${taken}`, "damage"));
    },
  ],
  [
    "has disadvantage on saves to maintain concentration",
    (draft) => draft.impose(disadvantage("save", { power: [LOSING_CONCENTRATION] })),
  ],

  [
    "if {T} is wearing nonmagical metal armor",
    (draft) => draft.onlyIf(inArmor("metal armor")),
  ],
  [
    "(its|nonmagical) armor (?:worn by the target )?(?:is partly \\w+ and )?takes a (?:permanent and cumulative )?-(\\d+) penalty to the ac it offers",
    (draft, which, penalty) => {
      if (which !== "its") draft.onlyIf(inArmor("metal armor", "leather armor"));
      draft.effect = draft.add(corrodedArmor(penalty));
    },
  ],
  [
    "any nonmagical weapon made of metal( or wood)? that hits ME corrodes",
    (draft, orWood) => onStruck(draft, !orWood),
  ],
  [
    "after dealing damage, the weapon takes a permanent and cumulative -(\\d+) penalty to damage rolls",
    (draft, penalty) => draft.effect = draft.add(corrodedWeapon(penalty, "damage")),
  ],
  [
    "any nonmagical weapon takes a cumulative -(\\d+) penalty to attack rolls immediately after dealing damage to ME and coming into contact with it",
    (draft, penalty) => {
      onStruck(draft, false);
      draft.effect = draft.add(corrodedWeapon(penalty, "attack"));
    },
  ],
  [
    "if its penalty drops to -([1-9]), the weapon is destroyed",
    "the weapon is destroyed if the penalty reaches -([1-9])",
    (draft, most) => draft.lastEffect().limit = Number(most),
  ],
  ["the armor is destroyed if the penalty reduces its ac to 10", (draft) => draft.lastEffect()],

  // A touch that rusts.
  [
    "ME corrodes a nonmagical (?:ferrous )?metal object it can see within (\\d+) feet of it",
    "ME targets one nonmagical metal object: armor or a weapon: worn or carried by a creature within (\\d+) feet of itself",
    touchesMetal,
  ],
  [
    "if the object is being worn or carried by a creature, the creature can make a dc (\\d+) ({ABILITY}) save to avoid ME's touch",
    (draft, dc, ability) => {
      addSave(draft, dc, ability);
      draft.stayIn(draft.lastSave().fail!);
    },
  ],
  [
    "if the object touched is either metal armor or a metal shield being worn or carried, its? takes a permanent and cumulative -(\\d+) penalty to the ac it offers",
    (draft, penalty) => draft.add(armorOrWeapon(penalty, "damage")),
  ],
  [
    "the object takes a -(\\d+) penalty to the ac it offers \\(armor\\) or to its attack rolls \\(weapon\\)",
    (draft, penalty) => draft.add(armorOrWeapon(penalty, "attack")),
  ],
  [
    "(?<=dc \\d+, )the creature with the object",
    "armor reduced to an ac of 10 or a shield that drops to a \\+0 bonus is destroyed",
    "if the object touched is a held metal weapon, it rusts as described in [a-zME ]{1,40} trait",
    `armor is destroyed if the penalty reduces its ac to 10, and a weapon is destroyed if its penalty reaches -${RUINED}`,
    (draft) => draft.lastSave(),
  ],
  [
    // Nothing lies about on the ground.
    "ME touches a nonmagical metal object within {FEET} of itself that isn't being worn or carried",
    "(?:if the object isn't being worn or carried, )?the touch destroys a 1-foot cube of (?:it|the object)",
    () => {},
  ],
];
