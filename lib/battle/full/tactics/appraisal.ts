/**
 * What a deed is expected to do to a kind of creature, worked out from its steps and never from its
 * name. The unit is a hit point of damage by the doer's side. Harm prevented is converted at the
 * ratio of the two sides' damage, so stunning every enemy is worth a free round.
 */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import type { AttackStep, EffectStep, Step } from "../../sheet/power.ts";
import { MOMENTS } from "../../sheet/power_terms.ts";
import { expectedCatch } from "../mechanics/reach.ts";
import { ENEMY, EVASION, IS_ATTACK, IS_MELEE, IS_RANGED, IS_WEAPON, ON } from "../state/bits.ts";
import type { Deed, EffectRule, Fight, Kind, PowerRule, Worth } from "../state/model.ts";
import type { Origin } from "../state/parts.ts";
import { HORIZONS, roundsOf } from "./duration.ts";
import { addDamage, addHarm, type Path, scaled } from "./harm.ts";
import { chanceToFail, chanceToReach, flatSteps, isMetBy, likelihood } from "./likelihood.ts";
import {
  foesOf,
  incoming,
  mean,
  ofConditions,
  ofGrantedPowers,
  ofModifiers,
  teamOf,
} from "./stakes.ts";

/** How much of a failed save is left when its victim can choose to succeed. */
const LEGENDARY_DISCOUNT = 0.35;
const FEEDING = 1.5;

interface Appraisal {
  readonly fight: Fight;
  readonly actor: Kind;
  readonly target: Kind;
  readonly origin: Origin;
  readonly worth: Worth;
  /** Inside a trigger or a `use` step, which are not followed into others. */
  readonly isNested: boolean;
}

export function worthOf(fight: Fight, deed: Deed, actor: Kind, target: Kind): Worth {
  return deed.worths[target.number] ?? keepWorth(fight, deed, actor, target);
}

function keepWorth(fight: Fight, deed: Deed, actor: Kind, target: Kind): Worth {
  const { steps, origin, aim } = deed;
  const worth = appraise(fight, steps, origin, actor, target, false);
  const outlook = { self: actor, other: target, power: origin.name, circumstances: 0 };
  worth.mayBeAimed = likelihood(aim.test, outlook) > 0;
  deed.worths[target.number] = worth;
  return worth;
}

/** What an effect is worth a round to the side of a bearer of that kind; below 0 if it is a harm. */
export function benefitOf(fight: Fight, rule: EffectRule, bearer: Kind): number {
  const known = rule.benefits[bearer.number];
  if (known !== undefined) return known;
  // An effect may lead back to itself.
  rule.benefits[bearer.number] = 0;
  const benefit = ofConditions(fight, rule, bearer) + ofModifiers(fight, rule, bearer) +
    ofTriggers(fight, rule, bearer) + ofGrantedPowers(fight, rule, bearer);
  rule.benefits[bearer.number] = benefit;
  return benefit;
}

/** Its mean damage against the other side, over as many targets as it is likely to get. */
export function meanDamage(fight: Fight, deed: Deed, actor: Kind): number {
  if (deed.aim.group !== ENEMY) return 0;
  const foes = foesOf(fight, actor);
  const each = mean(foes.samples.map((target) => worthOf(fight, deed, actor, target).damage[1]!));
  return each * expectedCatch(fight, deed.aim, foes.members.length);
}

function appraise(
  fight: Fight,
  steps: readonly Step[],
  origin: Origin,
  actor: Kind,
  target: Kind,
  isNested: boolean,
): Worth {
  const worth: Worth = {
    mayBeAimed: true,
    damage: [0, 0, 0],
    lasting: new Array(HORIZONS).fill(0),
    own: new Array(HORIZONS).fill(0),
    effect: null,
    ownEffect: null,
    immunity: null,
    healing: -0,
    isRevival: false,
    temporary: -0,
    damageTypes: 0,
    cure: null,
    isOpening: false,
  };
  const isImmune = origin.spell >= 0 && origin.spell <= target.features.spellImmunity &&
    actor !== target;
  const path = { chances: [1, 1, 1], circumstances: origin.circumstances };
  if (!isImmune) addSteps({ fight, actor, target, origin, worth, isNested }, steps, path);
  return worth;
}

function addSteps(appraisal: Appraisal, steps: readonly Step[] | undefined, path: Path): void {
  for (const step of steps ?? []) addStep(appraisal, step, path);
}

function addStep(appraisal: Appraisal, step: Step, path: Path): void {
  const { fight, actor, target, origin, worth } = appraisal;
  const chance = path.chances[1]!;
  const outlook = {
    self: actor,
    other: target,
    power: origin.name,
    circumstances: path.circumstances,
  };
  if (step.toSelf && step.type !== "effect" && actor !== target) return;
  switch (step.type) {
    case "attack":
      return addAttack(appraisal, step, path);
    case "save": {
      const saver = { ...outlook, self: target, other: actor };
      const failure = chanceToFail(step, saver);
      const resists = target.features.triggers[ON["would fail a save"]]!
        .some(({ deed }) => deed.steps.some(({ type }) => type === "avert"));
      for (const inner of step.fail ?? []) {
        const isDamage = inner.type === "damage";
        const evades = step.half && step.save === "dex" && target.features.switches & EVASION;
        const share = !isDamage
          ? failure * (resists ? LEGENDARY_DISCOUNT : 1)
          : evades
          ? failure / 2
          : failure + (step.half ? (1 - failure) / 2 : 0);
        addStep(appraisal, inner, { ...scaled(path, share), failure });
      }
      addSteps(appraisal, step.failBadly, {
        ...scaled(path, chanceToFail(step, saver, 5)),
        failure,
      });
      addSteps(appraisal, step.success, scaled(path, 1 - failure));
      worth.immunity ??= actor.effects.get(step) ?? null;
      return;
    }
    case "if": {
      const holds = likelihood(step.if, outlook);
      addSteps(appraisal, step.then, scaled(path, holds));
      return addSteps(appraisal, step.else, scaled(path, 1 - holds));
    }
    case "damage":
      return addDamage(worth, path, step.dice, actor, target);
    case "kill":
    case "drop":
      return addHarm(worth, path, target.sheet.hitPoints);
    case "heal":
    case "revive":
      worth.healing += chance * average(parseDice(step.dice));
      worth.isRevival = step.type === "revive";
      return;
    case "temporary":
      worth.temporary += chance * average(parseDice(step.dice));
      return;
    case "effect":
      return addLasting(appraisal, step, path);
    case "cure":
      worth.cure = step;
      return;
    case "use": {
      if (appraisal.isNested) return;
      const options = actor.powers.filter((power) => step.use.includes(power.origin.name));
      const damages = options.map((power) =>
        appraise(fight, power.steps, power.origin, actor, target, true).damage[1]!
      );
      return addHarm(worth, path, Math.max(0, ...damages));
    }
    case "restore":
      worth.own.fill(worth.own[0]! + chance * (step.pool === "action" ? actor.threat : 1));
      return;
  }
}

function addAttack(appraisal: Appraisal, step: AttackStep, path: Path): void {
  const { actor, target, origin, isNested } = appraisal;
  const needed = Math.min(20, Math.max(2, target.armor - (step.toHit ?? 0)));
  const isSure = step.toHit === undefined || target.armor < 0;
  const hits = [-1, 0, 1].map((edge) => isSure ? 1 : chanceToReach(needed, edge));
  const circumstances = path.circumstances | attackCircumstances(step, origin);
  const hit = { chances: path.chances.map((chance, at) => chance * hits[at]!), circumstances };
  addSteps(appraisal, step.hit, hit);
  addSteps(appraisal, step.miss, {
    chances: path.chances.map((chance, at) => chance * (1 - hits[at]!)),
    circumstances,
  });
  if (isNested) return;
  const outlook = { self: actor, other: target, power: origin.name, circumstances };
  for (const { triggers = [] } of actor.traits) {
    const trigger = triggers.find(({ on, if: test }) =>
      on === "hit" && likelihood(test, outlook) > 0
    );
    if (!trigger) continue;
    // What runs out, or comes once a turn, is not there for every hit.
    const isLimited = (trigger.pool ?? trigger.uses ?? trigger.refill) !== undefined;
    const share = likelihood(trigger.if, outlook) * (isLimited ? 0.7 : 1);
    addSteps(
      { ...appraisal, isNested: true },
      trigger.steps.filter(({ type }) => type === "damage"),
      scaled(hit, share),
    );
  }
}

export function attackCircumstances(
  { range, isSpellAttack }: AttackStep,
  { spell }: Origin,
): number {
  return IS_ATTACK | (range === "ranged" ? IS_RANGED : IS_MELEE) |
    (isSpellAttack || spell >= 0 ? 0 : IS_WEAPON);
}

function addLasting(
  appraisal: Appraisal,
  step: EffectStep,
  path: Path,
): void {
  const { fight, actor, target, worth } = appraisal;
  const rule = actor.effects.get(step);
  const bearer = step.toSelf ? actor : target;
  if (!rule || rule.keyCondition & bearer.features.conditionImmunity) return;
  const isFriend = bearer.sheet.side === actor.sheet.side;
  const benefit = benefitOf(fight, rule, bearer);
  const opening = isFriend ? 0 : ofOpening(appraisal, rule);
  worth.isOpening ||= opening > 0;
  const aRound = isFriend ? benefit : opening - benefit * teamOf(fight, actor).leverage;
  const rounds = roundsOf(rule, path.failure ?? 0.5);
  const sums = step.toSelf ? worth.own : worth.lasting;
  for (let horizon = 0; horizon < HORIZONS; horizon++) {
    // Help that takes a turn to give has less of the fight left to work in.
    const left = horizon + (isFriend ? 0.5 : 1);
    sums[horizon]! += path.chances[1]! * aRound * Math.min(rounds, left) *
      (rule.origin.concentration ? 0.85 : 1);
  }
  if (step.toSelf) worth.ownEffect ??= rule;
  else worth.effect ??= rule;
}

/** What its source gains a round by a power that needs such a target, over its best plain attack. */
function ofOpening({ fight, actor, target, isNested }: Appraisal, rule: EffectRule): number {
  if (isNested || !fight.isAppraised) return 0;
  const opened = actor.powers.filter(({ asks }) => isMetBy(asks, rule.step, rule.origin.name));
  if (opened.length === 0) return 0;
  const most = (powers: readonly PowerRule[]): number =>
    Math.max(
      0,
      ...powers.map(({ steps, origin }) => {
        const { damage } = appraise(fight, steps, origin, actor, target, true);
        // Damage that heals its dealer, or cannot be healed, counts for more.
        const feeds = flatSteps(steps).some(({ type }) => type === "leech" || type === "drain");
        return damage[1]! * (feeds ? FEEDING : 1);
      }),
    );
  const plain = actor.powers.filter(({ attack, asks, pool }) => attack && !asks && !pool);
  return Math.max(0, most(opened) - most(plain));
}

function ofTriggers(fight: Fight, rule: EffectRule, bearer: Kind): number {
  const [team, foes] = [teamOf(fight, bearer), foesOf(fight, bearer)];
  const harmTo = (target: Kind, { steps, origin }: Deed): number => {
    const { damage, lasting } = appraise(fight, steps, origin, rule.owner, target, true);
    return damage[1]! + lasting[0]!;
  };
  let benefit = 0;
  rule.features.triggers.forEach((triggers, moment) => {
    for (const { deed, isAimed } of triggers) {
      const toFoes = mean(foes.samples.map((kind) => harmTo(kind, deed)));
      const name = MOMENTS[moment]!;
      if (isAimed) {
        benefit += toFoes * expectedCatch(fight, deed.aim, foes.members.length);
      } else if (name === "enemy's turn start") {
        benefit += toFoes * Math.min(3, 0.75 * foes.members.length);
      } else if (name === "hit" || name === "was hit") {
        benefit += toFoes * (name === "hit" ? bearer.hits : 0.7);
      } else if (moment <= ON.expiry) benefit -= harmTo(bearer, deed) * team.leverage;
      // The rest turn a roll or a blow.
      else {benefit += 0.25 *
          (name === "would miss" ? bearer.threat : incoming(fight, bearer, false));}
    }
  });
  return benefit;
}
