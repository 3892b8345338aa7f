/** Whom a creature is fighting. Most powers just hurt, so one choice of target serves them all. */
import { bondOf } from "../mechanics/arrivals.ts";
import { isBesideAlly } from "../mechanics/attack.ts";
import { drawsAttacks } from "../mechanics/movement.ts";
import { mayReach, surveyOf } from "../mechanics/reach.ts";
import { findCaused, markedBy, ruleOf } from "../mechanics/records.ts";
import { perceives } from "../mechanics/seeing.ts";
import type { Aim, Creature, Fight, Survey } from "../state/model.ts";
import { isBestLeftAlone, shareOfLeaving } from "./caution.ts";
import { mayParry, reluctanceFor } from "./value.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  CHARMED,
  ENDS_ON_DAMAGE,
  ENDS_ON_SAVE_WHEN_DAMAGED,
  EXPOSED,
  GRAPPLED,
  HIDDEN,
  PRONE,
  SWALLOWED,
} = bits;
const {
  ABLE,
  IS_CASUAL,
  IS_GENTLE,
  IS_RUTHLESS,
  IS_TYPICAL,
  PICKS_AT_RANDOM,
  PICKS_STRONGEST,
  PICKS_WEAKEST,
} = layout;

const WAKES = ENDS_ON_DAMAGE | ENDS_ON_SAVE_WHEN_DAMAGED;
/** How much more tempting is a target that is easy to hit, and how much less one that damage may free. */
const EASY = 1.4, DOZING = 0.01;
/** How much less is one who is hard to hit, one who goes if its summoner is hurt, and one whom a hider must step out for. */
const HARD = 0.5, CONJURED = 0.05, GIVEAWAY = 0.02;
/** How much more tempting is one who can be dealt a Sneak Attack. */
const FLANKED = 2.5;
/** The same, for one who bears its mark. */
const MARKED = 1.6;
/** The ruthless count each point of armour class below this as one more chance to hit. */
const UNHITTABLE = 25;
/** What a reaction such as Shield is taken to add. */
const PARRY = 5;
/** What is left of a shot by its target's cover, where total cover can be walked round. */
const IN_COVER = [1, 0.8, 0.55, 0.8];
/** The share of a hit's mean damage that a low roll does. */
const WEAK_BLOW = 0.7;
/** How much less tempting each square makes a target that lies beyond the nearest, since the way may be guarded. */
const DETOUR = 0.25;

/** `null` if the choice needs a closer look, at each power and target. */
export function mainTargetOf(fight: Fight, actor: Creature, aim: Aim): Creature | null {
  if (fight.mainTargetFor !== fight.decision || fight.mainTargetRange !== aim.range) {
    fight.mainTargetFor = fight.decision;
    fight.mainTargetRange = aim.range;
    fight.mainTarget = isFreeToPick(fight, actor) ? findMainTarget(fight, actor, aim) : null;
  }
  const target = fight.mainTarget;
  return target !== null && aim.mustSee && !perceives(fight, actor, target) ? null : target;
}

/** How much `actor` wants to hurt `target`, which is a matter of style or skill. */
export function appealOf(fight: Fight, actor: Creature, target: Creature): number {
  const { chance } = fight;
  const { habits } = actor;
  const { hitPoints } = target;
  if (habits & PICKS_WEAKEST) return 1 / hitPoints;
  if (habits & PICKS_STRONGEST) return hitPoints;
  if (habits & (PICKS_AT_RANDOM | IS_GENTLE)) {
    const whim = 1 + chance.below(1024);
    // Blows that fall quite at random find the frail more often than typical ones do.
    return habits & PICKS_AT_RANDOM ? whim : whim / exposureOf(fight, actor, target) ** 2;
  }
  const ease = (target.conditions === 0 ? 1 : easeOf(fight, actor, target)) *
    (target.isSummoned && goesWithSummoner(fight, target) ? CONJURED : 1) *
    (actor.hasSwitch(HIDDEN) && !isInSights(fight, actor, target) ? GIVEAWAY : 1) *
    (target.stats === target.own ? 1 : reluctanceFor(target) ** 2) *
    (actor.stats.seeksFlanked && isOpenTo(fight, actor, target) ? FLANKED : 1) *
    (actor.concentrating !== 0 && markedBy(fight, actor) === target ? MARKED : 1);
  if (habits & (IS_TYPICAL | IS_CASUAL)) {
    const wounds = habits & IS_TYPICAL ? 2 - hitPoints / target.maximum : 1;
    return ease * wounds * (16 + chance.below(64));
  }
  // Focus on whoever does most harm for the hit points that it has left.
  const harm = ease * (target.stats.threat + 1);
  if (!(habits & IS_RUTHLESS)) return harm / hitPoints;
  // One blow is the least that it can spend on anyone.
  const { everyRound, hits } = actor.stats;
  return harm * exposureOf(fight, actor, target) /
    Math.max(hitPoints, WEAK_BLOW * everyRound / (hits || 1));
}

/** What is left of an enemy's worth for the move that it takes to come within `range` of it. */
export function easeOfReaching(fight: Fight, survey: Survey, far: number, range: number): number {
  if (far <= range) return 1;
  const { actor } = survey;
  if (survey.isEngaged && survey.nearestDistance <= range && drawsAttacks(fight, actor)) {
    return shareOfLeaving(fight, actor, actor.team.weights.risky);
  }
  return actor.stats.keepsBack && range < actor.speed ? actor.team.weights.forward : 1;
}

/** Of two who are equally worth hurting, the nearer is the better. */
export function nearness({ nearestDistance, actor }: Survey, far: number, range: number): number {
  const beyond = far - Math.max(range, nearestDistance);
  return beyond <= 0 ? 1 : 1 / (1 + DETOUR * beyond * (actor.habits & IS_GENTLE ? 4 : 1));
}

/** Whether an ally or advantage gives `actor` its Sneak Attack, or the like. */
function isOpenTo(fight: Fight, actor: Creature, target: Creature): boolean {
  return actor.hasSwitch(HIDDEN) || (target.conditions & EXPOSED) !== 0 ||
    isBesideAlly(fight, target, actor);
}

/** How easy `target` is to hit. */
function exposureOf(fight: Fight, actor: Creature, target: Creature): number {
  const parry = mayParry(fight, target) ? PARRY : 0;
  const exposure = Math.max(1, UNHITTABLE - target.armor - parry) / 10;
  return actor.stats.keepsBack ? exposure * IN_COVER[fight.field.cover(actor, target)]! : exposure;
}

/** The prone are easy to hit from beside them, and hard from afar. */
function easeOf(fight: Fight, actor: Creature, target: Creature): number {
  const { conditions, endings } = target;
  if (endings & WAKES) return DOZING;
  if (conditions & PRONE && actor.stats.keepsBack && fight.field.distance(actor, target) > 1) {
    return conditions & EXPOSED ? 1 : HARD;
  }
  return conditions & (EXPOSED | PRONE) ? EASY : 1;
}

/** Whether it lasts only while its summoner concentrates. */
function goesWithSummoner(fight: Fight, summoned: Creature): boolean {
  const bond = bondOf(fight, summoned);
  return bond !== 0 && ruleOf(fight, bond).origin.concentration;
}

/** Whether `actor` could attack `target` without a move. */
export function isInSights({ field }: Fight, actor: Creature, target: Creature): boolean {
  return field.isWithin(actor, target, actor.stats.range);
}

function isFreeToPick(fight: Fight, actor: Creature): boolean {
  const { enemies } = actor;
  if (actor.conditions & CHARMED || actor.switches & SWALLOWED) return false;
  if (actor.firstCaused !== 0 && findCaused(fight, actor, GRAPPLED, 0) !== 0) return false;
  return enemies.downEnd === enemies.upEnd || !(enemies.mayLinger || actor.habits & IS_RUTHLESS);
}

function findMainTarget(fight: Fight, actor: Creature, aim: Aim): Creature | null {
  const survey = surveyOf(fight, actor);
  const { foes, distances, movement } = survey;
  let best: Creature | null = null;
  let most = 0;
  for (let at = 0; at < survey.count; at++) {
    const foe = foes[at]!;
    const far = distances[at]!;
    // Long range is for a closer look.
    if (foe.part !== ABLE || far > aim.range + movement) continue;
    if (!mayReach(fight, actor, foe, aim, far, movement)) continue;
    if (foe.endings & ENDS_ON_DAMAGE && isBestLeftAlone(fight, actor, foe)) continue;
    const appeal = appealOf(fight, actor, foe) *
      (far <= aim.range
        ? 1
        : easeOfReaching(fight, survey, far, aim.range) * nearness(survey, far, aim.range));
    if (appeal <= most) continue;
    best = foe;
    most = appeal;
  }
  return best;
}
