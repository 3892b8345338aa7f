/** Doing one activity: finding its targets, casting it, and running its steps on each. */
import { isSlotPool } from "../../sheet/spellcasting.ts";
import { type Area, areaAround } from "../../ground/shapes.ts";
import type { Cost } from "../../sheet/power_terms.ts";
import { attack } from "../mechanics/attack.ts";
import { settle } from "../mechanics/displacement.ts";
import { endEffectsBy, endEffectsOn } from "../mechanics/effects.ts";
import { drawOn, noteSpell } from "../mechanics/pools.ts";
import { isWardedAgainst } from "../mechanics/protection.ts";
import { findCandidates, isCandidate } from "../mechanics/reach.ts";
import { rollAmount } from "../mechanics/rolls.ts";
import { fireWatchers } from "../mechanics/triggers.ts";
import type { Activity, Aimed, Creature, Fight, Frame, PowerRule } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { fillArea } from "./areas.ts";
import { NO_MARK, startDecision } from "./choose.ts";
import { bestAim, isPlaced } from "./targets.ts";
import { bestWay } from "./variants.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";

const {
  ENDS_ON_CASTING,
  ENDS_WITH_CONCENTRATION,
  ENEMY,
  ETHEREAL,
  ON,
  SELF,
  UNCONSCIOUS,
} = bits;
const { IS_BY_HAND, UP } = layout;

const ON_ENEMY_CASTS = ON["enemy casts"];
/** The share of a dart's mean damage that its caster counts on. */
const LOW_ROLL = 0.85;

/** Runs an activity on targets of its own choosing, as a trigger with a target does. It does not move for them. */
export function runAimedTrigger(fight: Fight, frame: Frame, activity: Activity): void {
  const { actor } = frame;
  const { aim } = activity;
  const { isMoving } = fight;
  if (actor.hasRareSwitch(ETHEREAL) && aim.group !== SELF) return;
  fight.isMoving = true;
  startDecision(fight, actor);
  // What bursts around its bearer does so whoever is there.
  const aimed = aim.shape === "around" && isPlaced(actor, aim)
    ? { target: actor, value: 0, area: areaAround(actor, aim.size), from: null }
    : bestAim(fight, actor, activity, NO_MARK);
  if (aimed !== null && (aimed.area !== null || !isPlaced(actor, aim))) {
    runOn(fight, frame, activity, gatherTargets(fight, frame, activity, aimed));
  }
  fight.isMoving = isMoving;
  fight.reconsider();
}

export function markOf(fight: Fight, creature: Creature): number {
  fight.serial++;
  creature.markedAt = fight.serial;
  return fight.serial;
}

/** For one who is in range. Gives the frame that it ran in, to be read at once. */
export function perform(
  fight: Fight,
  actor: Creature,
  chosen: PowerRule,
  aimed: Aimed,
  cost: Cost,
): Frame {
  const { target } = aimed;
  const power = chosen.variants === null ? chosen : bestWay(fight, actor, chosen, target);
  const frame = fight.enter(actor, target, power.origin);
  frame.area = null;
  fight.lastAct = fight.round;
  if (fight.canGoOn(actor)) {
    const count = power.isAtOnce
      ? aimDarts(fight, frame, power, target)
      : power.aim.isSingle
      ? 1
      : gatherTargets(fight, frame, power, aimed);
    if (fight.isWatched) {
      fight.powersTaken[actor.index]?.add(chosen.origin.name).add(power.origin.name);
      if (fight.log !== null) tell(fight, frame, power, count, cost);
    }
    const goesThrough = power.isMundane || cast(fight, frame, power, cost);
    if (goesThrough && power.isAtOnce) landDarts(fight, frame, power);
    else if (goesThrough) {
      if (power.aim.isSingle) runOnOne(fight, frame, power, target);
      else runOn(fight, frame, power, count);
      if (power.times > 1) repeat(fight, frame, power, aimed, count);
    }
  }
  fight.depth--;
  if (fight.falling.length > 0 && fight.depth === 0) settle(fight);
  fight.reconsider();
  return frame;
}

/** On those whom a game master names, wherever they stand. Its rays or darts go to each in turn. */
export function performOn(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  { targets, area }: { targets: readonly Creature[]; area: Area | null },
  cost: Cost,
): void {
  const frame = fight.enter(actor, targets[0]!, power.origin);
  frame.area = area;
  frame.shields = 0;
  frame.targets.splice(0, Infinity, ...targets);
  tell(fight, frame, power, targets.length, cost);
  const isShared = power.aim.isSingle && power.times > 1;
  const times = power.isMundane || cast(fight, frame, power, cost) ? power.times : 0;
  const { hitPoints } = power.aim;
  const count = hitPoints === null || times === 0
    ? targets.length
    : withinBudget(frame.targets, targets.length, rollAmount(fight, frame, hitPoints));
  for (let time = 0; time < times; time++) {
    if (isShared) frame.targets[0] = targets[time % targets.length]!;
    runOn(fight, frame, power, isShared ? 1 : count);
  }
  fight.depth--;
}

/** Fills the frame's targets, one for each dart. An enemy gets as many as are likely to fell it. */
function aimDarts(fight: Fight, frame: Frame, power: PowerRule, first: Creature): number {
  const { actor, targets } = frame;
  const isByHand = (actor.habits & IS_BY_HAND) !== 0;
  const mark = isByHand ? NO_MARK : markOf(fight, first);
  let target = first;
  let expected = 0;
  for (let dart = 0; dart < power.times; dart++) {
    const isEnough = isByHand ? dart > 0 : expected >= target.hitPoints + target.temporary;
    const next = isEnough ? aimFromHere(fight, actor, power, mark) : null;
    if (next !== null) {
      if (!isByHand) next.target.markedAt = mark;
      target = next.target;
      expected = 0;
    }
    targets[dart] = target;
    expected += LOW_ROLL * worthOf(fight, power, actor.stats, target.stats).damage[1]!;
  }
  return power.times;
}

/** They strike together, so whom one fells is not hurt while down by the next. */
function landDarts(fight: Fight, frame: Frame, power: PowerRule): void {
  let felled: Creature | null = null;
  for (let dart = 0; dart < power.times && takeWork(fight, 1); dart++) {
    const target = frame.targets[dart]!;
    if (target === felled) continue;
    const wasUp = target.life === UP;
    frame.target = target;
    frame.isFirstTarget = dart === 0;
    frame.isLastTarget = dart === power.times - 1;
    frame.damageTypes = 0;
    runOnOne(fight, frame, power, target);
    if (wasUp && target.life !== UP) felled = target;
  }
}

/** Rays after the first stay on their target while they can. */
function repeat(fight: Fight, frame: Frame, power: PowerRule, first: Aimed, caught: number): void {
  const { actor } = frame;
  let aimed: Aimed | null = first;
  let count = caught;
  for (let time = 1; time < power.times && takeWork(fight, Math.max(1, count)); time++) {
    const isKept: boolean = aimed.target.life === UP && !(actor.habits & IS_BY_HAND) &&
      fight.field.distance(actor, aimed.target) <= power.aim.longRange &&
      (aimed.area !== null || fight.field.hasLine(actor, aimed.target)) &&
      isCandidate(fight, actor, power.aim, aimed.target);
    if (!isKept) aimed = aimFromHere(fight, actor, power, NO_MARK);
    if (aimed === null || !fight.canGoOn(actor)) return;
    count = gatherTargets(fight, frame, power, aimed);
    runOn(fight, frame, power, count);
  }
}

/** Nobody moves in the middle of one power. */
function aimFromHere(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mark: number,
): Aimed | null {
  const { isMoving } = fight;
  fight.isMoving = true;
  fight.reconsider();
  const aimed = bestAim(fight, actor, activity, mark);
  fight.isMoving = isMoving;
  fight.reconsider();
  return aimed !== null && aimed.area === null && isPlaced(actor, activity.aim) ? null : aimed;
}

/** Takes from the turn's budget of triggers, so that nested powers stay bounded. Says whether it was enough. */
function takeWork(fight: Fight, amount: number): boolean {
  const left = fight.triggersLeft - amount;
  fight.triggersLeft = Math.max(0, left);
  return left >= 0;
}

/** Starts a spell or a concentration, and says whether it goes through. */
function cast(fight: Fight, frame: Frame, { pool, spends }: PowerRule, cost: Cost): boolean {
  const { actor, origin } = frame;
  if (origin.concentration) endEffectsBy(fight, actor, ENDS_WITH_CONCENTRATION);
  if (origin.spell < 0) return true;
  noteSpell(fight, actor, origin, cost === "bonus");
  if (actor.enemies.watched & 1 << ON_ENEMY_CASTS && !origin.isSubtle) {
    fireWatchers(fight, ON_ENEMY_CASTS, actor.enemies, actor, frame);
  }
  endEffectsOn(fight, actor, ENDS_ON_CASTING);
  const isCountered = frame.isAverted;
  frame.isSettled = false;
  if (!isCountered) return true;
  fight.log?.add({ type: "fizzle", actor: actor.name, action: origin.name });
  if (frame.isRefunded && pool !== null && isSlotPool(pool.name)) {
    drawOn(fight, actor, pool, -spends);
  }
  return false;
}

/** Fills the frame's targets, and counts them. */
function gatherTargets(fight: Fight, frame: Frame, activity: Activity, aimed: Aimed): number {
  const { aim } = activity;
  const { actor, targets } = frame;
  frame.area = aimed.area;
  frame.shields = aim.shields;
  targets[0] = aimed.target;
  let count = aimed.area === null ? 1 : fillArea(fight, actor, activity, aimed, targets);
  if (aim.count > 1) {
    const mark = markOf(fight, aimed.target);
    for (; count < aim.count; count++) {
      const next = aimFromHere(fight, actor, activity, mark)?.target ??
        anotherPatient(fight, actor, activity, mark);
      if (!next) break;
      next.markedAt = mark;
      targets[count] = next;
    }
  }
  return aim.hitPoints === null
    ? count
    : withinBudget(targets, count, rollAmount(fight, frame, aim.hitPoints));
}

/** Healing that is paid for already goes also to those whose wounds alone would not be worth it. */
function anotherPatient(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  mark: number,
): Creature | undefined {
  const { aim, steps: [step] } = activity;
  if (step?.type !== "heal" || actor.habits & IS_BY_HAND) return undefined;
  return fight.candidates.slice(0, findCandidates(fight, actor, aim, mark)).find((it) =>
    it.life === UP && it.hitPoints < it.maximum &&
    (it === actor || fight.field.isWithin(actor, it, aim.range))
  );
}

/** Keeps the weakest whose hit points add up to no more than `budget`. */
function withinBudget(targets: Creature[], count: number, budget: number): number {
  const awake = targets.slice(0, count).filter(({ conditions }) => !(conditions & UNCONSCIOUS))
    .sort((a, b) => a.hitPoints - b.hitPoints);
  let kept = 0;
  let left = budget;
  for (const target of awake) {
    left -= target.hitPoints;
    if (left >= 0) targets[kept++] = target;
  }
  return kept;
}

function runOn(fight: Fight, frame: Frame, activity: Activity, count: number): void {
  if (count > 1 && fight.depth > 1) takeWork(fight, count - 1);
  fight.serial++;
  frame.sharedRoll = count > 1 && activity.attack === 0 ? fight.serial : 0;
  for (let at = 0; at < count; at++) {
    frame.target = frame.targets[at]!;
    frame.isFirstTarget = at === 0;
    frame.isLastTarget = at === count - 1;
    // What the last target took is not at hand for this one.
    frame.damageTypes = 0;
    runOnOne(fight, frame, activity, frame.target);
  }
}

function runOnOne(fight: Fight, frame: Frame, activity: Activity, target: Creature): void {
  if (
    target !== frame.actor && activity.aim.group === ENEMY &&
    isWardedAgainst(fight, target, frame.origin)
  ) {
    fight.log?.add({ type: "unaffected", name: target.name, cause: frame.origin.name });
  } else if (activity.strike !== null) attack(fight, frame, activity.strike);
  else activity.run(fight, frame);
}

function tell(
  fight: Fight,
  { actor, target, targets }: Frame,
  power: PowerRule,
  count: number,
  cost: Cost,
): void {
  const { name, isNamed, spell, item } = power.origin;
  const isToldByItsAttack = power.attack !== 0 && spell < 0 && cost !== "bonus" &&
    cost !== "legendary" && cost !== "lair";
  if (isToldByItsAttack || (!isNamed && power.isOnlyHealing)) return;
  const isAllOwn = power.steps.length > 0 && power.steps.every(({ toSelf }) => toSelf);
  const isPlain = power.aim.group === SELF || power.attack !== 0 || isAllOwn;
  const aimedAt = count === 1 && power.aim.isSingle ? [target] : new Set(targets.slice(0, count));
  fight.log!.add({
    type: "use",
    actor: actor.name,
    action: name,
    cost,
    ...spell >= 0 && { spell },
    ...item !== null && { item },
    targets: isPlain ? [] : Array.from(aimedAt, ({ name }) => name),
  });
}
