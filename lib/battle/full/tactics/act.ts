/** What a creature does with its turn, and with its legendary actions. */
import type { Option } from "../../sheet/rule_set.ts";
import { addEffect, endEffect } from "../mechanics/effects.ts";
import { spend } from "../mechanics/pools.ts";
import { bearerOf, nextBorne, ruleOf } from "../mechanics/records.ts";
import { rollCheck } from "../mechanics/rolls.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Creature, Fight, PowerRule } from "../state/model.ts";
import { benefitOf } from "./appraisal.ts";
import { chooseAmong, isAvailable, NO_MARK, reconsider } from "./choose.ts";
import { askForOption, describeOption, legalTargets } from "./hand.ts";
import { chanceToReach } from "./likelihood.ts";
import { useOneOf, usePower } from "./perform.ts";

const { ACTIONS, BONUS_ACTIONS, BOUNDS, LEGENDARY_ACTIONS } = layout;
const {
  ACTION_OR_BONUS,
  ENDS_ON_ESCAPE,
  ENDS_ON_SHAKING,
  EXTRA_ATTACK,
  IMMOBILE,
  LOSES_TURN,
  ONE_ATTACK,
} = bits;

/** Ending a harm by an action: the record to end, or 0, and what that is worth. */
const relief = { record: 0, value: 0 };

export function act(fight: Fight, actor: Creature, hasDefended: boolean): void {
  if (actor.hasSwitch(LOSES_TURN)) return;
  if (fight.chooser !== null && actByHand(fight, actor)) return;
  const { kind } = actor;
  if (kind.isCautious && !hasDefended && actor.isAtHalfOrLess) {
    return standGuard(fight, actor);
  }

  let mayWantBonus = true;
  for (let taken = 0; taken < BOUNDS.actionsATurn && actor.canGoOn; taken++) {
    reconsider(fight, actor);
    const { action: actions, bonus, free } = fight.plan;
    const extra = free.length > 0 ? chooseAmong(fight, actor, free, false) : null;
    const quick: PowerRule | null =
      extra === null && mayWantBonus && bonus.length > 0 && actor.left[BONUS_ACTIONS]! > 0
        ? chooseAmong(fight, actor, bonus, false)
        : null;
    if (extra !== null) usePower(fight, actor, extra);
    else if (quick !== null && (actor.left[ACTIONS] === 0 || goesFirst(fight, actor, quick))) {
      usePower(fight, actor, quick);
    } else if (actor.left[ACTIONS] === 0) break;
    else {
      takeAction(fight, actor, chooseAmong(fight, actor, actions, false));
      mayWantBonus = quick !== null || kind.hasLateBonus;
    }
    const isBonusLeft = mayWantBonus && kind.byCost.bonus.length > 0 &&
      actor.left[BONUS_ACTIONS]! > 0;
    if (actor.left[ACTIONS] === 0 && !isBonusLeft && kind.byCost.free.length === 0) break;
  }
  attackOnceMore(fight, actor);
}

/** At the end of another's turn. */
export function actAsALegend(fight: Fight, legend: Creature): void {
  if (
    legend.left[LEGENDARY_ACTIONS] === 0 || legend.isSurprised || !legend.canGoOn
  ) return;
  reconsider(fight, legend);
  const power = chooseAmong(fight, legend, fight.plan.legendary, false);
  if (power !== null) usePower(fight, legend, power);
}

/** A bonus action comes first, unless it would rule out an action that is worth more. */
function goesFirst(fight: Fight, actor: Creature, quick: PowerRule): boolean {
  const isSpell = quick.origin.spell >= 0 || quick.quickens;
  const isEitherOr = actor.hasSwitch(ACTION_OR_BONUS);
  if (!isSpell && !isEitherOr && !quick.origin.concentration) return true;
  const action = chooseAmong(fight, actor, fight.plan.action, false);
  if (action === null || isEitherOr) return quick.value > (action?.value ?? 0);
  const isClash = (isSpell && action.origin.spell > 0) ||
    (quick.origin.concentration && action.origin.concentration);
  return !isClash || quick.value + actor.kind.everyRound > action.value;
}

function takeAction(fight: Fight, actor: Creature, power: PowerRule | null): void {
  const { isSmart, everyRound } = actor.kind;
  if (findRelief(fight, actor) && relief.value > (power ? isSmart ? power.value : everyRound : 0)) {
    takeRelief(fight, actor, relief.record);
  } else if (power !== null) usePower(fight, actor, power);
  else standGuard(fight, actor);
}

function attackOnceMore(fight: Fight, actor: Creature): void {
  if (!actor.hasSwitch(EXTRA_ATTACK) || actor.hasSwitch(ONE_ATTACK) || !actor.canGoOn) {
    return;
  }
  reconsider(fight, actor);
  useOneOf(fight, actor, actor.kind.weaponAttacks, null, false);
}

/** With nothing better to do, the smart dodge and the rest defend, as in the classic rules. */
function standGuard(fight: Fight, actor: Creature): void {
  spend(fight, actor, ACTIONS);
  const { isSmart } = actor.kind;
  if (!isSmart) fight.log?.add({ type: "defend", actor: actor.name });
  addEffect(fight, isSmart ? fight.basics.dodging : fight.basics.defending, actor, actor);
}

/** Looks for a hold to escape or a friend to rouse, and leaves the best in `relief`. */
function findRelief(fight: Fight, actor: Creature): boolean {
  const { team, kind } = actor;
  const canEscape = (actor.endings & ENDS_ON_ESCAPE) !== 0;
  if (!canEscape && (!kind.isSmart || team.shakeable === 0)) return false;
  relief.value = 0;
  for (const record of reliefsFor(fight, actor)) {
    const rule = ruleOf(fight, record);
    const bearer = bearerOf(fight, record);
    if (bearer !== actor && !kind.isSmart) continue;
    const dc = bearer === actor ? rule.step.escapeDc! : 0;
    const chance = dc === 0 ? 1 : chanceToReach(dc - kind.escapeBonus, 0);
    const value = -benefitOf(fight, rule, bearer.kind) * chance * Math.min(2, fight.horizon + 0.5);
    if (value > relief.value) Object.assign(relief, { record, value });
  }
  return relief.value > 0;
}

/** The records that `actor` could spend an action on. */
function reliefsFor(fight: Fight, actor: Creature): number[] {
  const { team } = actor;
  const records: number[] = [];
  const collect = (bearer: Creature, ending: number): void => {
    for (let record = bearer.firstBorne; record; record = nextBorne(fight, record)) {
      if (ruleOf(fight, record).endings & ending) records.push(record);
    }
  };
  collect(actor, ENDS_ON_ESCAPE);
  const near = actor.hasSwitch(IMMOBILE) || team.shakeable === 0 ? 0 : Math.min(8, team.backEnd);
  for (let at = 1; at < near; at++) {
    collect(team.line[(actor.place + at) % team.backEnd]!, ENDS_ON_SHAKING);
  }
  return records;
}

function takeRelief(fight: Fight, actor: Creature, record: number): void {
  const { step, origin } = ruleOf(fight, record);
  const bearer = bearerOf(fight, record);
  spend(fight, actor, ACTIONS);
  const dc = bearer === actor ? step.escapeDc! : 0;
  if (dc === 0) {
    const action = `an action against ${origin.name}`;
    fight.log?.add({
      type: "use",
      actor: actor.name,
      action,
      cost: "action",
      targets: bearer === actor ? [] : [bearer.name],
    });
  }
  if (dc === 0 || rollCheck(fight, actor, actor.kind.escapeBonus, dc, `escaping ${origin.name}`)) {
    endEffect(fight, record);
  }
}

/** Says whether the chooser took the turn. */
function actByHand(fight: Fight, actor: Creature): boolean {
  fight.byHand = actor;
  let taken = 0;
  for (; taken < BOUNDS.actionsATurn && actor.canGoOn; taken++) {
    const menu = menuFor(fight, actor);
    if (menu.length === 0) break;
    if (actor.left[ACTIONS] === 0) menu.push({ label: "end the turn", notes: [], take: null });
    const place = askForOption(fight, actor, menu.map(({ label, notes }) => ({ label, notes })));
    if (place === undefined) {
      fight.byHand = null;
      return false;
    }
    const { take } = menu[place]!;
    if (take === null) break;
    fight.isAsking = true;
    take();
    fight.isAsking = false;
  }
  fight.isAsking = true;
  attackOnceMore(fight, actor);
  fight.isAsking = false;
  fight.byHand = null;
  return true;
}

function menuFor(fight: Fight, actor: Creature): (Option & { take: (() => void) | null })[] {
  const hasTarget = (power: PowerRule): boolean =>
    power.routine?.some(({ options }) =>
      options.some((part) => isAvailable(fight, actor, part, true) && hasTarget(part))
    ) ??
      legalTargets(fight, actor, power, NO_MARK).length > 0;
  const powers = actor.kind.powers
    .filter((power) => ["action", "bonus", "free"].includes(power.costName))
    .filter((power) => isAvailable(fight, actor, power, false) && hasTarget(power))
    .map((power) => ({
      ...describeOption(fight, actor, power),
      take(): void {
        power.target = null;
        usePower(fight, actor, power);
      },
    }));
  if (actor.left[ACTIONS] === 0) return powers;
  const reliefs = reliefsFor(fight, actor).map((record) => ({
    label: bearerOf(fight, record) === actor ? "escape" : `rouse ${bearerOf(fight, record).name}`,
    notes: [ruleOf(fight, record).origin.name],
    take: (): void => takeRelief(fight, actor, record),
  }));
  const guard = {
    label: actor.kind.isSmart ? "dodge" : "defend",
    notes: [],
    take: (): void => standGuard(fight, actor),
  };
  return [...powers, ...reliefs, guard];
}
