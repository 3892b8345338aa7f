/** Fires the triggers that a moment sets off. They were sorted by moment when they were compiled. */
import { isSlotPool } from "../../sheet/spellcasting.ts";
import { ABSENT } from "../../ground/crowd.ts";
import type { BattleTeam, Creature, Fight, Frame, TriggerRule } from "../state/model.ts";
import { endEffectsOn } from "./effects.ts";
import { canAfford, canReact, leftIn, noteSpell, pay } from "./pools.ts";
import { bearerOf, isInForce, nextEffect, ruleOf, sourceOf } from "./records.ts";
import { canSee } from "./seeing.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const { ENDS_ON_CASTING, IS_CRITICAL, ON } = bits;
const {
  ABLE,
  ANY_DISTANCE,
  BONUS_ACTIONS,
  BOUNDS,
  CHARGES,
  IS_CASUAL,
  REACTIONS,
  UP,
} = layout;

/** Moments before this are about the bearer alone. */
const FIRST_WITH_ANOTHER = ON["enemy's turn start"];
const [ON_ENEMY_CASTS, ON_ALLY_ATTACKED] = [ON["enemy casts"], ON["ally attacked"]];
const [ON_HIT, ON_DEATH, ON_WAS_HIT] = [ON.hit, ON.death, ON["was hit"]];

/** For a moment that is about its bearer alone, when nothing is at hand. */
export function fireOwn(fight: Fight, moment: number, bearer: Creature): void {
  fire(fight, moment, bearer, bearer, fight.nothing);
}

/** Offers a moment to those of `team` who watch for it. */
export function fireWatchers(
  fight: Fight,
  moment: number,
  team: BattleTeam,
  other: Creature,
  cause: Frame,
): void {
  const all = team.watchers[moment]!;
  const watchers = all.length > BOUNDS.neighbours ? nearestOf(fight, team, other) : all;
  for (let at = 0; at < watchers.length && !cause.isSettled; at++) {
    const watcher = watchers[at]!;
    if (watcher.part !== ABLE || watcher.team !== team || !watcher.listensFor(moment)) continue;
    if (moment === ON_ALLY_ATTACKED && watcher === cause.target) continue;
    // A spell is answered only by one who sees it cast.
    if (moment !== ON_ENEMY_CASTS || canSee(fight, watcher, other)) {
      fire(fight, moment, watcher, other, cause);
    }
  }
}

/** Whether one of its enemies could answer a spell of `caster` just now. */
export function isOpenToACounter(fight: Fight, caster: Creature): boolean {
  const { enemies } = caster;
  return enemies.watchers[ON_ENEMY_CASTS]!.some((it) =>
    it.part === ABLE && it.team === enemies && it.listensFor(ON_ENEMY_CASTS) &&
    canReact(fight, it) && canSee(fight, it, caster)
  );
}

function nearestOf({ field, players }: Fight, team: BattleTeam, other: Creature): Creature[] {
  const side = team === players ? 0 : 1;
  const found: Creature[] = [];
  found.length = field.nearest(other, side, ANY_DISTANCE, BOUNDS.neighbours, found);
  return found;
}

/** Fires the triggers that a zone has for one who is in it. It may have ended meanwhile. */
export function fireEffectAt(fight: Fight, moment: number, record: number, other: Creature): void {
  if (fight.records[record + CHARGES] === 0 || fight.isOver || other.presence === ABSENT) return;
  const triggers = ruleOf(fight, record).features.triggers[moment]!;
  fireFirst(fight, triggers, moment, bearerOf(fight, record), other, fight.nothing, record);
}

/** Fires the triggers that one effect has for a moment about its bearer. */
export function fireEffect(fight: Fight, moment: number, record: number): void {
  const triggers = ruleOf(fight, record).features.triggers[moment]!;
  if (triggers.length === 0) return;
  const bearer = bearerOf(fight, record);
  fireFirst(fight, triggers, moment, bearer, bearer, fight.nothing, record);
}

/** `cause` has what is at hand. A hot path asks `listensFor` first, which saves the call. */
export function fire(
  fight: Fight,
  moment: number,
  bearer: Creature,
  other: Creature,
  cause: Frame,
): void {
  const { stats } = bearer;
  // Effects come first, so that their damage joins a hit before a trait's save ends that.
  const first = bearer.effectMoments & 1 << moment ? bearer.firstEffect : 0;
  for (let record = first; record; record = nextEffect(fight, record)) {
    const triggers = ruleOf(fight, record).features.triggers[moment]!;
    if (triggers.length === 0 || !isInForce(fight, record)) continue;
    fireFirst(fight, triggers, moment, bearer, other, cause, record);
  }
  const isAble = bearer.life === UP || moment === ON_DEATH || moment === ON_WAS_HIT;
  if (isAble && stats.features.moments & 1 << moment) {
    fireFirst(fight, stats.features.triggers[moment]!, moment, bearer, other, cause, 0);
  }
}

/** Of each trait's triggers, fires the first that can. */
function fireFirst(
  fight: Fight,
  triggers: readonly TriggerRule[],
  moment: number,
  bearer: Creature,
  other: Creature,
  cause: Frame,
  record: number,
): void {
  const owner = record ? sourceOf(fight, record) : bearer;
  let fired: string | null = null;
  for (let at = 0; at < triggers.length && !cause.isSettled; at++) {
    const trigger = triggers[at]!;
    const { pool, check } = trigger;
    if (pool !== null && leftIn(fight, owner, pool) < trigger.spends) continue;
    at += trigger.higherLevels;
    if (
      pool !== null && trigger.addsToHit && keepsSlot(bearer, other, cause) &&
      isSlotPool(pool.name) && !fight.realDice?.isReal(bearer)
    ) {
      continue;
    }
    if (trigger.cost >= 0 && !canAfford(fight, bearer, trigger)) continue;
    if (fired !== null && trigger.origin.name === fired) continue;
    const subject = moment < FIRST_WITH_ANOTHER ? owner : other;
    if (check !== null && !check(fight, bearer, subject, cause)) continue;
    if (trigger.squares > 0 && !isWithin(fight, trigger.squares, bearer, other)) continue;
    if (fight.depth >= BOUNDS.depth || fight.triggersLeft === 0) return;
    fight.triggersLeft--;
    fired = trigger.origin.name;
    const chosen = fight.realDice
      ? fight.realDice.choose(bearer, trigger, triggers, cause)
      : trigger;
    if (chosen !== null) runTrigger(fight, chosen, moment, bearer, other, cause, record);
  }
}

function runTrigger(
  fight: Fight,
  trigger: TriggerRule,
  moment: number,
  bearer: Creature,
  other: Creature,
  cause: Frame,
  record: number,
): void {
  const { origin, cost, isAimed } = trigger;
  const owner = record ? sourceOf(fight, record) : bearer;
  pay(fight, bearer, owner, trigger);
  if (trigger.isCast) {
    noteSpell(fight, bearer, origin, cost === BONUS_ACTIONS);
    endEffectsOn(fight, bearer, ENDS_ON_CASTING);
  }

  // What an effect does to its bearer is its source's doing; what it does to others, the bearer's.
  const isAboutBearer = moment < FIRST_WITH_ANOTHER;
  const isOnBearer = isAboutBearer && !isAimed;
  const frame = fight.enter(isOnBearer ? owner : bearer, isAboutBearer ? bearer : other, origin);
  frame.cause = cause;
  frame.record = record;
  frame.area = null;
  if (moment === ON_HIT && !isAimed) joinHit(frame, cause);
  if (fight.log !== null) tell(fight, trigger, bearer, cause, moment === ON_HIT && record === 0);
  trigger.start(fight, frame);
  if (frame.pending === cause.pending && frame.damageTypes !== 0) leaveHit(frame, cause);
  frame.cause = frame;
  frame.record = 0;
  frame.pending = frame.ownPending;
  fight.depth--;
}

/** The trigger has dealt the hit's damage, which the rest of the hit may ask about. */
function leaveHit(frame: Frame, hit: Frame): void {
  hit.amount = frame.amount;
  hit.damageTypes = frame.damageTypes;
  hit.overkill = frame.overkill;
}

function joinHit(frame: Frame, hit: Frame): void {
  frame.pending = hit.pending;
  frame.circumstances |= hit.circumstances;
  frame.doublings = hit.doublings;
}

function isWithin({ field }: Fight, squares: number, bearer: Creature, other: Creature): boolean {
  return other.presence !== ABSENT && field.distance(bearer, other) <= squares &&
    field.hasLine(bearer, other);
}

/**
 * A trigger that adds to a hit, and takes no action, is named in that hit's event. Any other is
 * logged if it uses something up, or is a trait that fires on a hit.
 */
function tell(
  fight: Fight,
  { origin, cost, pool, addsToHit, activity: { steps: [first] } }: TriggerRule,
  bearer: Creature,
  { pending: { event } }: Frame,
  isTraitOnHit: boolean,
): void {
  if (addsToHit && cost < 0 && event?.type === "attack") {
    event.adds = [...new Set([...event.adds ?? [], origin.name])];
    return;
  }
  const isOwnSave = first?.type === "save" && first.toSelf;
  if (cost < 0 && (pool === null || isOwnSave) && !isTraitOnHit) return;
  fight.log!.add({
    type: "use",
    actor: bearer.name,
    action: origin.name,
    cost: cost === REACTIONS ? "reaction" : cost === BONUS_ACTIONS ? "bonus" : "trait",
    ...origin.spell >= 0 && cost >= 0 && { spell: origin.spell },
    ...origin.item !== null && { item: origin.item },
    targets: [],
  });
}

/** Nobody smites a friend who has been turned, and casual heroes wait for a critical hit. */
function keepsSlot({ team, habits }: Creature, target: Creature, hit: Frame): boolean {
  return target.home === team || ((habits & IS_CASUAL) !== 0 && !(hit.circumstances & IS_CRITICAL));
}
