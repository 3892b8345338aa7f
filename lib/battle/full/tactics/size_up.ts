/** Once a fight: how dangerous each kind is, where it stands, and which of its powers promise most. */
import type { Cost } from "../../sheet/terms.ts";
import { expectedCatch } from "../mechanics/reach.ts";
import { IS_WEAPON } from "../state/bits.ts";
import type { Deed, Fight, Kind, PowerRule, Worth } from "../state/model.ts";
import { HORIZONS, meanDamage, worthOf } from "./appraisal.ts";
import { foesOf, teamOf } from "./stakes.ts";

/** A creature stands back if it does this much more at range. */
const CLEARLY_MORE = 1.1;
const LEVERAGE_BOUND = 3;
/** How much of a limited power's extra damage counts in a mean round. */
const LIMITED_SHARE = 0.5;

export function sizeUp(fight: Fight, kinds: readonly Kind[]): void {
  const { players, monsters } = fight;
  for (const kind of kinds) measure(fight, kind);
  for (const team of [players, monsters]) {
    team.damage = team.members.reduce((sum, { kind }) => sum + kind.threat, 0);
  }
  const ratio = (players.damage + 1) / (monsters.damage + 1);
  players.leverage = Math.min(LEVERAGE_BOUND, Math.max(1 / LEVERAGE_BOUND, ratio));
  monsters.leverage = 1 / players.leverage;

  // What effects are worth depends on those figures, so the first appraisals are dropped.
  fight.isAppraised = true;
  for (const { benefits } of fight.effects) benefits.length = 0;
  for (const { powers } of kinds) for (const { worths } of powers) worths.length = 0;
  for (const kind of kinds) if (kind.isSmart) sortByPromise(fight, kind);
}

/** What spending it costs the rest of the day. Within one fight, it only settles ties. */
export function priceOf({ origin, pool }: Deed): number {
  return pool === null ? 0 : 0.3 + 0.5 * Math.max(0, origin.spell);
}

function measure(fight: Fight, kind: Kind): void {
  const { powers, byCost, sheet } = kind;
  for (const power of powers) {
    if (!power.routine) power.damage = power.times * meanDamage(fight, power, kind);
  }
  const isFree = (power: PowerRule): boolean => power.pool === null && power.needs === null;
  for (const power of powers) {
    if (power.routine) {
      power.damage = total(power, (option) => isFree(option) ? option.damage : 0);
    }
  }

  const usual = (cost: Cost): number => {
    const always = best(byCost[cost].filter(isFree));
    return always + LIMITED_SHARE * (best(byCost[cost]) - always);
  };
  const legendary = Math.max(0, ...byCost.legendary.map(({ damage, costs }) => damage / costs));
  kind.everyRound = best(byCost.action.filter(isFree));
  kind.threat = usual("action") + usual("bonus") + legendary * (sheet.legendaryActions ?? 0);
  kind.hits = 0.65 *
    Math.max(
      1,
      ...byCost.action.map((power) => total(power, ({ attack, times }) => attack ? times : 0)),
    );

  const within = (needsReach: boolean): number =>
    Math.max(
      0,
      ...byCost.action.map((power) =>
        total(power, (option) => {
          const counts = option.aim.needsReach === needsReach &&
            (isFree(option) || option.origin.spell > 0);
          return counts ? option.damage : 0;
        })
      ),
    );
  kind.isFront = sheet.rank
    ? sheet.rank === "front"
    : !sheet.powers || within(false) <= CLEARLY_MORE * within(true);
  kind.weaponAttacks = powers.filter((power) =>
    power.attack & IS_WEAPON && power.pool === null && power.costName !== "legendary"
  )
    .sort((a, b) => b.damage - a.damage);
}

function sortByPromise(fight: Fight, kind: Kind): void {
  const [team, foes] = [teamOf(fight, kind), foesOf(fight, kind)];
  for (const power of kind.powers) {
    if (power.routine) continue;
    const { aim } = power;
    const side = aim.group === "enemy" ? foes : team;
    const targets = aim.group === "self" ? [kind] : side.samples;
    const worths = targets.map((target) => worthOf(fight, power, kind, target));
    const most = (of: (worth: Worth, at: number) => number): number =>
      Math.max(0, ...worths.map(of));
    const horizons = Array.from({ length: HORIZONS }, (_, horizon) => horizon);
    const onEach = horizons.map((horizon) =>
      power.times *
      most(({ damage, lasting, healing, temporary }) =>
        damage[1]! + Math.max(0, lasting[horizon]!) + healing + temporary
      )
    );
    const own = horizons.map((horizon) => most(({ own }) => own[horizon]!));
    const rescue = most(({ healing, cure }, at) =>
      healing > 0 || cure ? rescueOf(targets[at]!) : 0
    );
    const isDispel = aim.group === "enemy" && worths[0]!.cure !== null;
    power.ceilings.push(...onEach.map((each) => each + (isDispel ? rescue : 0)), ...own, rescue);
    power.promise = onEach.at(-1)! * expectedCatch(fight, team, aim, side.members.length) +
      own.at(-1)! + rescue - priceOf(power);
    power.isBlunt = power.damage > 0 && aim.count === 1 && aim.capacity === 0 &&
      aim.check === null && own.at(-1) === 0;
  }
  for (const power of kind.powers) {
    if (power.routine) {
      power.promise = total(power, ({ promise }) => promise);
    }
  }
  const byPromise = (a: PowerRule, b: PowerRule): number =>
    b.promise / b.costs - a.promise / a.costs;
  for (const powers of Object.values(kind.byCost)) powers.sort(byPromise);
  for (const { routine } of kind.powers) {
    for (const { options } of routine ?? []) options.sort(byPromise);
  }
}

/** What it is worth to get someone of that kind back on their feet. */
export function rescueOf({ threat }: Kind): number {
  return 2.5 * threat + 10;
}

/** The sum over a routine's parts of its best option, or just `valueOf` for any other power. */
function total(power: PowerRule, valueOf: (power: PowerRule) => number): number {
  if (!power.routine) return valueOf(power);
  return power.routine.reduce(
    (sum, { options, times }) => sum + times * Math.max(0, ...options.map(valueOf)),
    0,
  );
}

function best(powers: readonly PowerRule[]): number {
  return Math.max(0, ...powers.map(({ damage }) => damage));
}
