/** What conditions and modifiers are worth a round, as shares of the damage dealt and taken. */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import { allStepsOf, type Modifier, type Test } from "../../sheet/power.ts";
import { LOSING_CONCENTRATION, type Switch } from "../../sheet/power_terms.ts";
import { CONDITIONS, DAMAGE_TYPES, PHYSICAL, WEAPONS } from "../../sheet/terms.ts";
import { fatalLevelOf } from "../mechanics/levels.ts";
import {
  ATTACKS_BADLY,
  CHARMED,
  CONTROLLED,
  DEFENCELESS,
  ENDS_ON_ATTACKING,
  ENDS_ON_DAMAGE,
  ENDS_ON_STANDING,
  EXPOSED,
  GRAPPLED,
  HELPLESS,
  IGNORES,
  INCAPACITATED,
  INVISIBLE,
  PRONE,
  RESISTS,
} from "../state/bits.ts";
import { IS_ALOOF } from "../state/layout.ts";
import type { BattleTeam, EffectRule, Fight, PowerRule, Statistics } from "../state/model.ts";
import { likelihood, threatsOf } from "./likelihood.ts";
import { type Shares, sharesOf } from "./reliance.ts";

/** Shares of a creature's damage, or of the damage that it takes. */
const ADVANTAGE = 0.35, A_POINT = 0.075, HALF = 0.5;
/** The share of a shape's hit points that a round is likely to use. */
const A_SHAPES_ROUND = 0.4;
const SWITCH_SHARES: Partial<Record<Switch, number>> = {
  "no reactions": -0.05,
  "no healing": -0.03,
  "immobile": -0.05,
  "one attack": -0.35,
  "action or bonus": -0.05,
  "no bonus actions": -0.05,
  "move or act": -0.1,
  "half weapon damage": -0.45,
  "swallowed": -0.3,
  "berserk": -0.3,
  "hidden": 0.3,
  "sees invisible": ADVANTAGE,
};
const TURN_TAKERS: readonly Switch[] = ["banished", "loses turn", "flees", "routed"];

export function teamOf({ players, monsters }: Fight, { sheet }: Statistics): BattleTeam {
  return sheet.side === "player" ? players : monsters;
}

export function foesOf({ players, monsters }: Fight, { sheet }: Statistics): BattleTeam {
  return sheet.side === "player" ? monsters : players;
}

/** The damage that `stats` can expect a round, in its own side's units; more if it is singled out. */
export function incoming(fight: Fight, stats: Statistics, isSingledOut: boolean): number {
  const [team, { damage, weights }] = [teamOf(fight, stats), foesOf(fight, stats)];
  const share = (stats.keepsBack ? 0.7 : 1.25) / team.members.length;
  return team.leverage *
    Math.min(
      stats.sheet.hitPoints,
      damage * Math.min(1, Math.max(share, isSingledOut ? weights.focus : 0)),
    );
}

/** The shares that an effect bears on: of its bearer's threat, and of what its enemies do. */
function sharesFor(fight: Fight, { owner }: EffectRule, bearer: Statistics): Shares {
  return sharesOf(bearer, foesOf(fight, bearer).samples, teamOf(fight, owner).weights);
}

export function ofConditions(fight: Fight, rule: EffectRule, bearer: Statistics): number {
  const { endings } = rule;
  const conditions = rule.conditions & ~bearer.features.conditionImmunity;
  if (conditions === 0) return 0;
  const { attack, attacked, unseen: fooled } = sharesFor(fight, rule, bearer);
  const exposure = endings & ENDS_ON_DAMAGE ? 0 : attacked * incoming(fight, bearer, true);
  const hindrances = endings & ENDS_ON_STANDING ? 0 : conditions & ATTACKS_BADLY;
  // Whoever is charmed by its only enemy has nobody to attack.
  const isIdle = conditions & CHARMED && foesOf(fight, bearer).members.length === 1;
  const lost = isIdle || conditions & (INCAPACITATED | HELPLESS)
    ? teamOf(fight, rule.owner).weights.lostTurn
    : hindrances
    ? ADVANTAGE * attack
    : conditions & (CHARMED | GRAPPLED)
    ? 0.15
    : 0;
  const exposed = conditions & DEFENCELESS
    ? 2 * ADVANTAGE
    : conditions & EXPOSED
    ? ADVANTAGE
    : conditions & PRONE
    ? ADVANTAGE / 2
    : 0;
  // What an attack ends shields its bearer only while it does nothing.
  const shielded = endings & ENDS_ON_ATTACKING ? 0 : attacked * incoming(fight, bearer, false);
  const unseen = conditions & INVISIBLE
    ? ADVANTAGE * fooled * (attack * bearer.threat + shielded)
    : 0;
  return unseen - lost * bearer.threat - exposed * exposure;
}

export function ofModifiers(fight: Fight, rule: EffectRule, bearer: Statistics): number {
  const { step } = rule;
  const { threat } = bearer;
  const taken = incoming(fight, bearer, false);
  if (!step.modifiers) return 0;
  const { attack, attacked, save } = sharesFor(fight, rule, bearer);
  // Any enemy forces the save that keeps a concentration.
  const steadies = step.modifiers.some((it) =>
    it.type === "advantage" && it.if?.power?.includes(LOSING_CONCENTRATION)
  );
  const stakes = {
    attack: attack * threat,
    attacked: -attacked * taken,
    save: (steadies ? 1 : save) * taken / 3,
    check: 0,
    initiative: 0,
    stealth: 0,
    perception: 0,
    damage: bearer.hits / A_POINT,
  };
  const shareOf = (test?: Test): number => test ? 0.7 * foesMeeting(fight, test, bearer) : 1;
  const worthOfOne = (modifier: Modifier): number => {
    switch (modifier.type) {
      case "advantage":
      case "disadvantage":
        return (modifier.type === "advantage" ? ADVANTAGE : -ADVANTAGE) * stakes[modifier.on] *
          shareOf(modifier.if);
      case "bonus":
        return A_POINT * average(parseDice(modifier.dice)) * stakes[modifier.on] *
          shareOf(modifier.if);
      case "armor": {
        const { bonus = 0, base = bearer.armor, least = 0 } = modifier;
        return bearer.armor < 0
          ? 0
          : A_POINT * (Math.max(least, base + bonus) - bearer.armor) * attacked * taken;
      }
      case "resist":
      case "immune":
      case "vulnerable": {
        const { samples } = foesOf(fight, bearer);
        const covered = modifier.to.reduce((sum, it) => sum + shareCovered(it, samples), 0);
        const share = Math.min(0.8, covered) *
          (modifier.type === "immune" ? 1 : HALF);
        return (modifier.type === "vulnerable" ? -share : share) * taken;
      }
      case "spell immunity": {
        const isCaster = ({ powers }: Statistics): boolean =>
          powers.some(({ origin }) => origin.spell > 0);
        return HALF * taken *
          mean(foesOf(fight, bearer).samples.map((stats) => Number(isCaster(stats))));
      }
      case "regeneration":
        return HALF * modifier.amount;
      case "speed":
        if (modifier.fly) return ofFlight(fight, bearer);
        return (modifier.doubled || (modifier.bonus ?? 0) > 0 ? 0.05 : -0.05) *
          threat;
      case "floor":
        return A_POINT * modifier.face * (modifier.face - 1) / 40 * stakes[modifier.on];
      case "disguise":
      case "light":
        return 0;
      case "critical":
      case "low dice":
        return 0.1 * threat;
      case "switch":
        if (modifier.on === "magic weapons") return ofMagicWeapons(fight, bearer);
        if (modifier.on === "ethereal") return ofVanishing(rule, bearer, taken);
        if (modifier.on === "extra attack") return ofExtraAttack(bearer);
        if (modifier.on === "no spells") return -ofSpells(bearer);
        if (TURN_TAKERS.includes(modifier.on)) {
          return -teamOf(fight, rule.owner).weights.lostTurn * threat;
        }
        return (SWITCH_SHARES[modifier.on] ?? 0) * threat;
    }
  };
  return step.modifiers.reduce((sum, modifier) => sum + worthOfOne(modifier), 0);
}

/** How much of what `foes` do is met by one entry of a defence. Weapons are everywhere, and energy is not. */
function shareCovered(entry: string, foes: readonly Statistics[]): number {
  const type = [...DAMAGE_TYPES, ...CONDITIONS].find((it) => it === entry);
  if (type === undefined || PHYSICAL.some((it) => it === type)) return 0.25;
  return HALF * mean(foes.map(({ sheet }) => Number(threatsOf(allStepsOf(sheet)).has(type))));
}

/** The damage of one more weapon attack. One who keeps back counts only a ranged attack. */
function ofExtraAttack({ weaponAttacks, keepsBack }: Statistics): number {
  return weaponAttacks.find(({ aim }) => !(keepsBack && aim.isMelee))?.damage ?? 0;
}

/** What its spells add to its threat. */
function ofSpells({ byCost, threat }: Statistics): number {
  const isSpell = ({ origin }: PowerRule): boolean => origin.spell >= 0;
  if (!byCost.action.some(isSpell)) return 0;
  const others = byCost.action.filter((it) => !isSpell(it)).map(({ damage }) => damage);
  return Math.max(0.1 * threat, threat - Math.max(0, ...others));
}

/** It spares its bearer a round's blows, which is no gain if it takes actions to go and come. */
function ofVanishing(
  { owner, cause, step }: EffectRule,
  bearer: Statistics,
  taken: number,
): number {
  if (owner.sheet.side !== bearer.sheet.side) return -bearer.threat;
  if (step.until === "start of its turn") return taken;
  return owner.byCost.action.some((it) => it.origin.name === cause) ? 0 : taken;
}

/** The share of its enemies who are of a kind that `test` may ask for. */
export function foesMeeting(fight: Fight, test: Test | undefined, self: Statistics): number {
  const { target } = test ?? {};
  if (!target) return 1;
  const meets = (other: Statistics): boolean =>
    likelihood({ target }, { self, other, power: "", circumstances: 0 }) > 0;
  return mean(foesOf(fight, self).samples.map((other) => Number(meets(other))));
}

/** What magic weapons gain against the defences that stop its own. */
function ofMagicWeapons(fight: Fight, bearer: Statistics): number {
  const stopped = ({ features: { defences } }: Statistics, weapon: number): number =>
    defences[RESISTS + weapon]! | defences[IGNORES + weapon]!;
  const opened = foesOf(fight, bearer).samples.map((foe) =>
    Number((stopped(foe, bearer.weapon) & ~stopped(foe, WEAPONS.indexOf("magical"))) !== 0)
  );
  return mean(opened) * bearer.inMelee;
}

/** A spell that sets a mark has its gain counted on its caster. To move the mark keeps that gain. */
export function ofMark({ step, origin, owner }: EffectRule): number {
  return step.marks ? -(origin.concentration ? 0.01 : 0.25) * owner.threat : 0;
}

/** A level is a step toward death, and two of a drained Strength are a point off each attack. */
export function ofLevel(rule: EffectRule, bearer: Statistics): number {
  const { threat, hits, keepsBack } = bearer;
  const weakening = rule.step.drains === "str" && !keepsBack ? (A_POINT * threat + hits) / 2 : 0;
  return -weakening - HALF * threat / fatalLevelOf(rule, bearer);
}

/** It takes one who would keep aloof out of the melee, and one who fights there up to an aloof enemy. */
function ofFlight(fight: Fight, bearer: Statistics): number {
  if (bearer.physique.flySpeed > 0) return 0;
  const isAloof = ({ habits }: Statistics): boolean => (habits & IS_ALOOF) !== 0;
  const { samples } = foesOf(fight, bearer);
  if (isAloof(bearer)) return escapedAloft(fight, bearer);
  const aloft = samples.map((foe) => Number(foe.physique.flySpeed > 0 && isAloof(foe)));
  return mean(aloft) * Math.max(0, bearer.inMelee - bearer.atRange);
}

/** The damage a round that does not reach one who is up in the air. */
function escapedAloft(fight: Fight, bearer: Statistics): number {
  const escaped = foesOf(fight, bearer).samples.map(({ physique, atRange, threat, inMelee }) =>
    physique.flySpeed > 0 ? 0 : Math.max(0, inMelee - atRange) / (threat + 1)
  );
  return mean(escaped) * incoming(fight, bearer, false);
}

/** One who hangs in the air is out of the melee, and the blows that it escapes go to its friends if it has any. */
export function ofLift(fight: Fight, { lifts }: EffectRule, bearer: Statistics): number {
  if (lifts === 0 || fight.field.headroom < lifts) return 0;
  const isSpared = bearer.keepsBack || teamOf(fight, bearer).members.length === 1;
  return (isSpared ? escapedAloft(fight, bearer) : 0) -
    Math.max(0, bearer.inMelee - bearer.atRange);
}

/** What it is worth to fight for the other side, to have another shape, or to be there at all. */
export function ofForm(
  fight: Fight,
  rule: EffectRule,
  bearer: Statistics,
  harmTo: (stats: Statistics) => number,
): number {
  const { threat, sheet: { side } } = bearer;
  if (rule.isBond) return threat;
  // One side loses its blows, and the other gains them.
  if (rule.features.rareSwitches & CONTROLLED) {
    // To get at one who is inside, they must spend their blows on their own friend.
    const wasted = rule.possesses
      ? Math.min(bearer.sheet.hitPoints, teamOf(fight, bearer).damage)
      : 0;
    return (rule.owner.sheet.side === side ? 1 : -1) * (2 * threat + wasted);
  }
  if (rule.shape === null) return 0;
  const shape = rule.shape.sheet.side === side ? rule.shape : rule.shape.turned!;
  const isGrounded = bearer.habits & IS_ALOOF && shape.physique.flySpeed === 0;
  const lost = threat + (isGrounded ? escapedAloft(fight, bearer) : 0);
  // With the same hit points, one that is hurt twice as fast strikes half as often. Only what
  // the shape can do every round counts, since nothing makes up for a wrong guess.
  if (rule.step.keeps?.includes("hit points") && !rule.step.temporary) {
    return shape.everyRound * (harmTo(bearer) + 1) / (harmTo(shape) + 1) - lost;
  }
  const shield = A_SHAPES_ROUND * shape.sheet.hitPoints * teamOf(fight, bearer).leverage;
  return shape.threat - lost + Math.min(incoming(fight, bearer, false), shield);
}

/** What one that is summoned is worth a round: its blows, and those that it draws, which are few if it is weak. */
export function worthOfSummoned(fight: Fight, kind: Statistics): number {
  return kind.threat +
    Math.min(incoming(fight, kind, false), kind.sheet.hitPoints / 2, kind.threat);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Powers that need the effect. One that takes the action is worth only what it adds. */
export function ofGrantedPowers(fight: Fight, { origin }: EffectRule, bearer: Statistics): number {
  const isOutOfReach = ({ aim }: PowerRule): boolean =>
    bearer.keepsBack && aim.isMelee && aim.range <= bearer.reach;
  const gains = bearer.powers.filter((it) => it.needs === origin.name && !isOutOfReach(it))
    .map((power) => power.damage - (power.costName === "action" ? bearer.everyRound : 0));
  return fight.isAppraised ? Math.max(0, ...gains) : 0;
}
