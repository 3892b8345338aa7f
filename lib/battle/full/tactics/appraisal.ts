/**
 * What an activity is expected to do to a kind of creature, worked out from its steps and never from its
 * name. The unit is a hit point of damage by the doer's side. Harm prevented is converted at the
 * ratio of the two sides' damage, so stunning every enemy is worth a free round.
 */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import { flatSteps, takesControl } from "../../sheet/power.ts";
import { MOMENTS } from "../../sheet/power_terms.ts";
import { expectedCatch } from "../mechanics/reach.ts";
import { ENEMY, ON } from "../state/bits.ts";
import type {
  Activity,
  Appraisal,
  EffectRule,
  Fight,
  PowerRule,
  Statistics,
  Worth,
} from "../state/model.ts";
import type { Branch } from "../state/parts.ts";
import { HORIZONS, roundsOf, roundsWorth } from "./duration.ts";
import { isMetBy, likelihood } from "./likelihood.ts";
import { isShield } from "./reliance.ts";
import {
  foesMeeting,
  foesOf,
  incoming,
  mean,
  ofConditions,
  ofForm,
  ofGrantedPowers,
  ofLevel,
  ofLift,
  ofMark,
  ofModifiers,
  teamOf,
} from "./stakes.ts";

/** How much more damage is worth if it heals its dealer, or cannot be healed. */
const DRAIN_FACTOR = 1.2;

export function worthOf(
  fight: Fight,
  activity: Activity,
  actor: Statistics,
  target: Statistics,
): Worth {
  return activity.worths[target.number] ?? keepWorth(fight, activity, actor, target);
}

function keepWorth(fight: Fight, activity: Activity, actor: Statistics, target: Statistics): Worth {
  const { origin, aim } = activity;
  const worth = appraise(fight, activity, actor, target, false);
  const outlook = { self: actor, other: target, power: origin.name, circumstances: 0 };
  worth.mayBeAimed = likelihood(aim.test, outlook) > 0;
  activity.worths[target.number] = worth;
  return worth;
}

/** What an effect is worth a round to the side of a bearer of that kind; below 0 if it is a harm. */
export function benefitOf(fight: Fight, rule: EffectRule, bearer: Statistics): number {
  const known = rule.benefits[bearer.number];
  if (known !== undefined) return known;
  // An effect may lead back to itself.
  rule.benefits[bearer.number] = 0;
  const benefit = ofConditions(fight, rule, bearer) + ofModifiers(fight, rule, bearer) +
    ofTriggers(fight, rule, bearer) + ofGrantedPowers(fight, rule, bearer) +
    ofForm(fight, rule, bearer, (stats) => usualHarmTo(fight, stats)) +
    ofLostHolds(fight, rule, bearer) + ofLift(fight, rule, bearer) + ofLevel(rule, bearer) +
    ofMark(rule);
  rule.benefits[bearer.number] = benefit;
  return benefit;
}

/** What one of each of its enemies' best plain attacks would do to that kind, through its defences. */
function usualHarmTo(fight: Fight, target: Statistics): number {
  return foesOf(fight, target).samples.reduce((sum, foe) => {
    const attacks = foe.powers.filter(({ attack, pool }) => attack && !pool);
    return sum + Math.max(0, ...attacks.map((it) => worthOf(fight, it, foe, target).damage[1]!));
  }, 0);
}

/** Its mean damage against the other side, over as many targets as it is likely to get. */
export function meanDamage(fight: Fight, activity: Activity, actor: Statistics): number {
  if (activity.aim.group !== ENEMY) return 0;
  const foes = foesOf(fight, actor);
  const each = mean(
    foes.samples.map((target) => worthOf(fight, activity, actor, target).damage[1]!),
  );
  const others = expectedCatch(fight, activity.aim, foes.members.length) - 1;
  const { scatter } = teamOf(fight, actor).weights;
  return each * (1 + others * (activity.aim.shape === null ? 1 : (1 + scatter) / 2));
}

export function appraise(
  fight: Fight,
  activity: Activity,
  actor: Statistics,
  target: Statistics,
  isNested: boolean,
): Worth {
  const { origin } = activity;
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
    healsToHalf: false,
    stabilizes: false,
    temporary: -0,
    damageTypes: 0,
    cure: null,
    isOpening: false,
    isDecoy: false,
    zone: null,
    summons: null,
    movement: "none",
  };
  const isImmune = origin.spell >= 0 && origin.spell <= target.features.spellImmunity &&
    actor !== target;
  const branch = { chances: [1, 1, 1], circumstances: origin.circumstances };
  if (!isImmune) activity.appraise({ fight, actor, target, origin, worth, isNested }, branch);
  return worth;
}

/** Adds what an effect is worth over the rounds that it is likely to last. */
export function addLasting(appraisal: Appraisal, rule: EffectRule, branch: Branch): void {
  const { fight, actor, target, worth } = appraisal;
  const { step } = rule;
  const bearer = step.toSelf ? actor : target;
  if (rule.keyCondition & bearer.features.conditionImmunity) return;
  const isFriend = bearer.sheet.side === actor.sheet.side;
  const levels = step.levels === undefined ? 1 : average(parseDice(step.levels));
  const benefit = levels * benefitOf(fight, rule, bearer);
  const opening = isFriend ? 0 : ofOpening(appraisal, rule);
  worth.isOpening ||= opening > 0;
  const team = teamOf(fight, actor);
  const aRound = (isFriend ? team.weights.boon * benefit : opening - benefit * team.leverage) *
    (rule.origin.concentration ? team.weights.concentration : 1);
  const rounds = roundsOf(rule, branch.failure ?? 0.5);
  const lapses = actor.lapses * (1 - shareSpared(appraisal, rule, bearer, benefit));
  const sums = step.toSelf ? worth.own : worth.lasting;
  for (let horizon = 0; horizon < HORIZONS; horizon++) {
    // Help that takes a turn to give has less of the fight left to work in.
    const left = horizon + (isFriend ? 0.5 : 1);
    sums[horizon]! += branch.chances[1]! * aRound *
      roundsWorth(rule, lapses, team, Math.min(rounds, left));
  }
  if (step.toSelf) worth.ownEffect ??= rule;
  else worth.effect ??= rule;
}

/** The share of the blows on its source that an effect prevents, by hindering an enemy or as a shield. */
function shareSpared(
  { fight, actor }: Appraisal,
  { step }: EffectRule,
  bearer: Statistics,
  benefit: number,
): number {
  const share = bearer.sheet.side !== actor.sheet.side
    ? Math.min(bearer.threat, -benefit) / teamOf(fight, bearer).damage
    : bearer === actor && isShield(step)
    ? benefit / incoming(fight, actor, false)
    : 0;
  return share > 0 ? Math.min(1, share) : 0;
}

/** What its source gains a round by a power that needs such a target, over its best plain attack. */
function ofOpening({ fight, actor, target, isNested }: Appraisal, rule: EffectRule): number {
  if (isNested || !fight.isAppraised) return 0;
  const opened = actor.powers.filter(({ asks }) => isMetBy(asks, rule.step, rule.origin.name));
  if (opened.length === 0) return 0;
  const most = (powers: readonly PowerRule[]): number =>
    Math.max(
      0,
      ...powers.map((power) => {
        const { damage } = appraise(fight, power, actor, target, true);
        const feeds = flatSteps(power.steps).some(({ type }) =>
          type === "leech" || type === "drain"
        );
        return damage[1]! * (feeds ? DRAIN_FACTOR : 1);
      }),
    );
  const plain = actor.powers.filter(({ attack, asks, pool }) => attack && !asks && !pool);
  return Math.max(0, most(opened) - most(plain));
}

/** `threat` counts only damage, so one who changes its own shape also weighs the conditions that it can impose. */
function ofLostHolds(fight: Fight, { shape, step, owner }: EffectRule, bearer: Statistics): number {
  if (shape === null || owner !== bearer || !step.keeps || !fight.isAppraised) return 0;
  const { samples } = foesOf(fight, bearer);
  const holdsOf = (stats: Statistics): number =>
    Math.max(
      0,
      ...stats.byCost.action.filter(({ pool, routine, aim }) =>
        !pool && !routine && aim.group === ENEMY
      )
        .map((power) =>
          mean(samples.map((foe) => appraise(fight, power, stats, foe, true).lasting[1]!))
        ),
    );
  return Math.min(0, holdsOf(shape) - holdsOf(bearer));
}

function ofTriggers(fight: Fight, rule: EffectRule, bearer: Statistics): number {
  const [team, foes] = [teamOf(fight, bearer), foesOf(fight, bearer)];
  const harmTo = (target: Statistics, activity: Activity): number => {
    const { damage, lasting, temporary } = appraise(fight, activity, rule.owner, target, true);
    // What lasts on a friend is counted as help already.
    const isFriend = target.sheet.side === rule.owner.sheet.side;
    return damage[1]! + (isFriend ? -lasting[1]! - 0.5 * temporary : lasting[0]!);
  };
  let benefit = 0;
  rule.features.triggers.forEach((triggers, moment) => {
    for (const { activity, isAimed } of triggers) {
      const toFoes = mean(foes.samples.map((stats) => harmTo(stats, activity)));
      const name = MOMENTS[moment]!;
      if (isAimed) {
        benefit += toFoes * expectedCatch(fight, activity.aim, foes.members.length);
      } else if (name === "enemy's turn start") {
        benefit += toFoes * Math.min(3, 0.75 * foes.members.length);
      } else if (name === "hit" || name === "was hit") {
        benefit += toFoes * (name === "hit" ? bearer.hits : 0.7);
      } else if (moment <= ON.expiry) benefit -= harmTo(bearer, activity) * team.leverage;
      else if (flatSteps(activity.steps).some(takesControl)) benefit -= 0.5 * bearer.threat;
      else if (activity.steps.some(({ type }) => type === "share")) {
        // It keeps its bearer fighting, which matters most for the frail and dangerous.
        benefit += 0.5 * bearer.threat * incoming(fight, bearer, true) / bearer.sheet.hitPoints;
      } else {
        // The rest turn a roll or a blow.
        const test = rule.step.triggers?.find(({ on }) => on === name)?.if;
        benefit += 0.25 * foesMeeting(fight, test, bearer) *
          (name === "would miss" ? bearer.threat : incoming(fight, bearer, false));
      }
    }
  });
  return benefit;
}
