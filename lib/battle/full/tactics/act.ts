/** What a creature does with its turn, and with its legendary actions. */
import { ABSENT } from "../../ground/crowd.ts";
import { haulAside } from "../mechanics/displacement.ts";
import { movementLeft } from "../mechanics/movement.ts";
import { leftIn } from "../mechanics/pools.ts";
import { keepsAloof, surveyOf } from "../mechanics/reach.ts";
import { nextEffect, ruleOf } from "../mechanics/records.ts";
import type { Choice, Creature, Fight, PowerRule } from "../state/model.ts";
import { meanDamage } from "./appraisal.ts";
import { goToward } from "./approach.ts";
import { runAmok } from "./berserk.ts";
import { isPinned, isWorthWalkingUpTo } from "./caution.ts";
import { affordsAnyOf, chooseAmong, NO_MARK, startDecision, weigh } from "./choose.ts";
import { roundsLeftFor } from "./duration.ts";
import { attackOnceMore, dodgeOrDefend, isWaitingInVain, letGo } from "./plain_actions.ts";
import { getReady, runAway, takeCover, useSpareMovement, waitingHeight } from "./position.ts";
import { reachableFoe } from "./reachable.ts";
import { mayRelieve, reliefRatherThan, takeRelief } from "./relief.ts";
import { rout } from "./rout.ts";
import { usePower } from "./routine.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ACTION_OR_BONUS,
  BERSERK,
  EXTRA_ATTACK,
  FLEES,
  LOSES_TURN,
  MOVE_OR_ACT,
  NO_BONUS_ACTIONS,
  ON,
  ROUTED,
} = bits;
const {
  ACTIONS,
  ANY_DISTANCE,
  BONUS_ACTIONS,
  BOUNDS,
  HAS_BONUS,
  HAS_FREE,
  HAS_LATE_BONUS,
  IS_ALOOF,
  IS_CAUTIOUS,
  IS_SMART,
  LEGENDARY_ACTIONS,
} = layout;

/** After this many targets with no way to them, it chooses only among those in range. */
const MOST_BLOCKED = 2;
const MOST_HAULED = 3;

const TURN_RESTRICTIONS = ROUTED | BERSERK | NO_BONUS_ACTIONS | MOVE_OR_ACT;

export function act(fight: Fight, actor: Creature, hasDefended: boolean): void {
  fight.reconsider();
  if (actor.hasSwitch(FLEES)) return flee(fight, actor);
  if (actor.hasSwitch(LOSES_TURN)) return tellLostTurn(fight, actor);
  if (actor.hasRareSwitch(TURN_RESTRICTIONS) && restrictTurn(fight, actor)) return;
  if (fight.guide !== null && fight.guide(fight, actor)) return;
  const { habits, left } = actor;
  if (habits & IS_CAUTIOUS && !hasDefended && actor.isAtHalfOrLess && left[ACTIONS]! > 0) {
    return dodgeOrDefend(fight, actor);
  }
  if (habits & IS_SMART) {
    if (isPinned(fight, actor)) actor.strides = 0;
    getReady(fight, actor);
  }

  let mayWantBonus = (habits & HAS_BONUS) !== 0;
  let blocked = 0;
  for (let taken = 0; taken < BOUNDS.actionsATurn + blocked && fight.canGoOn(actor); taken++) {
    const hasAction = left[ACTIONS]! > 0;
    const hasBonus: boolean = mayWantBonus && left[BONUS_ACTIONS]! > 0;
    const hasFree = (habits & HAS_FREE) !== 0 &&
      affordsAnyOf(fight, actor, actor.stats.byCost.free, 0);
    if (!hasAction && !hasBonus && !hasFree) break;
    startDecision(fight, actor);
    const { plan } = actor;
    const extra = hasFree ? bestFree(fight, actor) : null;
    const quick: Choice | null = extra === null && hasBonus && plan.bonus.length > 0
      ? chooseAmong(fight, actor, plan.bonus, false, NO_MARK)
      : null;
    const first = extra ??
      (quick !== null && (!hasAction || goesFirst(fight, actor, quick)) ? quick : null);
    if (first === null && !hasAction) break;
    const hadNoMovement = actor.blockedAt === fight.moment;
    if (
      first === null
        ? takeAction(fight, actor, hadNoMovement && blocked > MOST_BLOCKED)
        : usePower(fight, actor, first)
    ) {
      if (first === null) {
        mayWantBonus = quick !== null || (habits & HAS_LATE_BONUS) !== 0 ||
          actor.moved > 0 && hasBonus;
      }
    } else if (blocked > MOST_BLOCKED + 1) break;
    else {
      blocked++;
      if (blocked >= MOST_BLOCKED) actor.blockedAt = fight.moment;
    }
  }
  if (actor.hasSwitch(EXTRA_ATTACK)) attackOnceMore(fight, actor);
  useSpareMovement(fight, actor);
}

function tellLostTurn(fight: Fight, actor: Creature): void {
  if (fight.log === null) return;
  for (let record = actor.firstEffect; record; record = nextEffect(fight, record)) {
    const { features, origin } = ruleOf(fight, record);
    if (!(features.switches & LOSES_TURN)) continue;
    fight.log.add({ type: "skip", name: actor.name, reason: "effect", cause: origin.name });
    return;
  }
}

/** Applies the effects that limit its turn. Says whether a rout or a frenzy took the whole turn. */
function restrictTurn(fight: Fight, actor: Creature): boolean {
  if (actor.hasRareSwitch(NO_BONUS_ACTIONS)) actor.left[BONUS_ACTIONS] = 0;
  // It keeps its action, since a Dash then takes it as far as a move would have.
  if (actor.hasRareSwitch(MOVE_OR_ACT)) actor.strides = 0;
  if (!actor.hasRareSwitch(BERSERK)) return actor.hasRareSwitch(ROUTED) && rout(fight, actor);
  runAmok(fight, actor);
  return true;
}

/** At the end of another's turn. */
export function takeLegendaryAction(fight: Fight, legend: Creature): void {
  if (legend.left[LEGENDARY_ACTIONS] === 0 || legend.isSurprised || !fight.canGoOn(legend)) return;
  if (legend.hasRareSwitch(ROUTED)) return;
  fight.serial++;
  fight.moment = fight.serial;
  startDecision(fight, legend);
  const choice = chooseAmong(fight, legend, legend.plan.legendary, false, NO_MARK);
  if (choice !== null) usePower(fight, legend, choice);
}

/** Takes a lair action without moving. With a choice, it never takes the same one twice in a row. */
export function actInLair(fight: Fight, owner: Creature): void {
  const { lairPower } = fight;
  const { byCost, sheet: { lairLeftOut = [] } } = owner.stats;
  const hasChoice = byCost.lair.length + lairLeftOut.length > 1;
  fight.isMoving = true;
  startDecision(fight, owner);
  const fresh = owner.plan.lair.filter(({ number }) => !hasChoice || number !== lairPower);
  const choice = chooseAmong(fight, owner, fresh, false, NO_MARK);
  fight.lairPower = choice !== null && usePower(fight, owner, choice) ? choice.power.number : -1;
  fight.isMoving = false;
}

/** One who fights in melee keeps an Action Surge until it gets there, if the fight will last that long. */
export function bestFree(fight: Fight, actor: Creature): Choice | null {
  const choice = chooseAmong(fight, actor, actor.plan.free, false, NO_MARK);
  const { keepsBack, range, isSmart } = actor.stats;
  if (choice === null || keepsBack || !isSmart) return choice;
  if (!choice.power.steps.some((it) => it.type === "restore" && it.pool === "action")) {
    return choice;
  }
  const survey = surveyOf(fight, actor);
  const isTooSoon = survey.nearestDistance > range + survey.movement &&
    actor.speed > 0 && roundsLeftFor(actor) > 0 && reachableFoe(fight, survey, range) !== null;
  return isTooSoon ? null : choice;
}

/** A bonus action comes first, unless it would rule out an action, or a follow-up to a hit, that is worth more. */
function goesFirst(fight: Fight, actor: Creature, quick: Choice): boolean {
  if (actor.listensFor(ON.hit) && quick.value < bonusOnAHit(fight, actor)) return false;
  const { origin, quickens } = quick.power;
  const isSpell = origin.spell >= 0 || quickens;
  const isEitherOr = actor.hasSwitch(ACTION_OR_BONUS);
  if (!isSpell && !isEitherOr && !origin.concentration) return true;
  const action = chooseAmong(fight, actor, actor.plan.action, false, NO_MARK);
  if (action === null || isEitherOr) return quick.value > (action?.value ?? 0);
  return !clashes(quick.power, action.power) || quick.value + actor.stats.everyRound > action.value;
}

/** Whether a bonus action rules out `action`: by the limit on a turn's spells, or as both take concentration. */
export function clashes({ origin, quickens }: PowerRule, action: PowerRule): boolean {
  return ((origin.spell >= 0 || quickens) && action.origin.spell > 0) ||
    (origin.concentration && action.origin.concentration);
}

/** The damage that its bonus action could add to a hit on this turn. */
export function bonusOnAHit(fight: Fight, actor: Creature): number {
  const { stats } = actor;
  const trigger = stats.features.triggers[ON.hit]!.find(({ cost, pool, spends }) =>
    cost === BONUS_ACTIONS && (pool === null || leftIn(fight, actor, pool) >= spends)
  );
  if (!trigger || !stats.isSmart) return 0;
  const { nearestDistance, movement } = surveyOf(fight, actor);
  return nearestDistance > stats.range + movement ? 0 : meanDamage(fight, trigger.activity, stats);
}

/** Says whether the action is spent. With `givesUp`, it tries no power. */
function takeAction(fight: Fight, actor: Creature, givesUp: boolean): boolean {
  if (actor.z > 0 && waitingHeight(fight, actor) > 0) {
    dodgeOrDefend(fight, actor);
    return true;
  }
  const choice = givesUp ? null : bestAction(fight, actor);
  const relief = mayRelieve(actor) ? reliefRatherThan(fight, actor, choice) : 0;
  if (relief !== 0) return takeRelief(fight, actor, relief);
  if (choice !== null && !(isFeeble(fight, actor, choice) && closeIn(fight, actor))) {
    return usePower(fight, actor, choice);
  }
  if (choice !== null) return true;
  if (actor.stats.isSmart && isWaitingInVain(fight, actor)) letGo(fight, actor);
  else {
    const { moved } = actor;
    if (closeIn(fight, actor) || (actor.moved > moved && actFromHere(fight, actor))) return true;
    dodgeOrDefend(fight, actor);
  }
  return true;
}

/** A move that fell short for its best power may have brought another within range. */
function actFromHere(fight: Fight, actor: Creature): boolean {
  if (!fight.canGoOn(actor)) return false;
  startDecision(fight, actor);
  const choice = bestAction(fight, actor);
  return choice !== null && usePower(fight, actor, choice);
}

export function bestAction(fight: Fight, actor: Creature): Choice | null {
  const { action, fallback, promises } = actor.plan;
  const choice = chooseAmong(fight, actor, action, false, NO_MARK);
  if (fallback.length === 0) return choice;
  if (choice !== null && choice.value >= promises![fallback[0]!.number]!) return choice;
  const lesser = chooseAmong(fight, actor, fallback, false, NO_MARK);
  if (lesser === null || choice === null) return lesser ?? choice;
  // A power with no rival is valued only by the plan's estimate, so it is weighed on a target here.
  const weighed = weigh(fight, actor, lesser.power, NO_MARK, 0);
  return weighed !== null && weighed.value > choice.value ? weighed : choice;
}

/** A throw from afar is worth less than getting there a round sooner, unless the enemy is coming anyway. */
function isFeeble(fight: Fight, actor: Creature, { value }: Choice): boolean {
  const { keepsBack, everyRound, range, isSmart } = actor.stats;
  if (keepsBack || !isSmart || actor.habits & IS_ALOOF) return false;
  if (value >= actor.team.weights.haste * everyRound) return false;
  const { nearest, nearestDistance, movement } = surveyOf(fight, actor);
  if (nearest === null || nearestDistance <= range + movement || movement === 0) return false;
  return nearest.stats.keepsBack || nearestDistance > range + 2 * movement + nearest.speed;
}

/**
 * With nobody to attack, it Dashes toward a place where it can, or takes cover if there is none. Says
 * whether that took its action.
 */
export function closeIn(fight: Fight, actor: Creature): boolean {
  const survey = surveyOf(fight, actor);
  const { range, reach, keepsBack } = actor.stats;
  if (survey.nearest === null || actor.presence === ABSENT) return false;
  if (actor.habits & IS_SMART && isPinned(fight, actor)) return false;
  const isAloof = keepsAloof(fight, actor) && actor.flySpeed > 0;
  const isInRange = survey.nearestDistance <= range && fight.field.hasLine(actor, survey.nearest);
  // What it fights with may be used up, or its enemy out of sight, so it then goes all the way.
  const near = isAloof ? Math.max(range, actor.flySpeed >> 1) : isInRange ? reach : range;
  const foe = reachableFoe(fight, survey, near);
  const actions = actor.left[ACTIONS]!;
  if (foe === null) takeCover(fight, actor, ANY_DISTANCE, false);
  else if (!isInRange || !keepsBack || isWorthWalkingUpTo(fight, actor, foe)) {
    pushThrough(fight, actor, foe, near);
  }
  actor.blockedAt = fight.moment;
  return actor.left[ACTIONS]! < actions;
}

/** Moves toward `foe`, and drags aside any fallen creatures that block the way. */
function pushThrough(fight: Fight, actor: Creature, foe: Creature, near: number): void {
  for (let hauled = 0; !goToward(fight, actor, foe, near, true); hauled++) {
    if (hauled === MOST_HAULED || movementLeft(fight, actor) === 0) return;
    if (!haulAside(fight, actor, foe)) return;
  }
}

/** One who is cornered can only Dodge. */
function flee(fight: Fight, actor: Creature): void {
  if (!runAway(fight, actor, true)) dodgeOrDefend(fight, actor);
}
