/** Traits and reactions that have figures, and what a monster does to itself. */
import type { Modifier, Step, Test } from "../../sheet/power.ts";
import { CONDITIONS, DAMAGE_TYPES, type DamageType, type Size } from "../../sheet/terms.ts";
import { testOf } from "./aim_clauses.ts";
import { type Clause, type Draft, extend, misread, switched } from "./draft.ts";
import { addConditions, endsOn, lasts } from "./effect_clauses.ts";
import { addSave } from "./harm_clauses.ts";
import { abilityOf, damageOf, diceOf, wordsIn } from "./wording.ts";

function named(draft: Draft, words: string): string[] {
  const [power] = draft.context.powersNamed(words);
  return power ? [power.name] : misread();
}

function extraDamage(draft: Draft, words: string, test: Test, isOnce = true): void {
  draft.when({ on: "hit", if: test, ...isOnce && { refill: "turn" } });
  draft.add({ type: "damage", dice: damageOf(words) });
}

function aura(draft: Draft, feet: string, who = ""): void {
  const test = testOf(who);
  draft.when({ on: "enemy's turn start", feet: Number(feet), ...test && { if: test } });
}

function regeneration(draft: Draft): Extract<Modifier, { type: "regeneration" }> {
  return draft.modifiers.find((it) => it.type === "regeneration") ?? misread();
}

function whileAble(draft: Draft): void {
  const trigger = draft.triggers.at(-1) ?? misread();
  const able: Test = { not: { self: ["incapacitated"] } };
  trigger.if = trigger.if ? { all: [trigger.if, able] } : able;
}

/** All but the surprised look away from a gaze, and so fight its owner unseen. */
function avertEyes(draft: Draft): void {
  const gaze = draft.triggers.find(({ on }) => on === "enemy's turn start");
  if (!gaze) return void (draft.gap = "minor");
  const looks: Test = { target: ["surprised"] };
  gaze.if = gaze.if ? { all: [gaze.if, looks] } : looks;
  draft.modifiers.push(
    { type: "disadvantage", on: "attacked", if: { not: { self: ["incapacitated"] } } },
    // Eyes are averted as a turn starts.
    { type: "advantage", on: "attack", if: { not: { target: ["surprised", "yet to act"] } } },
  );
}

const slipsPast = (draft: Draft): unknown => draft.modifiers.push(switched("slips past"));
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
    "ME dies only if it starts its turn with 0 hit points and doesn't regenerate",
    (draft) => regeneration(draft).fromZero = true,
  ],
  [
    "if ME fails a save, it can choose to succeed instead",
    (draft) => {
      draft.when({ on: "would fail a save", if: { it: ["grave"] } });
      draft.add({ type: "avert" });
    },
  ],
  [
    "if ME takes (\\d+) damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead",
    (draft, most) => {
      draft.when({ on: "would fall", if: { damageAtMost: Number(most) } });
      draft.add({ type: "avert" });
    },
  ],
  [
    "whenever ME is subjected to ({TYPE}) damage, it (?:takes no damage and )?(?:instead )?regains a number of hit points equal to the \\w+ damage dealt",
    (draft, type) => {
      draft.when({ on: "would be damaged", if: { damageType: [type as DamageType] } });
      draft.add({ type: "absorb" });
    },
  ],
  [
    "ME adds (\\d+) to its ac against (?:one melee attack that would hit it|that attack, possibly causing it to miss)",
    (draft, bonus) => {
      draft.when({ on: "would be hit", if: { it: ["melee"], within: Number(bonus) } });
      draft.add({ type: "adjust", dice: `-${bonus}` });
    },
  ],
  [
    "to do so, ME must see the attacker and be wielding a melee weapon",
    (draft) => (draft.triggers[0]?.if ?? misread()).not = { self: ["blinded"] },
  ],
  ["trigger: ME is hit by a melee attack roll while holding a weapon|response:", () => {}],
  [
    "if ME takes ({TYPE}) damage, it has disadvantage on attack rolls and ability checks until the end of its next turn",
    (draft, type) => {
      draft.when({ on: "damaged", if: { damageType: [type as DamageType] } });
      draft.impose({ type: "disadvantage", on: "attack" }, { type: "disadvantage", on: "check" });
      Object.assign(draft.opened(), { toSelf: true, until: "end of its turn" });
    },
  ],
  [
    "ME can't be affected or detected by spells of (\\d)\\w\\w level or lower unless it wishes to be",
    (draft, level) => draft.modifiers.push({ type: "spell immunity", level: Number(level) }),
  ],
  [
    "{I} has advantage on saves against (?:all other )?spells and (?:other )?magical effects",
    (draft) => draft.modifiers.push({ type: "advantage", on: "save", if: { it: ["magic"] } }),
  ],
  [
    "(?:while it has more than one head, )?ME has advantage on saves against being ((?:(?:knocked )?{CONDITIONS}(?:,? (?:or|and) )?)+)",
    (draft, words) =>
      draft.modifiers.push({
        type: "advantage",
        on: "save",
        if: { against: wordsIn(words, CONDITIONS) },
      }),
  ],
  ["ME has {N} heads", () => {}],
  ["ME's weapon attacks are magical", (draft) => draft.isMagicWeapon = true],
  [
    "^[^[]*(?:{DAMAGE}|extra \\w+ (?:\\w+ |of its )damage)[a-zME ]* \\(included in the attacks?\\)",
    () => {},
  ],
  [
    "ME's weapon attacks are magical and deal an extra {DAMAGE} on a hit \\(included in the attacks?\\)",
    (draft) => draft.isMagicWeapon = true,
  ],

  // More damage on a hit.
  [
    "if ME moves at least {FEET} straight toward a (?:target|creature) and then hits it with (?:an?|its) ([a-z ]+?)(?: attack)? on the same turn",
    (draft, name) =>
      draft.when({
        on: "hit",
        if: { self: ["charging"], power: named(draft, name) },
        refill: "turn",
      }),
  ],
  [
    "ME can make (?:one|another|an?) (?:attack with its ([a-z ]+?)|([a-z ]+?) attack) against it as a bonus action",
    (draft, one, other) =>
      draft.add({ type: "use", use: named(draft, one ?? other), cost: "bonus" }),
  ],
  [
    "when ME reduces a creature to 0 hit points with a melee attack on its turn, ME can take a bonus action to move up to half its speed and make an? ([a-z ]+?) attack",
    (draft, name) => {
      draft.when({ on: "fells", if: { it: ["melee"], self: ["in its turn"] } });
      draft.add({ type: "use", use: named(draft, name), cost: "bonus" });
    },
  ],
  [
    `once per turn, ME can deal an extra ({DAMAGE}) to a creature it hits with a weapon attack if that creature ${BESIDE_ALLY}`,
    (draft, words) => extraDamage(draft, words, { it: ["weapon"], target: ["beside my ally"] }),
  ],
  [
    "(?:once per turn, )?ME deals an extra ({DAMAGE}) when it hits a target with a weapon attack and has advantage on the attack roll, " +
    `or when the target ${BESIDE_ALLY} and ME doesn't have disadvantage on the attack roll`,
    (draft, words) =>
      extraDamage(draft, words, {
        it: ["weapon"],
        any: [{ it: ["advantage"] }, { target: ["beside my ally"], not: { it: ["disadvantage"] } }],
      }),
  ],
  [
    "if ME surprises a creature and hits it with an attack during the first round of combat, the target takes an extra ({DAMAGE}) from the attack",
    (draft, words) => extraDamage(draft, words, { target: ["surprised"] }, false),
  ],

  [
    "if both attacks hit an? ({SIZE}) or smaller target, the target is grappled \\(escape dc (\\d+)\\), and ME uses its ([a-z ]+?) on it",
    (draft, size, dc, name) => {
      // The power's own effect becomes the grapple, so that one escape ends both.
      const [hold] = draft.context.powersNamed(name)[0]?.steps ?? [];
      if (hold?.type !== "effect") misread();
      extend(hold, "conditions", "grappled");
      hold.escapeDc = Number(dc);
      draft.when({ on: "hit", if: { sizeAtMost: size as Size, self: ["in its turn"] } });
      draft.add({
        type: "if",
        if: { targetEffect: "Hit once" },
        then: [{ ...hold, name: named(draft, name)[0]! }],
        else: [{ type: "effect", name: "Hit once", until: "end of this turn" }],
      });
    },
  ],

  // Auras, harm on touch and death bursts.
  [
    "a creature that touches ME or (?:that )?hits it with a melee attack while within {FEET} of it",
    (draft) => draft.when({ on: "was hit", if: { it: ["melee"] } }),
  ],
  [
    "(?:any|each) (creature|{KIND})(?: hostile to ME)? that starts its turn within (\\d+) feet of ME(?: and can see ME's true form)?",
    (draft, who, feet) => aura(draft, feet, who),
  ],
  [
    "(?:if|when) a creature (?:that can see ME's eyes |ME can see )?starts its turn within (\\d+) feet of ME(?: and the two of them can see each other)?",
    aura,
  ],
  [
    "(?:a creature that isn't surprised|unless surprised, a creature) can avert its eyes{REST}",
    avertEyes,
  ],
  ["if (?:it|the creature) (?:does so, it can't see|looks at) ME{REST}", () => {}],
  [
    "the ground in a (\\d+)-foot radius around ME is {WORDS}difficult terrain",
    aura,
  ],
  [
    "(?:any|each) creature that starts its turn in that area",
    (draft) => {
      if (draft.triggers.length > 0) return;
      // A cloud that it lets out stays around it.
      const { feet = misread() } = draft.power.target ?? {};
      draft.power.target = { who: "self" };
      const steps: Step[] = [];
      extend(draft.opened(), "triggers", { on: "enemy's turn start", feet, steps });
      draft.opened().rounds = 10;
      draft.stayIn(steps);
    },
  ],
  ["ME babbles incoherently while it can see any creature and isn't incapacitated", () => {}],
  [
    "each creature that starts its turn within (\\d+) feet of ME and can hear ME",
    (draft, feet) => {
      aura(draft, feet);
      whileAble(draft);
    },
  ],
  [
    "rolls a d8 to determine what it does during its turn",
    (draft) =>
      draft.add({
        type: "effect",
        name: "a lost turn",
        modifiers: [switched("loses turn")],
        until: "end of this turn",
      }),
  ],
  [
    "on a \\d (?:to|or) \\d, the creature (?:does nothing|takes no action or bonus action{REST})",
    () => {},
  ],
  [
    "any time ME is targeted by a magic missile spell, a line spell, or a spell that requires a ranged attack roll, roll a d6",
    ({ triggers }) => {
      const steps = [{ type: "avert" } as const];
      triggers.push(
        { on: "attacked", if: { all: [{ it: ["spell"] }, { it: ["ranged"] }] }, steps },
        { on: "would be damaged", if: { power: ["Magic Missile", "Lightning Bolt"] }, steps },
      );
    },
  ],
  ["on a 1 to 5, ME is unaffected", ({ triggers }) => triggers[0] ?? misread()],
  ["it lasts for 1 minute or until a strong wind disperses it", () => {}],
  ["ME can force {T} to make a dc (\\d+) ({ABILITY}) save", addSave],
  ["(?:unless ME is|if ME isn't) incapacitated(?: and can see the creature)?", whileAble],
  [
    "at the (start|end) of each of {MY} turns, each creature(?: of ME's choice)? (?:within|in an?) (\\d+)(?: feet of it|-foot emanation originating from ME)",
    (draft, edge, feet) =>
      draft.when({
        on: edge === "start" ? "turn start" : "turn end",
        target: { shape: "around", feet: Number(feet) },
      }),
  ],
  [
    "when ME dies, it explodes(?: in a (?:burst|cloud) of {WORDS}$)?|ME explodes when it dies",
    (draft) => draft.when({ on: "death" }),
  ],
  [
    "the first time it enters a creature's space on a turn",
    (draft) => draft.when({ on: "turn start", target: { feet: 5 } }),
  ],

  // What it does to itself and its allies.
  [
    "until the end of its next turn, ME magically gains a \\+(\\d+) bonus to its ac, has advantage on ({ABILITY}) saves, and can use its ([a-z ]+?) attack as a bonus action",
    (draft, bonus, ability, name) => {
      draft.aim({ who: "self" });
      draft.impose(
        { type: "armor", bonus: Number(bonus) },
        { type: "advantage", on: "save", if: { save: [abilityOf(ability)] } },
      );
      const steps = [{ type: "use", use: named(draft, name), cost: "bonus" } as const];
      extend(draft.opened(), "triggers", { on: "turn end", target: {}, steps });
      draft.opened().until = "end of its turn";
    },
  ],
  ["ME takes the (?:dash or disengage|disengage) action", slipsPast],
  ["as a bonus action(?=,)", (draft) => draft.power.cost = "bonus"],
  [
    "ME can target one creature it can see within (\\d+) feet of it that has 0 hit points and is still alive",
    (draft, feet) => draft.aim({ feet: Number(feet), if: { target: ["down"] } }),
  ],
  [
    "ME (?:and its \\w+ )?magically (?:turns|becomes?) invisible until it attacks(?:,| or)(?: casts a spell| uses [a-z ]+|,| or)* until its concentration (?:ends|is broken){REST}",
    (draft) => {
      draft.aim({ who: "self" });
      draft.power.concentration = true;
      addConditions(draft, "invisible");
      endsOn(draft, "attacking", "casting");
    },
  ],
  [
    "^ME is invisible$",
    (draft) => {
      draft.when({ on: "fight start" });
      addConditions(draft, "invisible");
    },
  ],
  [
    "for ({TIME}), ME magically increases in size{REST}",
    (draft, time) => {
      draft.aim({ who: "self" });
      draft.opened().name = "Enlarged";
      lasts(draft.opened(), time);
    },
  ],
  [
    "while enlarged, ME is {SIZE}, doubles its damage dice on strength-based weapon attacks \\(included in the attacks\\), and makes strength checks and strength saves with advantage",
    (draft) => {
      draft.open = draft.latest();
      draft.impose({ type: "advantage", on: "save", if: { save: ["str"] } });
    },
  ],
  [
    "for ({TIME}), ME can utter a special command or warning whenever a nonhostile creature that it can see within (\\d+) feet of it makes an attack roll or a save",
    (draft, time, feet) => {
      draft.aim({ who: "other ally", shape: "around", feet: Number(feet) });
      lasts(draft.opened(), time);
    },
  ],
  [
    "can add a (d\\d+) to its roll provided it can hear and understand ME",
    (draft, die) => {
      const dice = `1${diceOf(die)}`;
      draft.open = draft.latest();
      draft.impose({ type: "bonus", on: "attack", dice }, { type: "bonus", on: "save", dice });
    },
  ],
  ["can benefit from only one \\w+ die at a time", (draft) => draft.latest()],
  [
    "ME (?:magically )?teleports(?:, along with any equipment it is wearing or carrying,)? up to {FEET} to an unoccupied space it can see",
    slipsPast,
  ],
  ["ME can enter a hostile creature's space and stop there", slipsPast],
  [
    "ME (?:moves|flies) up to (?:half )?its (?:fly )?speed without provoking opportunity attacks",
    slipsPast,
  ],
  [
    "before or after teleporting, ME can make one ([a-z ]+?) attack",
    (draft, name) => draft.add({ type: "use", use: named(draft, name) }),
  ],
  [
    "if ME is in object form, the target is subjected to its adhesive trait|ME adheres to anything that touches it",
    () => {}, // The trait's own sentence gives the grapple.
  ],
];
