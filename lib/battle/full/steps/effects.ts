/** The steps that begin and end effects. */
import { counted, listed } from "../../../core/text.ts";
import { parseDice } from "../../../dice/notation.ts";
import { type Outline, outline } from "../../sheet/describe/outline.ts";
import { abilityLabel, inBrackets, present, signed } from "../../sheet/describe/tests.ts";
import type { EffectStep } from "../../sheet/power.ts";
import type { Deadline, Ending } from "../../sheet/power_terms.ts";
import {
  addEffect,
  banishesForGood,
  endEffect,
  endEffectsBy,
  isCuredBy,
} from "../mechanics/effects.ts";
import { search } from "../mechanics/hiding.ts";
import { addLevels } from "../mechanics/levels.ts";
import { grantTemporary } from "../mechanics/life.ts";
import { findMark, nextEffect, ruleOf } from "../mechanics/records.ts";
import { rollAmount } from "../mechanics/rolls.ts";
import { ENDS_WITH_CONCENTRATION } from "../state/bits.ts";
import { CHARGES } from "../state/layout.ts";
import type { Creature, EffectRule, Fight } from "../state/model.ts";
import { addLasting } from "../tactics/appraisal.ts";
import { addHarm } from "../tactics/harm.ts";
import { ALLY_IS_AFFLICTED, FOE_IS_ENCHANTED, HORIZON } from "../tactics/plan.ts";
import { allHitPoints } from "./harm.ts";
import { IDLE, type StepTypes, type Within } from "./step.ts";

/** So little that any blow comes first. */
const A_SEARCH = 1;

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
  "source's attack": "the source's next attack on it",
  "saving": "its next saving throw",
  "another's attack": "the next attack on it by anyone but the source",
  "shaking": "an ally's action",
  "bearer incapacitated": "being incapacitated",
  "source incapacitated": "the source being incapacitated",
  "source's fall": "the source's fall",
  "no temporary hit points": "losing its temporary HP",
  "healing": "being healed",
  "regaining hit points": "regaining hit points",
  "initiative 20": "the next initiative 20",
  "slaying": "what would slay it, which then fails",
  "release": "the end of the source's hold",
};

/** What it is worth to break the concentration of one who may have any, as a share of its round's damage. */
const DISTRACTED = 0.25;

export const EFFECTS: StepTypes<"effect" | "end" | "search" | "distract" | "cure"> = {
  effect: {
    compile(step, scope) {
      const shape = step.becomes === undefined ? undefined : scope.sheet.called?.[step.becomes];
      if (step.becomes !== undefined && !shape) return IDLE;
      const rule = scope.effect(step, scope, undefined, shape);
      const levels = step.levels === undefined ? null : parseDice(step.levels);
      return {
        run: step.temporary
          ? (fight, { actor, target }) => lendShape(fight, rule, actor, target)
          : step.marks
          ? (fight, { actor, target }) => moveMark(fight, rule, actor, target)
          : levels === null
          ? (fight, { actor, target }) => addEffect(fight, rule, actor, target)
          : (fight, frame) =>
            addLevels(fight, rule, frame.actor, frame.target, rollAmount(fight, frame, levels)),
        appraise: banishesForGood(rule) && !step.toSelf
          ? allHitPoints
          : (appraisal, branch) => addLasting(appraisal, rule, branch),
      };
    },
    describe: describeEffect,
  },
  end: {
    compile: () => ({
      run(fight, { record }): void {
        const hasMore = fight.records[record + CHARGES]! > 1 && !ruleOf(fight, record).hasLevels;
        if (hasMore) fight.records[record + CHARGES]!--;
        else if (record) endEffect(fight, record);
      },
    }),
    describe: () => "this effect ends",
  },
  search: {
    compile: () => ({
      run: (fight, { actor, target }) => search(fight, actor, target),
      appraise({ worth: { own } }): void {
        own.fill(own[0]! + A_SEARCH);
      },
    }),
    describe: () => "a Perception check may end its hiding",
  },
  distract: {
    compile: () => ({
      run: (fight, { target }) => endEffectsBy(fight, target, ENDS_WITH_CONCENTRATION),
      appraise({ worth, target: { powers, threat } }, branch): void {
        if (!powers.some(({ origin }) => origin.concentration)) return;
        addHarm(worth, branch, DISTRACTED * threat);
      },
    }),
    describe: () => "loses its concentration",
  },
  cure: {
    compile: (step) => ({
      run(fight, { actor, target }): void {
        for (let record = target.firstEffect; record; record = nextEffect(fight, record)) {
          if (isCuredBy(fight, record, step, actor.team === target.team)) endEffect(fight, record);
        }
      },
      appraise({ worth }): void {
        worth.cure = step;
      },
    }),
    describe({ conditions = [], effects = [], spellsUpTo }) {
      const spells = spellsUpTo === undefined ? [] : [`spells up to level ${spellsUpTo}`];
      return `ends ${listed([...conditions, ...effects, ...spells])}`;
    },
    concerns: ALLY_IS_AFFLICTED | FOE_IS_ENCHANTED | HORIZON,
  },
};

function moveMark(fight: Fight, rule: EffectRule, source: Creature, bearer: Creature): void {
  const old = findMark(fight, source);
  if (old !== 0) endEffect(fight, old);
  addEffect(fight, rule, source, bearer);
}

function lendShape(fight: Fight, rule: EffectRule, source: Creature, bearer: Creature): void {
  addEffect(fight, rule, source, bearer);
  if (bearer.shape === 0 || ruleOf(fight, bearer.shape) !== rule) return;
  grantTemporary(fight, bearer, rule.shape!.sheet.hitPoints, rule.origin.name);
}

export function describeEndings(endings: readonly Ending[]): string {
  return endings.length > 0 ? `, ended by ${listed(endings.map((it) => ENDINGS[it]), "or")}` : "";
}

function lifeOf({ wearsOff, slowly }: EffectStep): string {
  if (wearsOff === undefined) return " for the fight";
  if (wearsOff === "never") return " for good";
  return slowly ? `, less 1 at each ${wearsOff}` : ` until a ${wearsOff}`;
}

function describeEffect(step: EffectStep, { rules }: Within): Outline[] {
  const { name, conditions = [], until, rounds, endsOn = [], escapeDc, release } = step;
  const { most, charges = 1, stacks, within, becomes, keeps = [], possesses } = step;
  const isOpenEnded = !until && !rounds && endsOn.length === 0 && escapeDc === undefined;
  const text = present([
    conditions.length > 0
      ? listed(conditions)
      : becomes
      ? `becomes ${becomes}`
      : name ?? "an effect",
    inBrackets([
      conditions.length > 0 && name,
      escapeDc !== undefined && (escapeDc === 0 ? "an action ends it" : `escape DC ${escapeDc}`),
      most !== undefined && `${most} at a time`,
      charges > 1 && counted(charges, "charge"),
      stacks && "stacks",
      step.marks && "its source's one mark",
      step.levels !== undefined && `${signed(step.levels)} to its level`,
      step.limit !== undefined && `${step.fatal ? "fatal at" : "up to"} ${step.limit}`,
      step.drains && `each takes 1 from ${abilityLabel(step.drains)}, which is fatal at 0`,
      keeps.length > 0 && `keeps its ${listed(keeps)}`,
      step.temporary && "with the shape's HP as temporary ones",
      step.lifts !== undefined && `held ${step.lifts} feet up`,
      possesses && "with its source inside",
      step.noFeatures && "without class features",
      within !== undefined && `within ${within} feet of its source`,
    ]),
    until && ` until ${DEADLINES[until]}`,
    rounds !== undefined && ` for ${counted(rounds, "round")}`,
    // A trigger may end it.
    isOpenEnded && !release && !step.triggers && !conditions.includes("prone") && lifeOf(step),
    describeEndings(endsOn),
  ]).join("");
  const released = release &&
    `ends if the source takes ${release.damage} from it in a turn and fails a DC ${release.dc} save`;
  return [outline(text, [...rules(step), ...released ? [outline(released)] : []])];
}
