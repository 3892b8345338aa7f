/** Traits and reactions that have figures. */
import {
  advantage,
  disadvantage,
  ifThen,
  NOT_INCAPACITATED,
  OUT_OF_THE_SUN,
  SNEAK_ATTACK,
} from "../../content/phrases.ts";
import type { Modifier, Step, Test } from "../../sheet/power.ts";
import type { Moment } from "../../sheet/power_terms.ts";
import { CONDITIONS, DAMAGE_TYPES, type DamageType, type Size } from "../../sheet/terms.ts";
import { type Apply, type Clause, type Draft, extend, misread } from "./draft.ts";
import { damageStep, numberOf, wordsIn } from "./wording.ts";

function extraDamage(draft: Draft, words: string, test: Test, isOnce = true): void {
  draft.when({ on: "hit", if: test, ...isOnce && { refill: "turn" } }, damageStep(words));
}

/** On its own turn, a bonus action moves it half its speed and makes the attack that is named. */
function rampage(on: Moment, test: Test): Apply {
  return (draft, name) => {
    draft.when({ on, if: { ...test, self: ["in its turn"] }, cost: "bonus" }, HALF_A_MOVE);
    draft.addUse(name);
  };
}

function regeneration(draft: Draft): Extract<Modifier, { type: "regeneration" }> {
  return draft.modifiers.find((it) => it.type === "regeneration") ?? misread();
}

function attacksWell(draft: Draft, melee: string, target: "wounded" | "beside my ally"): void {
  const test: Test = { ...melee && { it: ["melee"] }, target: [target] };
  draft.modifiers.push(advantage("attack", test));
}

const HALF_A_MOVE: Step = { type: "move", toSelf: true };
const BESIDE_ALLY = "is within 5 feet of an ally of ME that isn't incapacitated";

export const TRAIT_CLAUSES: readonly Clause[] = [
  [
    "ME regains (\\d+) hit points at the start of (?:its turn|each of its turns)( if it has at least 1 hit point)?",
    (draft, amount) => draft.modifiers.push({ type: "regeneration", amount: Number(amount) }),
  ],
  [
    "if ME takes ({TYPE}(?: or {TYPE})?) damage(?: or damage from holy water)?, this trait doesn't function (?:at the start of|on) {MY} next turn",
    (draft, types) => regeneration(draft).stoppedBy = wordsIn(types, DAMAGE_TYPES),
  ],
  [
    "isn't in sunlight or running water",
    (draft) => regeneration(draft).if = OUT_OF_THE_SUN,
  ],
  [
    "ME dies only if it starts its turn with 0 hit points and doesn't regenerate",
    (draft) => regeneration(draft).fromZero = true,
  ],
  [
    "if ME fails a save, it can choose to succeed instead",
    (draft) => draft.when({ on: "would fail a save", if: { it: ["grave"] } }, { type: "avert" }),
  ],
  [
    "if ME takes (\\d+) damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead",
    (draft, most) =>
      draft.when({ on: "would fall", if: { damageAtMost: Number(most) } }, { type: "avert" }),
  ],
  [
    "whenever ME is subjected to ({TYPE}) damage, it (?:takes no damage and )?(?:instead )?regains a number of hit points equal to the \\w+ damage dealt",
    (draft, type) =>
      draft.when({ on: "would be damaged", if: { damageType: [type as DamageType] } }, {
        type: "absorb",
      }),
  ],
  [
    "ME adds (\\d+) to its ac against one melee attack that would hit it",
    (draft, bonus) => {
      draft.when({ on: "would be hit", if: { it: ["melee"], within: Number(bonus) } });
      draft.add({ type: "adjust", dice: `-${bonus}` });
    },
  ],
  [
    "to do so, ME must see the attacker and be wielding a melee weapon",
    ({ triggers: [parry = misread()] }) =>
      parry.if = { ...parry.if ?? misread(), target: ["seen by me"] },
  ],
  [
    "if ME takes ({TYPE}) damage, it has disadvantage on attack rolls and ability checks until the end of its next turn",
    (draft, type) => {
      draft.when({ on: "damaged", if: { damageType: [type as DamageType] } });
      draft.impose(disadvantage("attack"), disadvantage("check"));
      Object.assign(draft.opened(), { toSelf: true, until: "end of its turn" });
    },
  ],
  [
    "ME can't be affected or detected by spells of (\\d)\\w\\w level or lower unless it wishes to be",
    (draft, level) => draft.modifiers.push({ type: "spell immunity", level: Number(level) }),
  ],
  [
    "{I} has advantage on saves against (?:all other )?spells and (?:other )?magical effects",
    (draft) => draft.modifiers.push(advantage("save", { it: ["magic"] })),
  ],
  [
    "(?:while it has more than one head, )?ME has advantage on saves against being ((?:(?:knocked )?{CONDITIONS}(?:,? (?:or|and) )?)+)",
    (draft, words) =>
      draft.modifiers.push(advantage("save", { against: wordsIn(words, CONDITIONS) })),
  ],
  [
    "ME has advantage on (melee )?attack rolls against (?:any|a) creature that (?:doesn't have all|is missing any of) its hit points",
    (draft, melee) => attacksWell(draft, melee, "wounded"),
  ],
  [
    "ME has advantage on (?:an? )?(melee )?attack(?: roll)?s?(?: against (?:a|any) (?:creature|target))? (?:if|when) (?:at least one of {MY} allies|an ally) is within 5 feet of (?:the|that) (?:creature|target)" +
    "(?: and (?:the ally )?(?:isn't|not) incapacitated)?",
    (draft, melee) => attacksWell(draft, melee, "beside my ally"),
  ],
  [
    "ME has (\\d+|[a-z-]+) (?!heads)([a-z ]+s)$",
    // So many shots of the attack of that name.
    (draft, count, words) => {
      const power = draft.powerNamed(words);
      const [attack] = power.steps ?? [];
      if (attack?.type !== "attack" || !attack.range || (power.uses ?? power.recharge)) misread();
      power.uses = numberOf(count) || misread();
    },
  ],
  [
    "if a rock or similar object is hurled at ME, ME can, with a successful dc (\\d+) dexterity save, catch the missile and take no bludgeoning damage from it",
    (draft, dc) =>
      draft.when(
        { on: "would be damaged", if: { it: ["ranged"], power: ["Rock", "Boulder"] } },
        { type: "save", toSelf: true, save: "dex", dc: Number(dc), success: [{ type: "avert" }] },
      ),
  ],
  [
    "ME's weapon attacks are magical",
    "ME's weapon attacks are magical and deal an extra {DAMAGE} on a hit \\(included in the attacks?\\)",
    (draft) => draft.isMagicWeapon = true,
  ],
  [
    "ME has {N} heads",
    "^[^[]*(?:{DAMAGE}|extra \\w+ (?:\\w+ |of its )damage)[a-zME ]* \\(included in the attacks?\\)",
    () => {},
  ],

  // More damage on a hit.
  [
    "if ME moves at least (\\d+) feet (?:straight |in a straight line )?toward a (?:target|creature) and then hits it with (?:an?|its) ([a-z ]+?)(?: attack)? on the same turn",
    (draft, feet, name) =>
      draft.when({
        on: "hit",
        if: { chargedFeet: Number(feet), power: [draft.powerNamed(name).name] },
        refill: "turn",
      }),
  ],
  [
    "ME can make (?:one|another|an?) (?:attack with its ([a-z ]+?)|([a-z ]+?) attack) against it as a bonus action",
    (draft, one, other) => draft.addUse(one ?? other, "bonus"),
  ],
  [
    "when ME reduces a creature to 0 hit points with a melee attack on its turn, ME can take a bonus action to move up to half its speed and make an? ([a-z ]+?) attack",
    rampage("fells", { it: ["melee"] }),
  ],
  [
    `once per turn, ME can deal an extra ({DAMAGE}) to a creature it hits with a weapon attack if that creature ${BESIDE_ALLY}`,
    (draft, words) => extraDamage(draft, words, { it: ["weapon"], target: ["beside my ally"] }),
  ],
  [
    "(?:once per turn, )?ME deals an extra ({DAMAGE}) when it hits a target with a weapon attack and has advantage on the attack roll, " +
    `or when the target ${BESIDE_ALLY} and ME doesn't have disadvantage on the attack roll`,
    (draft, words) => extraDamage(draft, words, SNEAK_ATTACK),
  ],
  [
    "if ME surprises a creature and hits it with an attack during the first round of combat, the target takes an extra ({DAMAGE}) from the attack",
    (draft, words) => extraDamage(draft, words, { target: ["surprised"] }, false),
  ],

  [
    "if both attacks hit an? ({SIZE}) or smaller target, the target is grappled \\(escape dc (\\d+)\\), and ME uses its ([a-z ]+?) on it",
    (draft, size, dc, name) => {
      // The power's own effect becomes the grapple, so that one escape ends both.
      const power = draft.powerNamed(name);
      const [hold] = power.steps ?? [];
      if (hold?.type !== "effect") misread();
      extend(hold, "conditions", "grappled");
      hold.escapeDc = Number(dc);
      draft.when({ on: "hit", if: { sizeAtMost: size as Size, self: ["in its turn"] } });
      const mark: Step = { type: "effect", name: "Hit once", until: "end of this turn" };
      draft.add(ifThen({ targetEffect: "Hit once" }, [{ ...hold, name: power.name }], [mark]));
    },
  ],

  [
    "while bloodied, ME has advantage on (melee )?attack rolls( and saves)?|ME has advantage on (melee )?attack rolls while it is bloodied",
    ({ modifiers }, melee, saves, isMelee = melee) => {
      const self = ["bloodied" as const];
      const test: Test = { self, ...isMelee && { it: ["melee"] } };
      modifiers.push(advantage("attack", test));
      if (saves) modifiers.push(advantage("save", { self }));
    },
  ],
  [
    "attack rolls against ME (?:are made with|have) disadvantage unless ME has the incapacitated condition",
    ({ modifiers }) => modifiers.push(disadvantage("attacked", NOT_INCAPACITATED)),
  ],
  [
    "immediately after dealing damage to a creature that (?:is|was) already bloodied, ME (?:moves|can move) up to half its speed, and it makes one ([a-z ]+?) attack",
    rampage("hit", { target: ["bloodied"] }),
  ],
  ["ME can make one ([a-z ]+?) attack against it$", (draft, name) => draft.addUse(name)],
  [
    "ME automatically succeeds on saves against spells and other magical effects, and the attack rolls of spells automatically miss it",
    (draft) => {
      draft.averts("would fail a save", { it: ["magic"] });
      draft.averts("attacked", { it: ["spell"] });
    },
  ],
];
