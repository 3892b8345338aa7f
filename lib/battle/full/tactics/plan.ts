/**
 * What each power promises in a situation: who is left, for how long, and what allies need. Fights
 * pass through few situations, so each is worked out once, and a turn looks closely only at the best.
 */
import type { Cost } from "../../sheet/power_terms.ts";
import { expectedCatch, surveyOf } from "../mechanics/reach.ts";
import type {
  BattleTeam,
  Creature,
  Fight,
  Plan,
  PowerRule,
  Statistics,
  Worth,
} from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { shareOfClosingWith } from "./caution.ts";
import { HORIZONS, roundsLeftFor } from "./duration.ts";
import { ESCAPE, healingRate, NEARER, STABILIZING } from "./help_value.ts";
import { priceOf, runsOut } from "./prices.ts";
import { rescueValueOf, total } from "./size_up.ts";
import { cappedByFelling, harmOf, isOutOfRank, woundOf } from "./value.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const { ENEMY, IS_MELEE, IS_RANGED, ONE_ATTACK, SELF } = bits;
const { IS_ALOOF, IS_SMART, MOST_TRACKED } = layout;

export const ALLY_IS_HURT = 1, ALLY_IS_DOWN = 2, ALLY_IS_DEAD = 4, ALLY_IS_AFFLICTED = 8;
export const FOE_IS_ENCHANTED = 16;
export const IS_PRESSED = 64;
const FOE_MAY_RISE = 32, HAS_ONE_ATTACK = 128;
const HORIZON_AT = 8, FOES_AT = 11, FOES = -1 << FOES_AT;
export const HORIZON = HORIZONS - 1 << HORIZON_AT;
/** Added to a count of foes, for a side that is too large or too changed to have a bit for each. */
const A_CROWD = 1 << MOST_TRACKED;
/** Who is left of such a side is not known, so every power against it keeps at least this worth. */
const LEAST_PROMISE = 0.01;
const GREATEST = 9;

export function updatePlan(fight: Fight, actor: Creature): void {
  const situation = actor.habits & IS_SMART ? situationOf(fight, actor) : 0;
  if (situation === actor.situation) return;
  actor.situation = situation;
  actor.horizon = horizonOf(situation);
  actor.plan = actor.stats.plans[situation >> FOES_AT]?.[situation & ~FOES] ??
    keepPlan(fight, actor, situation);
}

function situationOf(fight: Fight, actor: Creature): number {
  const { concerns } = actor.stats;
  const horizon = concerns & HORIZON ? roundsLeftFor(actor) : 0;
  const { team: own, enemies: theirs } = actor;
  const foes = theirs.members.length <= MOST_TRACKED && theirs.guests === 0
    ? theirs.present
    : A_CROWD + Math.min(32, theirs.upEnd);
  return concerns & (foes << FOES_AT | horizon << HORIZON_AT |
    (concerns & IS_PRESSED && surveyOf(fight, actor).isPressed ? IS_PRESSED : 0) |
    (actor.hasSwitch(ONE_ATTACK) ? HAS_ONE_ATTACK : 0) |
    (own.hurt === 0 ? 0 : ALLY_IS_HURT) |
    (own.downEnd === own.upEnd ? 0 : ALLY_IS_DOWN) |
    (own.goneEnd === own.downEnd ? 0 : ALLY_IS_DEAD) |
    (own.afflicted === 0 ? 0 : ALLY_IS_AFFLICTED) |
    (theirs.enchanted === 0 ? 0 : FOE_IS_ENCHANTED) |
    (theirs.downEnd !== theirs.upEnd && theirs.mayLinger ? FOE_MAY_RISE : 0));
}

/** The parts of a situation that can change what its powers are worth, whatever their steps. */
export function concernsOf({ powers }: Statistics): number {
  return FOES | FOE_MAY_RISE | HAS_ONE_ATTACK |
    (powers.some(({ pool }) => runsOut(pool)) ? HORIZON : 0) |
    (powers.some(({ attack, origin }) => attack & IS_RANGED || origin.spell >= 0) ? IS_PRESSED : 0);
}

function keepPlan(fight: Fight, actor: Creature, situation: number): Plan {
  const { plans, isSmart, byCost: { action, bonus, free, legendary, lair } } = actor.stats;
  // One who is not smart has a single plan, its sheet's order.
  const plan = isSmart
    ? makePlan(fight, actor, situation)
    : { promises: null, fallback: [], action, bonus, free, legendary, lair };
  plans[situation >> FOES_AT] ??= [];
  plans[situation >> FOES_AT]![situation & ~FOES] = plan;
  return plan;
}

function makePlan(fight: Fight, actor: Creature, situation: number): Plan {
  const { powers, byCost } = actor.stats;
  const foes = foesLeft(actor.enemies, situation);
  const single = powers.map((power) =>
    power.routine ? 0 : promiseOf(fight, actor, power, foes, situation)
  );
  keepGreatestSlot(powers, single);
  const promises = powers.map((power) => total(power, ({ number }) => single[number]!));
  const promising = (cost: Cost): PowerRule[] =>
    byCost[cost].filter(({ number }) => promises[number]! > 0)
      .sort((a, b) => promises[b.number]! / b.costs - promises[a.number]! / a.costs);
  const actions = promising("action").filter((it) => !isAlsoLegendary(it, byCost.legendary));
  const action = withoutOutdone(fight, actor, actions, foes, situation);
  const shortest = Math.min(...action.filter((it) => it.isAlwaysUseful).map(rangeOf));
  return {
    promises,
    action,
    fallback: actions.filter((it) =>
      !action.includes(it) && (rangeOf(it) > shortest || actor.habits & IS_ALOOF)
    ),
    bonus: promising("bonus"),
    free: promising("free"),
    legendary: promising("legendary"),
    lair: promising("lair"),
  };
}

/** A whole action is not spent on a hindrance that a legendary action also gives. */
function isAlsoLegendary(
  { origin, damage, aim }: PowerRule,
  legendary: readonly PowerRule[],
): boolean {
  return damage === 0 && aim.group === ENEMY &&
    legendary.some((it) => it.origin.name === origin.name);
}

/** No lesser spell is raised to the ninth level while a spell of that level would harm, or help, as it does. */
function keepGreatestSlot(powers: readonly PowerRule[], promises: number[]): void {
  const greatest = powers.filter(({ origin, pool }) => origin.spell === GREATEST && pool !== null);
  const isRaised = ({ levels }: PowerRule): boolean =>
    levels.some((it) => it.origin.spell < GREATEST);
  const own = greatest.filter((it) => !isRaised(it) && promises[it.number]! > 0);
  for (const { aim, number } of greatest.filter(isRaised)) {
    if (own.some((it) => (it.aim.group === ENEMY) === (aim.group === ENEMY))) promises[number] = 0;
  }
}

function rangeOf({ routine, aim }: PowerRule): number {
  return routine
    ? Math.min(...routine.map(({ options }) => Math.max(...options.map(rangeOf))))
    : aim.longRange;
}

/** Drops the always useful powers that do no more to any foe than the first that can always be taken. */
function withoutOutdone(
  fight: Fight,
  actor: Creature,
  powers: PowerRule[],
  foes: readonly Statistics[],
  situation: number,
): PowerRule[] {
  const main = powers.find(({ isAlwaysUseful, isAtWill }) => isAlwaysUseful && isAtWill);
  // A lesser attack may be the one to finish a troll, or the best if only one is allowed.
  if (!main || situation & (FOE_MAY_RISE | HAS_ONE_ATTACK)) return powers;
  const against = (foe: Statistics, power: PowerRule): number =>
    total(power, (part) => {
      const worth = worthOf(fight, part, actor.stats, foe);
      return part.times * promiseAgainst(actor, foe, worth, situation, part);
    });
  return powers.filter((power) =>
    power === main || !power.isAlwaysUseful ||
    foes.some((foe) => against(foe, power) > against(foe, main))
  );
}

function foesLeft({ members, samples }: BattleTeam, situation: number): readonly Statistics[] {
  const present = situation >> FOES_AT;
  if (present >= A_CROWD) return samples;
  return members.filter(({ member }) => present === 0 || present & 1 << member)
    .map(({ own }) => own);
}

function promiseOf(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  foes: readonly Statistics[],
  situation: number,
): number {
  const { stats: self, team } = actor;
  const { aim } = power;
  const isHostile = aim.group === ENEMY;
  const allStats = isHostile ? foes : aim.group === SELF ? [self] : team.samples;
  let most = 0, sum = 0, worthwhile = 0, own = -Infinity;
  for (let at = 0; at < allStats.length; at++) {
    const worth = worthOf(fight, power, self, allStats[at]!);
    own = Math.max(own, worth.own[horizonOf(situation)]!);
    if (!worth.mayBeAimed) continue;
    const value = isHostile
      ? promiseAgainst(actor, allStats[at]!, worth, situation, power)
      : promiseFor(team, allStats[at]!, worth, situation);
    if (value <= 0) continue;
    most = Math.max(most, value);
    sum += value;
    if (isHostile && aim.shape !== null) {
      const wound = woundOf(worth.damage[1]!, allStats[at]!.sheet.hitPoints);
      sum -= (1 - team.weights.scatter) * Math.min(value, wound);
    }
    worthwhile++;
  }

  const crowd = (situation >> FOES_AT) - A_CROWD;
  const isGuess = isHostile && crowd >= 0;
  const available = !isHostile ? team.members.length : isGuess ? crowd : worthwhile;
  const others = Math.max(0, expectedCatch(fight, aim, available) - 1);
  const spread = isHostile ? team.weights.spread : 1;
  const promise = power.times * (most + spread * others * (sum / Math.max(1, worthwhile)) + own);
  const finish = isHostile && situation & FOE_MAY_RISE ? promiseToFinish(fight, actor, power) : 0;
  if (finish > 0) return promise + finish;
  return promise > 0
    ? Math.max(LEAST_PROMISE, promise - priceOf(null, actor, power))
    : isGuess
    ? LEAST_PROMISE
    : 0;
}

/** What it is worth to keep a fallen foe from rising, if the power can. */
function promiseToFinish(
  fight: Fight,
  { stats, team, enemies }: Creature,
  power: PowerRule,
): number {
  const isStopped = (foe: Statistics): number =>
    worthOf(fight, power, stats, foe).damageTypes & (foe.features.regeneration?.stoppedBy ?? 0);
  return enemies.samples.some(isStopped)
    ? Math.max(...enemies.samples.map(rescueValueOf)) * team.leverage
    : 0;
}

function promiseAgainst(
  actor: Creature,
  foe: Statistics,
  worth: Worth,
  situation: number,
  power: PowerRule,
): number {
  const { team } = actor;
  const { hitPoints } = foe.sheet;
  const damage = worth.damage[power.attack & IS_RANGED && situation & IS_PRESSED ? 0 : 1]!;
  const lasting = worth.lasting[horizonOf(situation)]! * Math.max(0, 1 - damage / hitPoints);
  const value = harmOf(worth, damage, foe, hitPoints, team, true) +
    cappedByFelling(team, lasting, foe, hitPoints);
  return value * shareForRank(actor, power, foe, situation) +
    (worth.cure !== null && situation & FOE_IS_ENCHANTED ? rescueValueOf(foe) : 0);
}

/** An attack promises less if it would keep its maker from where it fights best. */
function shareForRank(
  actor: Creature,
  power: PowerRule,
  foe: Statistics,
  situation: number,
): number {
  const { stats, team: { weights } } = actor;
  if (isOutOfRank(actor, power)) return weights.throwing;
  const mustCloseIn = power.attack & IS_MELEE && stats.concerns & ~situation & IS_PRESSED;
  return stats.keepsBack && mustCloseIn
    ? weights.forward * shareOfClosingWith(stats, stats.sheet.hitPoints, foe)
    : 1;
}

function promiseFor(team: BattleTeam, ally: Statistics, worth: Worth, situation: number): number {
  const { healing, isRevival, temporary, lasting, cure, movement } = worth;
  const isCornered = movement === "teleport" && situation & (IS_PRESSED | ALLY_IS_AFFLICTED);
  const isRescue = (healing > 0 && situation & (isRevival ? ALLY_IS_DEAD : ALLY_IS_DOWN)) ||
    (cure !== null && situation & ALLY_IS_AFFLICTED);
  return (isRescue ? team.weights.rescue * rescueValueOf(ally) : 0) +
    (worth.stabilizes && situation & ALLY_IS_DOWN ? STABILIZING : 0) +
    (situation & ALLY_IS_HURT && !isRevival
      ? team.weights.urgentHealing * healingRate(team) * Math.min(healing, ally.sheet.hitPoints)
      : 0) +
    (movement === "none" ? 0 : NEARER) + (isCornered ? ESCAPE * ally.threat : 0) +
    team.weights.cushion * healingRate(team) * temporary + lasting[horizonOf(situation)]!;
}

function horizonOf(situation: number): number {
  return (situation & HORIZON) >> HORIZON_AT;
}
