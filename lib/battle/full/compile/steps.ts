/** The interpreter: each step becomes a function, once a fight. */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import { parseDamage } from "../../sheet/damage.ts";
import type { AttackStep, EffectStep, SaveStep, Step, Test } from "../../sheet/power.ts";
import { CONDITIONS, DAMAGE_TYPES } from "../../sheet/terms.ts";
import { attack } from "../mechanics/attack.ts";
import { amountOf, dealDamage, rollDamage } from "../mechanics/damage.ts";
import { addEffect, endEffect, isCuredBy } from "../mechanics/effects.ts";
import { die, fall, grantTemporary, heal, lowerMaximum, stabilize } from "../mechanics/life.ts";
import { drawOn } from "../mechanics/pools.ts";
import { findEffect, nextBorne } from "../mechanics/records.ts";
import { rollCheck, rollSave } from "../mechanics/rolls.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type {
  AttackRule,
  Check,
  Deed,
  EffectRule,
  PowerRule,
  Run,
  SaveRule,
} from "../state/model.ts";
import type { Origin, PoolRule } from "../state/parts.ts";
import { attackCircumstances } from "../tactics/appraisal.ts";
import { reconsider } from "../tactics/choose.ts";
import { flatSteps, threatsOf } from "../tactics/likelihood.ts";
import { useOneOf } from "../tactics/routine.ts";
import { maskAmong } from "./checks.ts";
import { compileDamage } from "./damage_step.ts";
import { compileTurning } from "./turning_step.ts";

const { ABILITY, ALL_DAMAGE, EVASION, maskOf } = bits;
const { ACTIONS, BONUS_ACTIONS, BOUNDS, CHARGES, DEAD, UP } = layout;

/** What a step is compiled within. */
export interface Scope {
  readonly origin: Origin;
  /** The save whose failure leads here. */
  readonly save: SaveRule | null;
  /** The types that `absorb` takes. */
  readonly absorbs: number;
  /** Added to the next damage step, and then used up. */
  readonly extraDamage: { amount: number };
  check(test: Test | undefined): Check | null;
  effect(step: EffectStep, scope: Scope): EffectRule;
  /** The mark of having outgrown a save. */
  immunity(step: SaveStep, origin: Origin): EffectRule;
  pool(name: string): PoolRule | undefined;
  /** A list that is filled once all the creature's powers are compiled. */
  powers(names: readonly string[]): PowerRule[];
}

const NOTHING: Run = () => {};

/** Runs `steps`, and deals their damage unless it belongs to a hit that is still going on. */
export function compileDeed(steps: readonly Step[], scope: Scope): Pick<Deed, "run" | "strike"> {
  const [first] = steps;
  if (steps.length === 1 && first?.type === "attack" && !first.toSelf) {
    const strike = compileAttack(first, scope);
    return { strike, run: runOfAttack(strike) };
  }
  const runSteps = compileSteps(steps, scope);
  const run: Run = (fight, frame) => {
    runSteps(fight, frame);
    if (frame.pending !== frame.ownPending) return;
    dealDamage(fight, frame);
    frame.pending.event = null;
  };
  return { strike: null, run };
}

function compileSteps(steps: readonly Step[] = [], scope: Scope): Run {
  return inTurn(steps.map((step) => compileStep(step, scope)));
}

function inTurn(runs: readonly Run[]): Run {
  return runs.length === 0 ? NOTHING : runs.reduce((first, second) => (fight, frame) => {
    first(fight, frame);
    second(fight, frame);
  });
}

/** Damage gathers, so that a hit is one blow, and is dealt before anything else happens. */
function compileStep(step: Step, scope: Scope): Run {
  const run = compileBare(step, scope);
  if (step.toSelf) {
    return (fight, frame) => {
      const { target } = frame;
      dealDamage(fight, frame);
      if (!frame.isFirstTarget) return;
      frame.target = frame.actor;
      run(fight, frame);
      dealDamage(fight, frame);
      frame.target = target;
    };
  }
  return addsDamage(step) || step.type === "attack" ? run : (fight, frame) => {
    dealDamage(fight, frame);
    run(fight, frame);
  };
}

function addsDamage(step: Step): boolean {
  return step.type !== "attack" &&
    flatSteps([step]).some(({ type, toSelf }) => type === "damage" && !toSelf);
}

/** Damage, or a choice between damages. */
export function isOnlyDamage(step: Step): boolean {
  return flatSteps([step]).every(({ type, toSelf }) =>
    !toSelf && (type === "damage" || type === "if")
  );
}

function compileBare(step: Step, scope: Scope): Run {
  switch (step.type) {
    case "attack":
      return runOfAttack(compileAttack(step, scope));
    case "save":
      return compileSave(step, scope);
    case "damage": {
      const roll = compileDamage(step, scope.extraDamage);
      return (fight, frame) => rollDamage(fight, frame, roll);
    }
    case "heal":
    case "revive": {
      const dice = parseDice(step.dice);
      return (fight, { actor, target, origin }) =>
        heal(fight, actor, target, fight.chance.roll(dice), origin, step.type === "revive");
    }
    case "temporary": {
      const dice = parseDice(step.dice);
      return (fight, { target, origin }) =>
        grantTemporary(fight, target, fight.chance.roll(dice), origin.name);
    }
    case "drain":
    case "leech": {
      const types = step.only ? maskOf(DAMAGE_TYPES, [step.only]) : ALL_DAMAGE;
      return (fight, frame) => {
        const { actor, target, origin } = frame;
        const amount = amountOf(frame, types);
        if (step.type === "drain") lowerMaximum(fight, target, amount, origin.name);
        else if (amount > 0 && actor.life === UP) heal(fight, actor, actor, amount, origin);
      };
    }
    case "effect": {
      const rule = scope.effect(step, scope);
      return (fight, { actor, target }) => addEffect(fight, rule, actor, target);
    }
    case "cure":
      return (fight, { actor, target }) => {
        for (let record = target.firstBorne; record; record = nextBorne(fight, record)) {
          if (isCuredBy(fight, record, step, actor.team === target.team)) endEffect(fight, record);
        }
      };
    case "if": {
      const holds = scope.check(step.if);
      const { amount } = scope.extraDamage;
      const then = compileSteps(step.then, scope);
      const otherwise = compileSteps(step.else, { ...scope, extraDamage: { amount } });
      return (fight, frame) => {
        // In a trigger, what is at hand is what set it off.
        if (holds === null || holds(fight, frame.actor, frame.target, frame.cause)) {
          then(fight, frame);
        } else otherwise(fight, frame);
      };
    }
    case "use": {
      const options = scope.powers(step.use);
      return (fight, { actor, target }) => {
        if (
          !fight.canGoOn(actor) || fight.depth >= BOUNDS.depth || fight.triggersLeft === 0
        ) return;
        if (
          step.cost === "bonus" &&
          (actor.left[BONUS_ACTIONS] === 0 || fight.actor !== actor.index)
        ) return;
        fight.triggersLeft--;
        reconsider(fight, actor);
        // It is paid first, since what it sets off may want the bonus action too.
        if (step.cost === "bonus") actor.left[BONUS_ACTIONS]!--;
        if (!useOneOf(fight, actor, options, target) && step.cost === "bonus") {
          actor.left[BONUS_ACTIONS]!++;
        }
      };
    }
    case "restore": {
      const [pool, amount] = [scope.pool(step.pool), step.amount ?? 1];
      return (fight, { target, actor }) => {
        if (step.pool === "action") target.left[ACTIONS]! += amount;
        else if (pool && target.kind === actor.kind) drawOn(fight, target, pool, -amount);
      };
    }
    case "kill":
      return (fight, { target }) => die(fight, target);
    case "stabilize":
      return (_, { target }) => stabilize(target);
    case "drop":
      return (fight, { target }) => {
        if (target.life !== UP) return;
        setHitPoints(target, 0);
        fall(fight, target);
      };
    case "end":
      return (fight, { record }) => {
        if (fight.records[record + CHARGES]! > 1) fight.records[record + CHARGES]!--;
        else if (record) endEffect(fight, record);
      };
    default:
      return compileTurning(step, scope.absorbs);
  }
}

function runOfAttack(rule: AttackRule): Run {
  return (fight, frame) => attack(fight, frame, rule);
}

function compileAttack(step: AttackStep, scope: Scope): AttackRule {
  const { hit } = step;
  const [first] = hit;
  const blow = first?.type === "damage" && !first.toSelf
    ? compileDamage(first, scope.extraDamage)
    : null;
  const rest = hit.slice(blow ? 1 : 0);
  const firstOther = rest.findIndex((inner) => !isOnlyDamage(inner));
  const split = firstOther < 0 ? rest.length : firstOther;
  const runOf = (steps: readonly Step[] = []): Run | null =>
    steps.length > 0 ? compileSteps(steps, scope) : null;
  return {
    toHit: step.toHit ?? null,
    circumstances: attackCircumstances(step, scope.origin),
    blow,
    moreDamage: runOf(rest.slice(0, split)),
    afterDamage: runOf(rest.slice(split)),
    miss: runOf(step.miss),
  };
}

function compileSave(step: SaveStep, outer: Scope): Run {
  const { fail: onFailure = [], dcAdds, checkBonus } = step;
  const flat = flatSteps([...onFailure, ...step.failBadly ?? []]);
  const threats = threatsOf(flat);
  const damages = flat.flatMap((inner) => inner.type === "damage" ? parseDamage(inner.dice) : []);
  const save: SaveRule = {
    ability: ABILITY[step.save],
    or: ABILITY[step.or ?? step.save],
    dc: step.dc,
    conditions: maskAmong(CONDITIONS, threats),
    damageTypes: maskAmong(DAMAGE_TYPES, threats),
    meanDamage: damages.reduce((sum, { dice }) => sum + average(dice), 0),
    isGrave: isGrave(step, flat, outer.origin),
    immunity: step.once ? outer.immunity(step, outer.origin) : null,
  };
  const scope = { ...outer, save };
  const runs = onFailure.map((inner) => compileStep(inner, scope));
  const [fail, onlyDamage] = [
    inTurn(runs),
    inTurn(runs.filter((_, at) => isOnlyDamage(onFailure[at]!))),
  ];
  const [failBadly, success] = [
    compileSteps(step.failBadly, scope),
    compileSteps(step.success, outer),
  ];
  const hurts = addsDamage(step);
  const touchesTheFallen = hurts ||
    flat.some(({ type }) => type === "kill" || type === "drain" || type === "end");
  const canEvade = step.half === true && step.save === "dex";

  return (fight, frame) => {
    const { actor, target, cause, doublings } = frame;
    const life = target.life;
    if (life === DEAD || (life !== UP && !touchesTheFallen)) return;
    if (save.immunity !== null && findEffect(fight, target, save.immunity.nameId, actor)) return;
    const dc = save.dc +
      (dcAdds === undefined ? 0 : dcAdds === "damage" ? cause.amount : cause.origin.spell);
    const saved = checkBonus === undefined
      ? rollSave(fight, frame, save, dc, hurts, step.half)
      : rollCheck(fight, target, checkBonus, dc, frame.origin.name);
    const isBadly = checkBonus === undefined && frame.margin <= -5;
    const evades = canEvade && target.hasSwitch(EVASION);
    frame.doublings = 0;
    frame.halvings = saved === evades ? 0 : 1;
    if (!saved) fail(fight, frame);
    else if (step.half && !evades) onlyDamage(fight, frame);
    frame.halvings = 0;
    if (saved) success(fight, frame);
    else if (isBadly) failBadly(fight, frame);
    frame.doublings = doublings;
    if (saved && save.immunity !== null && target.borne < BOUNDS.effectsACreature / 2) {
      addEffect(fight, save.immunity, actor, target);
    }
  };
}

/** Failing it brings death or an effect, or keeps one up. Falling prone and cantrips do not count. */
function isGrave({ success = [] }: SaveStep, failure: readonly Step[], { spell }: Origin): boolean {
  const isLasting = success.some(({ type }) => type === "end") ||
    failure.some((step) => step.type === "effect" && step.conditions?.join() !== "prone");
  return (isLasting && spell !== 0) ||
    failure.some(({ type }) => type === "kill" || type === "drop");
}
