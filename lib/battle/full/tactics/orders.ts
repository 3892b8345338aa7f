/** What a creature could be told to do with its turn, and doing it. The tactics play the rest of the turn. */
import { disengage } from "../mechanics/movement.ts";
import { surveyOf } from "../mechanics/reach.ts";
import { bearerOf, ruleOf } from "../mechanics/records.ts";
import { ACTION_OR_BONUS, ENEMY } from "../state/bits.ts";
import { ACTIONS, BOUNDS, IS_SMART, UP } from "../state/layout.ts";
import type { Aimed, Choice, Creature, Fight, PowerRule } from "../state/model.ts";
import { bestAction, bestFree, bonusOnAHit, clashes, closeIn } from "./act.ts";
import { worthOf } from "./appraisal.ts";
import { placeAreaOn } from "./areas.ts";
import { chooseAmong, isAvailable, NO_MARK, startDecision } from "./choose.ts";
import { legalTargets } from "./hand.ts";
import { legalPowers, mayDash, mayDisengage, mayHide } from "./hand_turn.ts";
import { dodgeOrDefend, isWaitingInVain, letGo } from "./plain_actions.ts";
import { getReady, runAway, takeHideAction } from "./position.ts";
import { reliefsFor, takeRelief } from "./relief.ts";
import { followRoutine, usePower } from "./routine.ts";
import { aimedAt, bestAim, isPlaced, valueOfReaching } from "./targets.ts";

/** It is plain data, so it holds in every battle that starts from the same state. */
export type Order =
  & {
    name: string;
    /** The index of whom it is aimed at first; `null` leaves that to the tactics. */
    target: number | null;
  }
  & (
    | { type: "power"; power: number }
    | { type: "relief"; effect: number }
    | { type: "plain"; action: keyof typeof PLAIN_ACTIONS }
  );

interface PlainAction {
  isOpen(fight: Fight, actor: Creature): boolean;
  take(fight: Fight, actor: Creature): unknown;
}

/** In a crowd, a power is tried on this many targets, and an area is placed on this many. */
const MOST_TARGETS = 12, MOST_PLACES = 4;

const PLAIN_ACTIONS = {
  "Dodge": { isOpen: (_, actor) => actor.stats.isSmart, take: dodgeOrDefend },
  "Defend": { isOpen: (_, actor) => !actor.stats.isSmart, take: dodgeOrDefend },
  "Dash": {
    isOpen: (fight, actor) => mayDash(fight, actor) && !surveyOf(fight, actor).isEngaged,
    take: closeIn,
  },
  "Dash away": { isOpen: mayDash, take: (fight, actor) => runAway(fight, actor, true) },
  "Disengage": {
    isOpen: mayDisengage,
    take(fight, actor) {
      disengage(fight, actor, ACTIONS);
      runAway(fight, actor);
    },
  },
  "Hide": { isOpen: mayHide, take: (fight, actor) => takeHideAction(fight, actor, ACTIONS) },
  "Stop concentrating": { isOpen: isWaitingInVain, take: letGo },
} satisfies Record<string, PlainAction>;

/** The tactics' own action comes first. Then every action comes once, on its likeliest target, before any comes again. */
export function ordersFor(fight: Fight, actor: Creature): Order[] {
  startDecision(fight, actor);
  const powers = legalPowers(fight, actor);
  const ways = powers.filter((power) => !isMiddleLevel(power, powers)).map((power) =>
    targetsFor(fight, actor, power).map((target) => orderFor(power, target))
  );
  const [firsts, ...others] = Array.from(
    { length: MOST_TARGETS },
    (_, nth) => ways.flatMap((orders) => orders[nth] ?? []),
  );
  return [...ownOrder(fight, actor), ...plainOrdersFor(fight, actor), ...firsts!, ...others.flat()];
}

function orderFor({ origin, number }: PowerRule, target: Order["target"]): Order {
  return { type: "power", name: origin.name, power: number, target };
}

function ownOrder(fight: Fight, actor: Creature): Order[] {
  const choice = bestAction(fight, actor);
  if (choice === null) return [];
  const { power, aimed } = choice;
  return [
    orderFor(power, aimed === null || isPlaced(actor, power.aim) ? null : aimed.target.index),
  ];
}

/** A spell is tried in the lowest and the highest slot that is left. */
function isMiddleLevel({ origin: { name, spell } }: PowerRule, powers: PowerRule[]): boolean {
  const levels = powers.filter(({ origin }) => origin.name === name).map((it) => it.origin.spell);
  return spell > Math.min(...levels) && spell < Math.max(...levels);
}

/** The likeliest first. The tactics' own aim is among them where it is more than one target. */
function targetsFor(fight: Fight, actor: Creature, power: PowerRule): Order["target"][] {
  const parts = power.routine === null ? [power] : strikesOf(fight, actor, power);
  const values = new Map<number, number>();
  for (const part of parts) {
    for (const target of legalTargets(fight, actor, part, NO_MARK)) {
      const value = valueOfReaching(fight, actor, part, target);
      values.set(target.index, Math.max(value, values.get(target.index) ?? value));
    }
  }
  const targets = [...values.keys()].sort((a, b) => values.get(b)! - values.get(a)!);
  if (power.routine !== null) return [...targets.slice(0, MOST_TARGETS - 1), null];
  if (isPlaced(actor, power.aim)) return [null, ...targets.slice(0, MOST_PLACES)];
  return power.aim.count > 1 && targets.length > 0 ? [null, ...targets] : targets;
}

function strikesOf(fight: Fight, actor: Creature, { routine }: PowerRule): PowerRule[] {
  return routine!.flatMap(({ options }) => options).filter((part) =>
    part.aim.group === ENEMY && part.aim.shape === null && isAvailable(fight, actor, part, true)
  );
}

function plainOrdersFor(fight: Fight, actor: Creature): Order[] {
  if (actor.left[ACTIONS] === 0) return [];
  const reliefs = reliefsFor(fight, actor).map((record): Order => {
    const [bearer, { id, origin }] = [bearerOf(fight, record), ruleOf(fight, record)];
    const name = bearer === actor ? `Escape ${origin.name}` : "Rouse";
    return { type: "relief", name, effect: id, target: bearer.index };
  });
  const actions = (Object.keys(PLAIN_ACTIONS) as (keyof typeof PLAIN_ACTIONS)[])
    .filter((action) => PLAIN_ACTIONS[action].isOpen(fight, actor))
    .map((action): Order => ({ type: "plain", name: action, action, target: null }));
  return [...reliefs, ...actions];
}

/** Says whether it could. The dice of the turn's start may have ruled the order out. */
export function obey(fight: Fight, actor: Creature, order: Order): boolean {
  startDecision(fight, actor);
  const target = order.target === null ? null : fight.creatures[order.target]!;
  switch (order.type) {
    case "power": {
      // It may have lost a shape as its turn started.
      const power = actor.stats.powers[order.power];
      return power?.origin.name === order.name && obeyWith(fight, actor, power, target);
    }
    case "relief": {
      const record = reliefsFor(fight, actor).find((it) =>
        bearerOf(fight, it) === target && ruleOf(fight, it).id === order.effect
      );
      return record !== undefined && takeRelief(fight, actor, record);
    }
    case "plain": {
      const { isOpen, take } = PLAIN_ACTIONS[order.action];
      return isOpen(fight, actor) && take(fight, actor) !== false;
    }
  }
}

function obeyWith(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  target: Creature | null,
): boolean {
  if (!isAvailable(fight, actor, power, false)) return false;
  const wasUp = target?.life === UP;
  if (power.costName === "action") leadUpTo(fight, actor, power);
  // What came first has done the order's work.
  if (!fight.canGoOn(actor) || (wasUp && target.life !== UP)) return true;
  startDecision(fight, actor);
  if (power.routine !== null) return followRoutine(fight, actor, power, target, target !== null);
  const aimed = aimFor(fight, actor, power, target);
  return aimed !== null && usePower(fight, actor, { power, aimed, value: 1 });
}

function aimFor(
  fight: Fight,
  actor: Creature,
  power: PowerRule,
  target: Creature | null,
): Aimed | null {
  if (target === null) return bestAim(fight, actor, power, NO_MARK);
  if (!legalTargets(fight, actor, power, NO_MARK).includes(target)) return null;
  return isPlaced(actor, power.aim) ? placeAreaOn(fight, actor, power, target) : aimedAt(target, 1);
}

/** Takes what the tactics would take before an action, such as a rage, unless it stands in the way of this one. */
function leadUpTo(fight: Fight, actor: Creature, action: PowerRule): void {
  if (actor.habits & IS_SMART) getReady(fight, actor);
  for (let taken = 0; taken < BOUNDS.actionsATurn && fight.canGoOn(actor); taken++) {
    startDecision(fight, actor);
    const first = bestFree(fight, actor) ??
      chooseAmong(fight, actor, actor.plan.bonus, false, NO_MARK);
    if (first === null || isInTheWay(fight, actor, first, action)) return;
    if (!usePower(fight, actor, first)) return;
  }
}

function isInTheWay(fight: Fight, actor: Creature, first: Choice, action: PowerRule): boolean {
  const { power, value } = first;
  const { effect, ownEffect } = worthOf(fight, power, actor.stats, actor.stats);
  if (effect?.shape || ownEffect?.shape || clashes(power, action)) return true;
  return power.costName === "bonus" &&
    (actor.hasSwitch(ACTION_OR_BONUS) || value < bonusOnAHit(fight, actor));
}
