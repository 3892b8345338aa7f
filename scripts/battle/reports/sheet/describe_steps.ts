/** Steps and triggers in plain words, as an outline that follows their tree. */
import type { Deadline, Ending, Moment } from "../../../../lib/battle/sheet/power_terms.ts";
import { counted, listed } from "../../../../lib/core/text.ts";
import { describeModifier } from "./describe_modifiers.ts";
import {
  abilityLabel,
  describeTarget,
  describeTest,
  inBrackets,
  present,
  proviso,
  signed,
  usageNotes,
} from "./describe_tests.ts";
import type {
  AttackStep,
  EffectStep,
  SaveStep,
  Step,
  Trait,
  Trigger,
} from "../../../../lib/battle/sheet/power.ts";

/** A line, and the lines that it leads to. */
export interface Outline {
  text: string;
  under: readonly Outline[];
}

/** Short branches are joined into one line of up to this many characters. */
const LINE_LENGTH = 92;

const MOMENTS: Readonly<Record<Moment, string>> = {
  "fight start": "as the fight starts",
  "turn start": "at the start of its turn",
  "turn end": "at the end of its turn",
  "source's turn start": "at the start of the source's turn",
  "expiry": "when this runs out",
  "death": "when it dies",
  "enemy's turn start": "when an enemy starts its turn",
  "enemy casts": "when an enemy casts a spell",
  "hit": "when it hits",
  "would miss": "when it would miss",
  "fells": "when it drops someone to 0 HP",
  "attacked": "when it is attacked",
  "would be hit": "when it would be hit",
  "ally would be hit": "when an ally would be hit",
  "was hit": "after it is hit",
  "would fail a save": "when it would fail a save",
  "would be damaged": "when it would take damage",
  "damaged": "after it takes damage",
  "would fall": "when it would drop to 0 HP",
};

const AVERTED: Partial<Record<Moment, string>> = {
  "enemy casts": "the spell fails",
  "would miss": "it hits instead",
  "would fail a save": "it succeeds instead",
  "would be damaged": "it takes none",
  "would fall": "it keeps 1 HP",
};

const DEADLINES: Readonly<Record<Deadline, string>> = {
  "end of this turn": "the end of this turn",
  "start of its turn": "the start of the target's next turn",
  "end of its turn": "the end of the target's next turn",
  "start of my turn": "the start of the source's next turn",
  "end of my turn": "the end of the source's next turn",
};

const ENDINGS: Readonly<Record<Ending, string>> = {
  "save": "a save at the end of each turn",
  "save when damaged": "a save whenever damaged",
  "save when another damages": "a save whenever damaged by anyone but its source",
  "damage": "damage",
  "attacking": "attacking",
  "casting": "casting a spell",
  "being attacked": "being attacked",
  "shaking": "an ally's action",
  "bearer incapacitated": "being incapacitated",
  "source incapacitated": "the source being incapacitated",
  "source's fall": "the source's fall",
  "no temporary hit points": "losing its temporary HP",
  "healing": "being healed",
};

/** `text`, leading to `under`: on the same line where that stays short and clear. */
export function outline(text: string, under: readonly Outline[] = []): Outline {
  const joined = `${text}: ${under.map((line) => line.text).join("; ")}`;
  // After a line with branches of its own, a second could be taken for one of them.
  const isFlat = under.every((line) => line.under.length === 0 && !line.text.includes(":"));
  if (joined.length > LINE_LENGTH || under.length === 0) return { text, under };
  if (under.length === 1) return { text: joined, under: under[0]!.under };
  return isFlat ? { text: joined, under: [] } : { text, under };
}

/** `moment` is that of the trigger that the steps are in, if any. */
export function describeSteps(steps: readonly Step[] = [], moment?: Moment): Outline[] {
  return steps.flatMap((step) => {
    const lines = describeStep(step, moment);
    return step.toSelf ? [outline("to itself", lines)] : lines;
  });
}

export function describeRules({ modifiers = [], triggers = [] }: Partial<Trait>): Outline[] {
  return [
    ...modifiers.map((modifier) => outline(describeModifier(modifier))),
    ...triggers.map(describeTrigger),
  ];
}

function describeTrigger(trigger: Trigger): Outline {
  const { on, feet, cost, target, steps } = trigger;
  const text = present([
    MOMENTS[on],
    feet !== undefined && ` within ${feet} feet`,
    trigger.if && `,${proviso(trigger.if)}`,
    inBrackets([cost === "bonus" ? "bonus action" : cost, ...usageNotes(trigger)]),
    target && `, to ${describeTarget(target)}`,
  ]).join("");
  return outline(text, describeSteps(steps, on));
}

function describeStep(step: Step, moment?: Moment): Outline[] {
  const branch = (text: string, steps: readonly Step[] = []): Outline[] =>
    steps.length > 0 ? [outline(text, describeSteps(steps, moment))] : [];
  switch (step.type) {
    case "attack": {
      const branches = [...describeSteps(step.hit, moment), ...branch("on a miss", step.miss)];
      return [outline(attackText(step), branches)];
    }
    case "save":
      return [outline(saveText(step), [
        ...branch("on a failure", step.fail),
        ...branch("on a failure by 5 or more", step.failBadly),
        ...branch("on a success", step.success),
      ])];
    case "if":
      return step.then.length === 0 ? branch(`if ${describeTest(step.if, true)}`, step.else) : [
        ...branch(`if ${describeTest(step.if)}`, step.then),
        ...branch("otherwise", step.else),
      ];
    case "effect":
      return [describeEffect(step)];
    default:
      return [outline(plainText(step, moment))];
  }
}

function attackText({ range = "melee", toHit, isSpellAttack }: AttackStep): string {
  const aim = toHit === undefined ? "always hits" : `${signed(toHit)} to hit`;
  return `${range}${isSpellAttack ? " spell" : ""} attack, ${aim}`;
}

function saveText({ dc, dcAdds, save, or, checkBonus, half, once }: SaveStep): string {
  return present([
    `DC ${dc}`,
    dcAdds && ` + the ${dcAdds}`,
    ` ${abilityLabel(save)}`,
    or && ` or ${abilityLabel(or)}`,
    checkBonus === undefined ? " save" : ` check at ${signed(checkBonus)}`,
    half && " for half",
    once && " (immune once it is made or ends)",
  ]).join("");
}

function describeEffect(step: EffectStep): Outline {
  const { name, conditions = [], until, rounds, endsOn = [], escapeDc, release } = step;
  const { most, charges = 1, stacks } = step;
  const isOpenEnded = !until && !rounds && endsOn.length === 0 && escapeDc === undefined;
  const text = present([
    conditions.length > 0 ? listed(conditions) : name ?? "an effect",
    inBrackets([
      conditions.length > 0 && name,
      escapeDc !== undefined && (escapeDc === 0 ? "an action ends it" : `escape DC ${escapeDc}`),
      most !== undefined && `${most} at a time`,
      charges > 1 && counted(charges, "charge"),
      stacks && "stacks",
    ]),
    until && ` until ${DEADLINES[until]}`,
    rounds !== undefined && ` for ${counted(rounds, "round")}`,
    // A trigger may end it.
    isOpenEnded && !release && !step.triggers && !conditions.includes("prone") && " for the fight",
    endsOn.length > 0 && `, ended by ${listed(endsOn.map((it) => ENDINGS[it]), "or")}`,
  ]).join("");
  const released = release &&
    `ends if the source takes ${release.damage} from it in a turn and fails a DC ${release.dc} save`;
  return outline(text, [...describeRules(step), ...released ? [outline(released)] : []]);
}

function plainText(
  step: Exclude<Step, { type: "attack" | "save" | "if" | "effect" }>,
  moment?: Moment,
): string {
  switch (step.type) {
    case "damage":
      return `${step.dice} damage`;
    case "heal":
      return `heals ${step.dice} HP`;
    case "temporary":
      return `${step.dice} temporary HP`;
    case "revive":
      return `returns to life with ${step.dice} HP`;
    case "drain":
      return `maximum HP fall by the ${step.only ? `${step.only} ` : ""}damage`;
    case "leech":
      return `it regains the ${step.only ? `${step.only} ` : ""}damage as HP`;
    case "cure": {
      const { conditions = [], effects = [], spellsUpTo } = step;
      const spells = spellsUpTo === undefined ? [] : [`spells up to level ${spellsUpTo}`];
      return `ends ${listed([...conditions, ...effects, ...spells])}`;
    }
    case "use":
      return `uses ${listed(step.use, "or")}${step.cost ? " as a bonus action" : ""}`;
    case "restore":
      return `regains ${step.amount ?? 1} ${step.pool === "action" ? "action" : `of ${step.pool}`}`;
    case "adjust":
      return `${signed(step.dice)} to the ${moment === "would be damaged" ? "damage" : "roll"}`;
    case "avert":
      return (moment && AVERTED[moment]) ?? "the attack misses";
    case "kill":
      return "dies";
    case "stabilize":
      return "is stable";
    case "drop":
      return "drops to 0 HP";
    case "end":
      return "this effect ends";
    case "reroll":
      return "it rolls again";
    case "halve":
      return "the damage is halved";
    case "absorb":
      return "the damage heals it instead";
  }
}
