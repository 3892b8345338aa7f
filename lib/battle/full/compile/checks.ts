/** Tests as functions. */
import { squaresIn } from "../../ground/ground.ts";
import type { Fact, Test } from "../../sheet/power.ts";
import { CIRCUMSTANCES, type State, STATES } from "../../sheet/power_terms.ts";
import { ABILITIES, CONDITIONS, CREATURE_KINDS, DAMAGE_TYPES, SIZES } from "../../sheet/terms.ts";
import { isBesideAlly, isPressed } from "../mechanics/attack.ts";
import { amountOf } from "../mechanics/damage.ts";
import { hasCharged } from "../mechanics/movement.ts";
import { leftIn } from "../mechanics/pools.ts";
import { isImmuneTo } from "../mechanics/protection.ts";
import { isAbleToClose } from "../mechanics/reach.ts";
import { findCaused, findEffect, hasFrom, markedBy } from "../mechanics/records.ts";
import { canSee, isInShadow, isInSunlight } from "../mechanics/seeing.ts";
import { isOpenToACounter } from "../mechanics/triggers.ts";
import {
  ABILITY,
  CHARMED,
  GRAPPLED,
  HIDDEN,
  maskAmong,
  maskOf,
  ROUTED,
  SWALLOWED,
} from "../state/bits.ts";
import { BONUS_ACTIONS, DEAD, DID_ACT, DID_ATTACK, UP } from "../state/layout.ts";
import type { Check, Creature, Fight } from "../state/model.ts";
import { fightsBlind, hasTrait, isCalled } from "../tactics/likelihood.ts";

type CreatureCheck = (fight: Fight, creature: Creature, me: Creature, other: Creature) => boolean;

/** In squares. */
const CHARGE = 4;

const STATE_CHECKS: Record<State, CreatureCheck> = {
  "wounded": (_, { hitPoints, maximum }) => hitPoints < maximum,
  "bloodied": (_, creature) => creature.isAtHalfOrLess,
  "down": (_, { life }) => life !== UP && life !== DEAD,
  "surprised": (_, { isSurprised }) => isSurprised,
  "yet to act": (_, { turns }) => turns === 0,
  "charging": (fight, creature, _, other) => hasCharged(fight, creature, other, CHARGE),
  "in its turn": isActor,
  "has acted": (fight, creature) => isActor(fight, creature) && (fight.did & DID_ACT) !== 0,
  "has attacked": (fight, creature) => isActor(fight, creature) && (fight.did & DID_ATTACK) !== 0,
  "has moved": (fight, creature) => isActor(fight, creature) && creature.moved > 0,
  "moving": (fight, creature) => isActor(fight, creature) && fight.isTravelling,
  "concentrating": (_, { concentrating }) => concentrating !== 0,
  "marking": (fight, creature) => markedBy(fight, creature)?.life === UP,
  "holding": (fight, creature) => findCaused(fight, creature, GRAPPLED, 0) !== 0,
  "swallowing": (fight, creature) => findCaused(fight, creature, 0, SWALLOWED) !== 0,
  "held by me": (fight, creature, me) => hasFrom(fight, creature, me, GRAPPLED),
  "charmed by me": (fight, creature, me) => hasFrom(fight, creature, me, CHARMED),
  "beside my ally": isBesideAlly,
  "has an ally": (_, { team, life }) => team.fighting - team.awaited > Number(life === UP),
  "losing": (_, { team: { fighting, awaited, members } }) =>
    2 * (fighting - awaited) <= members.length - awaited,
  "hidden": (_, creature) => creature.hasSwitch(HIDDEN),
  "routed": (_, creature) => creature.hasRareSwitch(ROUTED),
  "transformed": (_, { shape }) => shape !== 0,
  "legendary": (_, { stats }) => stats.legendaryActions > 0,
  "magically armed": (_, { stats }) => stats.sheet.weapon === "magical",
  "myself": (_, creature, me) => creature === me,
  "in front": (fight, creature) => !creature.stats.keepsBack || isPressed(fight, creature),
  "able to close": isAbleToClose,
  "seen by me": (fight, creature, me) => canSee(fight, me, creature),
  // One who flies low, or hovers, does not touch the floor either.
  "able to fly": (_, { flySpeed }) => flySpeed > 0,
  "aloft": ({ isTravelling }, { z, speed, flySpeed, life, stats }) =>
    z > 0 || (isTravelling && flySpeed > speed) ||
    (stats.physique.hovers && flySpeed > 0 && life === UP),
  "able to fight blind": (_, { stats }) => fightsBlind(stats),
  "out of bonus actions": (_, { left }) => left[BONUS_ACTIONS] === 0,
  "open to a counter": isOpenToACounter,
  "in sunlight": isInSunlight,
  "in shadow": isInShadow,
  "outdoors": ({ field }) => field.ground.ceiling === null,
};

/** `idOf` numbers the names of effects. */
export function compileTest(test: Test | undefined, idOf: (name: string) => number): Check | null {
  if (!test) return null;
  const inner = (part: Test): Check => compileTest(part, idOf) ?? (() => true);
  const checks: Check[] = [];
  const add = <Value>(value: Value | undefined, make: (value: Value) => Check): void => {
    if (value !== undefined) checks.push(make(value));
  };

  // The cheap ones come first, and dice last, so that none is rolled in vain.
  add(
    test.it && maskOf(CIRCUMSTANCES, test.it),
    (mask) => (_, __, ___, frame) => (frame.circumstances & mask) !== 0,
  );
  add(test.within, (reach) => (_, __, ___, { margin }) => margin < reach && margin >= -reach);
  add(test.natural, (face) => (_, __, ___, { natural }) => natural === face);
  add(test.power, (names) => (_, __, ___, { origin }) => names.includes(origin.name));
  add(
    test.self && compileFacts(test.self),
    (holds) => (fight, self, other) => holds(fight, self, self, other),
  );
  add(
    test.target && compileFacts(test.target),
    (holds) => (fight, self, other) => holds(fight, other, self, self),
  );
  add(
    test.sizeAtMost && SIZES.indexOf(test.sizeAtMost),
    (most) => (_, __, { stats }) => stats.size <= most,
  );
  add(
    mapped(test.withinFeet, squaresIn),
    (most) => ({ field }, self, other) => field.distance(self, other) <= most,
  );
  add(
    mapped(test.chargedFeet, squaresIn),
    (least) => (fight, self, other) => hasCharged(fight, self, other, least),
  );
  add(test.hitPointsAtMost, (most) => (_, __, { hitPoints }) => hitPoints <= most);
  add(test.ownHitPointsAtLeast, (least) => (_, { hitPoints }) => hitPoints >= least);
  add(test.poolAtMost, ({ pool: name, left }) => (fight, self) => {
    const pool = self.stats.pools.find((it) => it.name === name);
    return pool !== undefined && leftIn(fight, self, pool) <= left;
  });
  add(
    test.saveAtMost,
    ({ save, bonus }) => (_, __, { stats }) => stats.saves[ABILITY[save]]! <= bonus,
  );
  add(
    test.immuneTo && maskAmong(CONDITIONS, test.immuneTo),
    (mask) => (fight, _, other) => isImmuneTo(fight, other, mask),
  );
  add(test.challengeAtMost, (most) => (_, __, { stats }) => stats.challenge <= most);
  add(
    mapped(test.selfEffect, idOf),
    (id) => (fight, self) => findEffect(fight, self, id, null) !== 0,
  );
  add(
    mapped(test.targetEffect, idOf),
    (id) => (fight, self, other) => findEffect(fight, other, id, self) !== 0,
  );
  add(
    mapped(test.targetUnder, idOf),
    (id) => (fight, _, other) => findEffect(fight, other, id, null) !== 0,
  );
  add(test.selfTrait, (name) => (_, { stats }) => hasTrait(stats, name));
  add(test.called, (names) => (_, __, { stats }) => isCalled(stats, names));
  add(
    test.ally && inner(test.ally),
    (holds) => (fight, self, _, frame) => holds(fight, self, frame.target, frame),
  );
  add(
    test.save && maskOf(ABILITIES, test.save),
    (mask) => (_, __, ___, { save }) => save !== null && (mask & 1 << save.ability) !== 0,
  );
  add(test.against, (words) => {
    const [conditions, types] = [maskAmong(CONDITIONS, words), maskAmong(DAMAGE_TYPES, words)];
    return (_, __, ___, { save }) =>
      save !== null && (save.conditions & conditions || save.damageTypes & types) !== 0;
  });
  add(
    test.damageType && maskOf(DAMAGE_TYPES, test.damageType),
    (mask) => (_, __, ___, frame) => (frame.damageTypes & mask) !== 0,
  );
  add(test.damageAtMost, (most) => (_, __, ___, { amount }) => amount <= most);
  add(test.damageAtLeast, (least) => (_, __, ___, { amount }) => amount >= least);
  add(
    test.turnDamageAtLeast,
    (least) => ({ turn }, { damagedOn, turnDamage }) => damagedOn === turn && turnDamage >= least,
  );
  add(
    test.felledBy && maskOf(DAMAGE_TYPES, test.felledBy),
    (types) => (_, __, ___, frame) =>
      frame.overkill >= 0 && amountOf(frame, types) > frame.overkill,
  );
  add(
    test.spellAtMost,
    (most) => (_, __, ___, { origin: { spell } }) => spell >= 0 && spell <= most,
  );
  add(
    test.not && inner(test.not),
    (holds) => (fight, self, other, frame) => !holds(fight, self, other, frame),
  );
  add(test.any?.map(inner), (parts) => parts.length === 0 ? () => false : parts.reduce(either));
  checks.push(...test.all?.map(inner) ?? []);
  add(
    test.chance,
    (percent) => ({ chance, realDice }, self) =>
      realDice?.reaches(self, `a chance of ${percent}%`, 100, 101 - percent) ??
        chance.below(100) < percent,
  );
  return checks.length === 0 ? null : checks.reduce(both);
}

function compileFacts(facts: readonly Fact[]): CreatureCheck {
  const [conditions, kinds] = [maskAmong(CONDITIONS, facts), maskAmong(CREATURE_KINDS, facts)];
  const states = STATES.filter((state) => facts.includes(state)).map((state) =>
    STATE_CHECKS[state]
  );
  if (facts.length === 1 && states.length === 1) return states[0]!;
  return (fight, creature, me, other) => {
    if (creature.conditions & conditions || creature.stats.kinds & kinds) return true;
    for (let at = 0; at < states.length; at++) {
      if (states[at]!(fight, creature, me, other)) return true;
    }
    return false;
  };
}

function isActor(fight: Fight, { index }: Creature): boolean {
  return fight.actor === index;
}

function both(a: Check, b: Check): Check {
  return (fight, self, other, frame) =>
    a(fight, self, other, frame) && b(fight, self, other, frame);
}

function either(a: Check, b: Check): Check {
  return (fight, self, other, frame) =>
    a(fight, self, other, frame) || b(fight, self, other, frame);
}

function mapped<From, To>(value: From | undefined, map: (value: From) => To): To | undefined {
  return value === undefined ? undefined : map(value);
}
