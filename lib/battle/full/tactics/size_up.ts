/** Once a fight: how dangerous each kind is, and how it likes to fight. */
import type { Cost } from "../../sheet/power_terms.ts";
import { ENEMY, IS_MAGIC, IS_RANGED, IS_WEAPON } from "../state/bits.ts";
import {
  DYING,
  IS_ALOOF,
  IS_CAREFUL,
  IS_RUTHLESS,
  IS_SMART,
  MOST_TRACKED,
} from "../state/layout.ts";
import type { BattleTeam, Creature, Fight, PowerRule, Statistics } from "../state/model.ts";
import { markAlwaysUseful } from "./always_useful.ts";
import { meanDamage, worthOf } from "./appraisal.ts";
import { asksFor } from "./likelihood.ts";
import { reservesOf, setExchanges } from "./prices.ts";
import { lapsesOf, meanByThreat } from "./reliance.ts";
import { foesOf, incoming, mean, teamOf } from "./stakes.ts";

/** A creature stands back if it does this much more at range. */
const CLEARLY_MORE = 1.1;
/** In squares. */
const CLOSE = 3;
const LEVERAGE_BOUND = 3;
/** How much of a limited power's extra damage counts in a mean round. */
const LIMITED_SHARE = 0.5;
/** What recharges is there on about this share of its turns. */
const RECHARGED = 1 / 3;

export function sizeUp(fight: Fight): void {
  const { players, monsters, kinds: allStats } = fight;
  players.leverage = 1;
  monsters.leverage = 1;
  for (const stats of allStats) measure(fight, stats);
  for (const team of [players, monsters]) {
    team.damage = team.members.reduce((sum, { stats }) => sum + stats.threat, 0);
  }
  measureSide(players);
  measureSide(monsters);
  for (const stats of allStats) {
    const isCareful = stats.habits & IS_SMART && stats.habits & IS_CAREFUL;
    if (!isCareful || !gainsFromHeight(fight, stats, foesOf(fight, stats))) continue;
    stats.habits |= IS_ALOOF;
    stats.perch = perchOf(fight, stats, foesOf(fight, stats));
  }
  const ratio = (players.damage + 1) / (monsters.damage + 1);
  players.leverage = Math.min(LEVERAGE_BOUND, Math.max(1 / LEVERAGE_BOUND, ratio));
  monsters.leverage = 1 / players.leverage;
  for (const stats of allStats) if (stats.isSmart) lookAhead(fight, stats);

  // What effects are worth depends on those figures, so the first appraisals are dropped.
  fight.isAppraised = true;
  for (const { benefits } of fight.effects) benefits.length = 0;
  for (const { powers } of allStats) for (const { worths } of powers) worths.length = 0;
  for (const stats of allStats) if (stats.isSmart) sortOptions(fight, stats);
  for (const stats of allStats) if (stats.isSmart) markAlwaysUseful(fight, stats);
}

function measure(fight: Fight, stats: Statistics): void {
  const { powers, byCost, sheet } = stats;
  for (const power of powers) {
    if (!power.routine) power.damage = power.times * meanDamage(fight, power, stats);
  }
  const isFree = (power: PowerRule): boolean => power.pool === null && power.needs === null;
  for (const power of powers) {
    if (power.routine) {
      power.damage = total(power, (option) => isFree(option) ? option.damage : 0);
    }
  }

  const aRound = (damageOf: (power: PowerRule) => number): number => {
    const ofBest = (among: readonly PowerRule[]): number => {
      const [top] = among.toSorted((a, b) => b.damage / b.costs - a.damage / a.costs);
      return top ? damageOf(top) / top.costs : 0;
    };
    const usual = (cost: Cost): number =>
      (1 - LIMITED_SHARE) * ofBest(byCost[cost].filter(isFree)) +
      LIMITED_SHARE * ofBest(byCost[cost]);
    return usual("action") + usual("bonus") + ofBest(byCost.lair) +
      ofBest(byCost.legendary) * (sheet.legendaryActions ?? 0);
  };
  const ofAttacks = (power: PowerRule): number =>
    total(power, (part) => part.attack && (part === power || isFree(part)) ? part.damage : 0);
  stats.everyRound = best(byCost.action.filter(isFree));
  stats.threat = aRound(({ damage }) => damage);
  stats.byAttacks = stats.threat === 0 ? 1 : aRound(ofAttacks) / stats.threat;
  stats.hits = 0.65 *
    Math.max(
      0,
      ...byCost.action.map((power) =>
        total(power, ({ attack, damage, times }) => attack && damage > 0 ? times : 0)
      ),
    );

  const mostBy = (counts: (power: PowerRule) => boolean): number =>
    Math.max(0, ...byCost.action.map((power) => total(power, (it) => counts(it) ? it.damage : 0)));
  const damageOf = (isMelee: boolean, counts: (power: PowerRule) => boolean): number =>
    mostBy((it) => it.aim.isMelee === isMelee && counts(it));
  const damageFrom = (isNear: boolean): number => {
    const atWill = mostBy((it) => isFree(it) && isClose(it) === isNear);
    const bySpell = mostBy((it) => it.origin.spell > 0 && isClose(it) === isNear);
    const byLegend = byCost.legendary.map((power) =>
      total(power, (it) => isClose(it) === isNear ? it.damage : 0) / power.costs
    );
    return atWill + LIMITED_SHARE * Math.max(0, bySpell - atWill) +
      Math.max(0, ...byLegend) * (sheet.legendaryActions ?? 0);
  };
  const margin = stats.habits & IS_RUTHLESS ? teamOf(fight, stats).weights.standoff : CLEARLY_MORE;
  stats.keepsBack = sheet.rank
    ? sheet.rank === "back"
    : (!sheet.isListed || powers.some(({ attack }) => attack & IS_RANGED)) &&
      damageFrom(false) > margin * damageFrom(true);
  stats.seeksFlanked = stats.traits.some(({ triggers = [] }) =>
    triggers.some((it) => it.on === "hit" && asksFor(it.if, "beside my ally"))
  );
  const isApart = ({ size }: Statistics): boolean => Math.abs(size - stats.size) >= 2;
  stats.passes = foesOf(fight, stats).kinds.some(isApart)
    ? (it) => isApart((it as Creature).stats)
    : null;
  stats.inMelee = damageOf(true, isFree);
  stats.atRange = Math.max(
    damageOf(false, isFree),
    damageOf(false, ({ pool }) => pool !== null && pool.recharge > 0) * RECHARGED,
  );
  stats.weaponAttacks = powers.filter((power) =>
    power.attack & IS_WEAPON && power.pool === null && isOwnTurns(power) &&
    !isRationed(stats, power)
  ).sort((a, b) => b.damage - a.damage);
  const melee = powers.filter(({ aim, origin, costName }) =>
    // A conjured weapon strikes far from its caster, whose own reach is no longer for that.
    !(origin.circumstances & IS_MAGIC && aim.range > 2) && aim.isMelee && aim.group === ENEMY &&
    aim.shape === null && costName !== "lair"
  );
  stats.reach = Math.max(1, ...melee.map(({ aim }) => aim.range));
  stats.guardedReach =
    stats.weaponAttacks.find(({ aim, asks }) => aim.isMelee && !asks?.target)?.aim.range ?? 0;
  const hostile = powers.filter((power) =>
    power.aim.group === ENEMY && !power.routine && isOwnTurns(power)
  );
  const [main] = hostile.filter((power) => power.aim.isMelee !== stats.keepsBack)
    .sort((a, b) => Number(isFree(b)) - Number(isFree(a)) || b.damage - a.damage);
  const { aim } = main ?? hostile[0] ?? { aim: null };
  stats.range = aim === null ? 1 : Math.max(1, aim.range + (aim.size >> 1));
}

/** How long its concentration will hold, and what its pools will be good for. */
function lookAhead(fight: Fight, stats: Statistics): void {
  const { leverage, samples, members, weights } = teamOf(fight, stats);
  const taken = incoming(fight, stats, false) / leverage;
  const lapsesBy = (foe: Statistics): number => {
    const [blow] = foe.weaponAttacks;
    // Its armour and defences may turn more of that than its friends' do.
    const share = blow?.damage
      ? blow.times * worthOf(fight, blow, foe, stats).damage[1]! / blow.damage
      : 1;
    return lapsesOf(stats, foe, share * taken);
  };
  stats.lapses = meanByThreat(foesOf(fight, stats).samples, lapsesBy);
  const mayWake = members.length > 1 && samples.some(({ lifeAtZero }) => lifeAtZero === DYING);
  stats.reserves = reservesOf(
    stats,
    mayWake ? weights.reserve * mean(samples.map(rescueValueOf)) : 0,
  );
  setExchanges(stats);
}

/** A small area that starts at its user takes it as near as a sword does. */
function isClose({ aim }: PowerRule): boolean {
  return aim.isMelee || (aim.shape !== null && aim.range === 0 && aim.size <= CLOSE);
}

function isOwnTurns({ costName }: PowerRule): boolean {
  return costName !== "legendary" && costName !== "lair";
}

/** Whether the attack is made only as a part of routines that have few uses. */
function isRationed({ powers }: Statistics, attack: PowerRule): boolean {
  if (attack.costName !== "none") return false;
  const routines = powers.filter(({ routine }) =>
    routine?.some(({ options }) => options.includes(attack))
  );
  return routines.length > 0 && routines.every(({ pool }) => pool !== null);
}

/** What its enemies need to know of a side to keep out of its way. */
function measureSide(team: BattleTeam): void {
  for (const { guardedReach } of team.kinds) {
    team.longestReach = Math.max(team.longestReach, guardedReach);
  }
  for (const { stats, member } of team.members) {
    const { physique: { squares }, inMelee, reach, guardedReach, powers } = stats;
    if (inMelee > 0) {
      team.highestStruck = Math.max(
        team.highestStruck,
        squares - 1 + Math.min(reach, guardedReach || reach),
      );
    }
    const hasArea = powers.some(({ aim, damage }) =>
      aim.shape !== null && aim.shape !== "around" && damage > 0
    );
    if (hasArea) team.areaUsers |= member < MOST_TRACKED ? 1 << member : -1;
  }
}

/** Whether a flyer trades better from above its enemies' reach than in their midst. */
function gainsFromHeight({ field }: Fight, stats: Statistics, enemies: BattleTeam): boolean {
  const { physique, powers, features, inMelee, atRange } = stats;
  const above = enemies.highestStruck + 1;
  const mayFly = physique.flySpeed + features.speed.fly > 0 || powers.some(givesFlight);
  if (!mayFly || above + physique.squares > field.headroom) return false;
  const outreach = ({ aim, pool, damage }: PowerRule): number =>
    aim.isMelee && aim.range >= above && pool === null ? damage : 0;
  const outreaching = Math.max(0, ...stats.byCost.action.map((it) => total(it, outreach)));
  const breath = best(stats.byCost.action.filter(isRechargingArea));
  const withBreath = (between: number): number =>
    breath > between ? RECHARGED * breath + (1 - RECHARGED) * between : between;
  const shot = atRange > RECHARGED * breath ? atRange : 0;
  const regained = mean(enemies.samples.map(({ features }) => features.regeneration?.amount ?? 0));
  const net = (between: number): number => Math.max(0, withBreath(between) - regained);
  const fromAbove = net(Math.max(shot, outreaching));
  const fromBelow = net(Math.max(shot, inMelee));
  // One who does as much from afar loses nothing of its threat, which counts its spells too.
  const takenAbove = mean(
    enemies.samples.map((foe) =>
      foe.physique.flySpeed > 0 || foe.atRange >= foe.inMelee
        ? foe.threat
        : foe.threat * foe.atRange / foe.inMelee
    ),
  );
  const takenBelow = mean(enemies.samples.map(({ threat }) => threat));
  return fromAbove * takenBelow > fromBelow * takenAbove;
}

/** Just beyond its enemies' normal range, if it can breathe and be back there in a turn, and loses little by waiting. */
function perchOf({ field }: Fight, stats: Statistics, enemies: BattleTeam): number {
  const breath = stats.byCost.action.find(isRechargingArea);
  // Legendary actions need a foe in reach.
  if (!breath || stats.legendaryActions > 0) return 0;
  if (enemies.samples.some(({ physique }) => physique.flySpeed > 0)) return 0;
  const reaching = ({ powers }: Statistics, lowest: number): PowerRule[] =>
    powers.filter(({ aim, pool, damage, routine }) =>
      !routine && pool === null && damage > 0 && aim.range >= lowest
    );
  const height = 1 +
    Math.max(...enemies.samples.flatMap((foe) => reaching(foe, 2).map(({ aim }) => aim.range)), 0);
  const { squares, flySpeed } = stats.physique;
  const above = enemies.highestStruck + 1;
  const isInReach = height > above && height + squares <= field.headroom &&
    2 * (height - above) <= flySpeed;
  const forgone = best(reaching(stats, above));
  return isInReach && breath.damage * Math.min(2, enemies.members.length) > 2 * forgone
    ? height
    : 0;
}

export function isRechargingArea({ aim, pool, damage }: PowerRule): boolean {
  return aim.shape !== null && damage > 0 && pool !== null && pool.recharge > 0;
}

function givesFlight({ steps }: PowerRule): boolean {
  return steps.some((step) =>
    step.type === "effect" && step.modifiers?.some((it) => it.type === "speed" && it.fly)
  );
}

function sortOptions(fight: Fight, stats: Statistics): void {
  const [foe] = foesOf(fight, stats).samples;
  for (const power of stats.powers) {
    const { aim, routine, damage } = power;
    power.isPlainDamage = !routine && damage > 0 && aim.count === 1 && aim.shape === null &&
      aim.check === null && worthOf(fight, power, stats, foe!).own.at(-1) === 0;
    for (const { options } of routine ?? []) options.sort((a, b) => b.damage - a.damage);
  }
}

/** What it is worth to get someone of that kind back on their feet. */
export function rescueValueOf({ threat }: Statistics): number {
  return 2.5 * threat + 10;
}

/** The sum over a routine's parts of its best option, or just `valueOf` for any other power. */
export function total(power: PowerRule, valueOf: (power: PowerRule) => number): number {
  if (!power.routine) return valueOf(power);
  return power.routine.reduce(
    (sum, { options, times }) => sum + times * Math.max(0, ...options.map(valueOf)),
    0,
  );
}

function best(powers: readonly PowerRule[]): number {
  return Math.max(0, ...powers.map(({ damage }) => damage));
}
