/** Taking a power: paying for it, finding its targets, and running its steps on each. */
import type { Cost } from "../../sheet/power_terms.ts";
import { endBorne, endCaused, isWardedAgainst } from "../mechanics/effects.ts";
import { canReact, drawOn, noteSpell, pay, spend } from "../mechanics/pools.ts";
import { fillArea, isCandidate, isLegal, mustRunPast } from "../mechanics/reach.ts";
import { fireWatchers } from "../mechanics/triggers.ts";
import * as bits from "../state/bits.ts";
import { enter } from "../state/frames.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Deed, Fight, Frame, PartRule, PowerRule } from "../state/model.ts";
import { chooseAmong, isAvailable, NO_MARK, reconsider } from "./choose.ts";
import { askForOption, askForTarget, describeOption, legalTargets } from "./hand.ts";
import { aimWell, valueOn } from "./targets.ts";

const { BACK, BOUNDS, DID_BONUS_SPELL, DID_PASS, REACTIONS, UP } = layout;
const {
  ENDS_ON_CASTING,
  ENDS_WITH_CONCENTRATION,
  INVISIBLE,
  IS_MELEE,
  ON,
  ONE_ATTACK,
  UNCONSCIOUS,
} = bits;

const ON_ENEMY_CASTS = ON["enemy casts"];

/** Takes a power that was just chosen, or, with `target` unset, asks for its targets. */
export function usePower(fight: Fight, actor: Creature, power: PowerRule): void {
  pay(fight, actor, actor, power);
  if (power.lifetime !== null) drawOn(fight, actor, power.lifetime, 1);
  if (power.routine === null) {
    perform(fight, actor, power, power.target, power.costName);
    return;
  }
  if (fight.log !== null && (power.costName !== "action" || power.pool !== null)) {
    const { name: action } = power.origin;
    if (power.origin.isNamed) {
      fight.log.add({ type: "use", actor: actor.name, action, cost: power.costName, targets: [] });
    }
  }
  followRoutine(fight, actor, power.routine);
  if (power.quickens) fight.deeds |= DID_BONUS_SPELL;
}

/** Takes the best of `options` as part of something else, on `target` if that is worthwhile. */
export function useOneOf(
  fight: Fight,
  actor: Creature,
  options: readonly PowerRule[],
  target: Creature | null,
  isBound: boolean,
): boolean {
  const kept = target && bestOn(fight, actor, options, target);
  if (!kept && isBound) return false;
  const power = kept ?? pick(fight, actor, options, NO_MARK);
  if (power === null) return false;
  takePart(fight, actor, power, kept ? target : power.target);
  return true;
}

/** Runs a deed on targets of its own choosing, as a trigger with a target does. */
export function strikeOut(fight: Fight, frame: Frame, deed: Deed): void {
  reconsider(fight, frame.actor);
  const first = aimWell(fight, frame.actor, deed, NO_MARK);
  if (first !== null) runOn(fight, frame, deed, gatherTargets(fight, frame, deed, first));
}

function followRoutine(fight: Fight, actor: Creature, routine: readonly PartRule[]): void {
  const { kind: { isSmart }, team: { style } } = actor;
  // Attacks stay on one target, unless they are meant to be spread.
  const keepsTarget = isSmart && style !== "gentle" && fight.byHand !== actor;
  let last: Creature | null = null;
  let didHit = false;
  for (let at = 0; at < routine.length; at++) {
    const { options, times, target: bond, afterHit } = routine[at]!;
    if (afterHit && !didHit) continue;
    didHit = false;
    for (let made = 0; made < times && actor.canGoOn; made++) {
      let target: Creature | null = last;
      let power: PowerRule | null = null;
      if (
        last !== null && (bond === "same" || (keepsTarget && bond === null && options.length === 1))
      ) {
        power = bestOn(fight, actor, options, last);
      }
      if (power === null && (bond !== "same" || (at === 0 && made === 0))) {
        power = pick(
          fight,
          actor,
          options,
          bond === "other" && last ? markOf(fight, last) : NO_MARK,
        );
        target = power && power.target;
      }
      if (power === null) break;
      didHit = takePart(fight, actor, power, target);
      if (power.attack === 0) continue;
      last = fight.frames[fight.depth + 1]!.targets[0]!;
      if (actor.hasSwitch(ONE_ATTACK)) return;
    }
  }
}

function markOf(fight: Fight, creature: Creature): number {
  fight.serial++;
  creature.markedAt = fight.serial;
  return fight.serial;
}

/** The first of `options` that can be aimed at `target` and does it any harm. */
function bestOn(
  fight: Fight,
  actor: Creature,
  options: readonly PowerRule[],
  target: Creature,
): PowerRule | null {
  for (let at = 0; at < options.length; at++) {
    const power = options[at]!;
    if (!isAvailable(fight, actor, power, true) || !isCandidate(fight, actor, power.aim, target)) {
      continue;
    }
    const worth = power.worths[target.kind.number];
    if (worth !== undefined && worth.damage[1]! > 0 && target.life === UP) return power;
    if (!actor.kind.isSmart || valueOn(fight, actor, power, target) > 0) return power;
  }
  return null;
}

function pick(
  fight: Fight,
  actor: Creature,
  options: readonly PowerRule[],
  mark: number,
): PowerRule | null {
  if (fight.byHand !== actor || !fight.isAsking) {
    return chooseAmong(fight, actor, options, true, mark);
  }
  const legal = options.filter((power) =>
    isAvailable(fight, actor, power, true) && legalTargets(fight, actor, power, mark).length > 0
  );
  const place = legal.length < 2
    ? 0
    : askForOption(fight, actor, legal.map((power) => describeOption(fight, actor, power)));
  const power = legal[place ?? 0] ?? null;
  if (power) power.target = askForTarget(fight, actor, power, mark);
  return power;
}

function takePart(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  target: Creature | null,
): boolean {
  if (power.pool !== null) drawOn(fight, actor, power.pool, power.spends);
  return perform(fight, actor, power, target, "none");
}

/** Says whether an attack of it hit. */
function perform(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  chosen: Creature | null,
  cost: Cost,
): boolean {
  const target = chosen ?? aimWell(fight, actor, power, NO_MARK);
  if (target === null) return false;
  if (target.part === BACK && mustRunPast(fight, actor, target, power.aim)) runPast(fight, actor);
  const frame = enter(fight, actor, target, power.origin);
  frame.targets[0] = target;
  if (actor.canGoOn) {
    const count = power.aim.isSingle ? 1 : gatherTargets(fight, frame, power, target);
    if (fight.log !== null) tell(fight, frame, power, count, cost);
    if (power.isMundane || cast(fight, frame, cost)) {
      if (power.aim.isSingle) runOnOne(fight, frame, power, target);
      else runOn(fight, frame, power, count);
      if (power.times > 1) repeat(fight, frame, power, target, count);
    }
  }
  fight.depth--;
  fight.serial++;
  fight.decision = fight.serial;
  return frame.didHit;
}

/** Rays and darts after the first stay on their target while they can. */
function repeat(fight: Fight, frame: Frame, power: PowerRule, first: Creature, work: number): void {
  const { actor } = frame;
  let target: Creature | null = first;
  let count = work;
  for (let time = 1; time < power.times && takeWork(fight, Math.max(1, count)); time++) {
    const isKept: boolean = target.life === UP && fight.byHand !== actor &&
      isCandidate(fight, actor, power.aim, target);
    if (!isKept) target = aimWell(fight, actor, power, NO_MARK);
    if (target === null || !actor.canGoOn) return;
    count = gatherTargets(fight, frame, power, target);
    runOn(fight, frame, power, count);
  }
}

/** Counts work against the turn's bound, so that it cannot multiply. Says whether there was room. */
function takeWork(fight: Fight, amount: number): boolean {
  const left = fight.triggersLeft - amount;
  fight.triggersLeft = Math.max(0, left);
  return left >= 0;
}

/** Starts a spell or a concentration, and says whether it goes through. */
function cast(fight: Fight, frame: Frame, cost: Cost): boolean {
  const { actor, origin } = frame;
  if (origin.concentration) endCaused(fight, actor, ENDS_WITH_CONCENTRATION);
  if (origin.spell < 0) return true;
  noteSpell(fight, actor, origin.spell, cost === "bonus");
  if (actor.enemies.watched & 1 << ON_ENEMY_CASTS && !(actor.conditions & INVISIBLE)) {
    fireWatchers(fight, ON_ENEMY_CASTS, actor.enemies, actor, frame);
  }
  endBorne(fight, actor, ENDS_ON_CASTING);
  const isCountered = frame.isAverted;
  frame.isSettled = false;
  if (isCountered) fight.log?.add({ type: "fizzle", actor: actor.name, action: origin.name });
  return !isCountered;
}

/** Fills the frame's targets, starting with `first`, and counts them. */
function gatherTargets(fight: Fight, frame: Frame, deed: Deed, first: Creature): number {
  const { aim } = deed;
  const { actor, targets } = frame;
  targets[0] = first;
  if (aim.isSingle) return 1;
  const mark = markOf(fight, first);
  let count = aim.capacity > 0 ? fillArea(fight, frame, aim, mark, 1) : 1;
  while (count < aim.count && aim.capacity === 0) {
    const next = aimWell(fight, actor, deed, mark);
    if (next === null) break;
    next.markedAt = mark;
    targets[count++] = next;
  }
  return aim.hitPoints === null
    ? count
    : withinBudget(targets, count, fight.chance.roll(aim.hitPoints));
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

function runOn(fight: Fight, frame: Frame, deed: Deed, count: number): void {
  if (count > 1 && fight.depth > 1) takeWork(fight, count - 1);
  fight.serial++;
  frame.sharedRoll = count > 1 && deed.attack === 0 ? fight.serial : 0;
  for (let at = 0; at < count; at++) {
    frame.target = frame.targets[at]!;
    frame.isFirstTarget = at === 0;
    runOnOne(fight, frame, deed, frame.target);
  }
}

function runOnOne(fight: Fight, frame: Frame, deed: Deed, target: Creature): void {
  const { team } = frame.actor;
  const isFoe = target.team !== team;
  if (isFoe) team.focus = target.index;
  if (isFoe && isWardedAgainst(fight, target, frame.origin)) {
    fight.log?.add({ type: "unaffected", name: target.name, cause: frame.origin.name });
  } else deed.run(fight, frame);
}

/** Someone in the front rank gets an opportunity attack, once a turn. */
function runPast(fight: Fight, runner: Creature): void {
  if (fight.deeds & DID_PASS) return;
  fight.deeds |= DID_PASS;
  const { enemies } = runner;
  const guard = enemies.line[fight.chance.below(enemies.frontEnd)]!;
  const power = guard.kind.weaponAttacks.find((attack) =>
    attack.attack & IS_MELEE && isAvailable(fight, guard, attack, true) &&
    isLegal(fight, guard, runner, attack.aim)
  );
  if (!power || !canReact(fight, guard) || fight.depth >= BOUNDS.depth) return;
  spend(fight, guard, REACTIONS);
  fight.log?.add({
    type: "use",
    actor: guard.name,
    action: "an opportunity attack",
    cost: "reaction",
    targets: [runner.name],
  });
  power.run(fight, enter(fight, guard, runner, power.origin));
  fight.depth--;
}

function tell(
  fight: Fight,
  { actor, targets }: Frame,
  power: PowerRule,
  count: number,
  cost: Cost,
): void {
  const { name, isNamed, spell } = power.origin;
  const isToldByItsAttack = power.attack !== 0 && spell < 0 && cost !== "bonus" &&
    cost !== "legendary";
  if (isToldByItsAttack || (!isNamed && power.isOnlyHealing)) return;
  const isPlain = power.aim.group === "self" || power.attack !== 0;
  fight.log!.add({
    type: "use",
    actor: actor.name,
    action: name,
    cost,
    ...spell >= 0 && { spell },
    targets: isPlain ? [] : targets.slice(0, count).map((target) => target.name),
  });
}
