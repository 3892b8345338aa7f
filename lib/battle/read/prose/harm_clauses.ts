/** Saves, damage and healing. */
import { cure, ifThen } from "../../content/phrases.ts";
import type { DamageStep, SaveStep, Step, Test } from "../../sheet/power.ts";
import type { DamageType } from "../../sheet/terms.ts";
import { type Apply, both, type Clause, type Draft, misread } from "./draft.ts";
import { abilityOf, damageOf, damageStep, diceOf } from "./wording.ts";

export function addSave(draft: Draft, dc: string, ability: string, other?: string): void {
  draft.secondSave = undefined;
  draft.save = draft.add<SaveStep>({
    type: "save",
    save: abilityOf(ability),
    ...other && { or: abilityOf(other) },
    dc: Number(dc),
    fail: [],
  });
}

function failed(draft: Draft): readonly Step[] {
  return (draft.secondSave ?? draft.lastSave()).fail!;
}

/** The steps of one outcome of `save`, which are made empty if it has none yet. */
function stepsOn(save: SaveStep, outcome: "failBadly" | "success"): readonly Step[] {
  save[outcome] ??= [];
  return save[outcome];
}

function lastDamage(draft: Draft): DamageStep {
  const last = draft.into.at(-1);
  return last?.type === "damage" ? last : misread();
}

/** Other damage takes the place of the last when `test` holds. */
function instead(test: Test): Apply {
  return (draft, words) => {
    const usual = lastDamage(draft);
    draft.into.pop();
    draft.add(ifThen(test, [damageStep(words)], [usual]));
  };
}

function addToBoth(draft: Draft, words: string): void {
  const choice = draft.into.at(-1);
  if (choice?.type !== "if") misread();
  for (const step of [...choice.then, ...choice.else ?? misread()]) {
    if (step.type === "damage") step.dice += ` + ${damageOf(words)}`;
  }
}

/** Makes only those who succeed immune. A save's `once` also spares those whose effect has ended. */
function immuneOnSuccess(draft: Draft): void {
  const save = draft.lastSave();
  const name = `${draft.power.name} withstood`;
  const fresh = { not: { targetEffect: name } };
  const trigger = draft.triggers.find(({ steps }) => steps.includes(save));
  if (trigger) trigger.if = both(trigger.if, fresh);
  else if (draft.steps.includes(save)) draft.aim({ if: fresh });
  else {
    save.once = true;
    return;
  }
  save.success = [...save.success ?? [], { type: "effect", name }];
}

export const HARM_CLAUSES: readonly Clause[] = [
  [
    "(?:must (?:then )?(?:succeed on|make(?: on)?)|makes) an? dc (\\d+) ({ABILITY})(?: or ({ABILITY}))? save" +
    "(?: \\(target's choice\\))?(?: against (?:this magic|disease|poison|being magically \\w+))?(,? or)?",
    (draft, dc, ability, other, or) => {
      addSave(draft, dc, ability, other);
      if (or) draft.enter(failed(draft));
    },
  ],
  ["({ABILITY}) save: dc (\\d+)", (draft, ability, dc) => addSave(draft, dc, ability)],
  [
    "on a (?:failed save|failure)|first failure:?|failure:|if the save fails(?=,)|otherwise, a creature that fails the save",
    (draft) => draft.stayIn(failed(draft)),
  ],
  [
    "if (?:the save fails|{T} fails the save) by 5 or more",
    (draft) => draft.enter(stepsOn(draft.lastSave(), "failBadly")),
  ],
  ["failure by 5 or more:", (draft) => draft.stayIn(stepsOn(draft.lastSave(), "failBadly"))],
  [
    "if its save result is (\\d+) or lower",
    (draft, most) => {
      const save = draft.lastSave();
      draft.enter(save.dc - Number(most) === 5 ? stepsOn(save, "failBadly") : misread());
    },
  ],
  [
    "on a (?:success|successful save)|success:|if (?:the|{T's}) save is successful",
    (draft) => draft.enter(stepsOn(draft.secondSave ?? draft.lastSave(), "success")),
  ],
  [
    "taking ({DAMAGE}) on a (?:failed save|failure)",
    (draft, words) => {
      draft.enter(failed(draft));
      draft.addDamage(words);
    },
  ],
  [
    "(?:or|and) half as much(?: damage)? on a (?:successful (?:one|save)|success)",
    "(?:takes (?:only )?)?half (?:as much |the (?:{TYPE} )?)?damage(?: only)?",
    (draft) => draft.lastSave().half = true,
  ],
  [
    "isn't (?:knocked prone|flung away or knocked prone|pushed|{CONDITIONS})",
    (draft) => draft.into === draft.save?.success || misread(),
  ],
  [
    "(?:if {T's} save is successful( or the effect ends for it)?, {T}|a target that (?:succeeds on the save|successfully saves))? ?" +
    "is immune to (?:ME's [a-z ]+?|the [a-z ]+? of all [a-z ()]+?) for (?:the next )?24 hours",
    (draft, ends) => {
      if (ends) draft.lastSave().once = true;
      else immuneOnSuccess(draft);
    },
  ],

  ["success: {T} is immune to ME's [a-z ]+? for 24 hours", immuneOnSuccess],
  ["failure or success:", (draft) => draft.stayIn(draft.steps)],
  [
    "ME can't take this action again until the start of its next turn",
    (draft) => draft.power.refill = "round",
  ],

  ["(?:takes? (?:an extra )?)?({DAMAGE})", (draft, words) => draft.addDamage(words)],
  ["plus ({DAMAGE})", (draft, words) => lastDamage(draft).dice += ` + ${damageOf(words)}`],
  [
    "plus ({DICE} {TYPE}) or {TYPE} damage \\([a-zME' ]+ choice\\)",
    (draft, words) => lastDamage(draft).dice += ` + ${damageOf(`${words} damage`)}`,
  ],
  [
    "in melee,? or ({DAMAGE}) at range",
    (draft, words) => (draft.thrown ?? misread()).dice = damageOf(words),
  ],
  [
    "or ({DAMAGE}) if ME (?:has half of its hit points or fewer|is bloodied)",
    instead({ self: ["bloodied"] }),
  ],
  ["or ({DAMAGE}) if the target is bloodied", instead({ target: ["bloodied"] })],
  ["or ({DAMAGE}) if the target is grappled by ME", instead({ target: ["held by me"] })],
  [
    "or ({DAMAGE}) if ME moved (\\d+)\\+ feet straight toward (?:it|the target) immediately before the hit",
    (draft, words, feet) => instead({ chargedFeet: Number(feet) })(draft, words),
  ],
  // Dashes set off the other damage, and what follows them comes either way.
  [":(?= or \\[)", lastDamage],
  [": plus ({DAMAGE})", (draft, words) => draft.attack ? addToBoth(draft, words) : misread()],
  ["or ({DAMAGE}) while enlarged", instead({ selfEffect: "Enlarged" })],
  ["or ({DAMAGE}) if ME had advantage on the attack roll", instead({ it: ["advantage"] })],
  [
    "plus ({DAMAGE}) if the attack roll had advantage",
    (draft, words) => {
      draft.onlyIf({ it: ["advantage"] });
      draft.addDamage(words);
    },
  ],
  // A monster fights in its true form, with the first grip that its block gives.
  [
    "(?:or )?{DAMAGE} (?:if (?:used|wielded) with two hands(?: to make a melee attack)?|in {SIZE} or {SIZE} form)",
    lastDamage,
  ],
  [
    "or {DAMAGE} with shillelagh|\\(\\+\\d+ to hit with shillelagh\\)",
    () => {}, // The spell brings an attack of its own.
  ],
  [
    "if ME scores a critical hit, it rolls damage dice three times, instead of twice",
    (draft) => {
      const first = draft.attack?.hit[0];
      if (first?.type !== "damage") misread();
      // The third roll is a power of its own, which the critical hit does not double.
      const name = `${draft.power.name} (third roll)`;
      const dice = first.dice.replace(/(d\d+)[+-]\d+/g, "$1");
      draft.others.push({ name, cost: "none", steps: [{ type: "damage", dice }] });
      draft.onlyIf({ it: ["critical"] });
      draft.add({ type: "use", use: [name] });
    },
  ],

  [
    "(?:{T's} hit point maximum (?:is reduced|decreases)|have its hit point maximum reduced) by an amount equal to the (?:({TYPE}) )?damage taken",
    (draft, only) => draft.add({ type: "drain", ...only && { only: only as DamageType } }),
  ],
  [
    "{T} dies if this (?:attack|effect) reduces its hit point maximum to 0",
    () => {}, // Every drain does.
  ],
  [
    "ME regains hit points equal to (?:that amount|the damage (?:dealt|taken|{T} takes))",
    (draft) => {
      const last = draft.into.at(-1);
      draft.add({ type: "leech", ...last?.type === "drain" && last.only && { only: last.only } });
    },
  ],
  [
    "dies?",
    (draft) => {
      const fail = draft.save?.fail;
      const last = fail?.at(-1);
      const isFailure = draft.into === fail || (last?.type === "if" && draft.into === last.then);
      return isFailure ? draft.add({ type: "kill" }) : misread();
    },
  ],
  [
    "{T} dies (?:and turns to dust )?if (?:it is )?reduced to 0 hit points by this attack",
    (draft) => {
      draft.onlyIf({ target: ["down"] });
      draft.add({ type: "kill" });
    },
  ],
  ["becomes stable(?: but)?", (draft) => draft.add({ type: "stabilize" })],
  [
    "gains ({DICE}|\\d+) temporary hit points",
    (draft, dice) =>
      draft.power.target?.who ? draft.add({ type: "temporary", dice: diceOf(dice) }) : misread(),
  ],
  ["drops? to 0 hit points", (draft) => draft.add({ type: "drop" })],
  [
    "if the target dies, ME regains ({DICE}) hit points",
    (draft, dice) => {
      if (failed(draft).at(-1)?.type !== "kill") misread();
      draft.enter(failed(draft));
      draft.add({ type: "heal", dice: diceOf(dice), toSelf: true });
    },
  ],
  [
    "(ME )?(?:magically )?regains ({DICE}) hit points",
    (draft, me, dice) => {
      const isAlone = draft.steps.length === 0 && draft.triggers.length === 0;
      if (me && isAlone) draft.aim({ who: "self" });
      else if (!me && !draft.power.target?.who) misread();
      draft.add({ type: "heal", dice: diceOf(dice), ...me && !isAlone && { toSelf: true } });
    },
  ],
  [
    "is freed from any curse, disease, poison, blindness, or deafness",
    (draft) => draft.add(cure("poisoned", "blinded")),
  ],
  [
    "the touch removes all diseases and neutralizes all poisons afflicting the target",
    (draft) => draft.add(cure("poisoned")),
  ],
];
