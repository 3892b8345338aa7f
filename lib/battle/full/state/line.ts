/** Keeps each side's line and sums true, so that no rule has to look at a whole side. */
import * as bits from "./bits.ts";
import * as layout from "./layout.ts";
import type { BattleTeam, Creature } from "./model.ts";

const { BANISHED, ENDS_ON_SHAKING, PETRIFIED, SWALLOWED } = bits;
const {
  ABLE,
  AWAY,
  COMING,
  DEAD,
  DOWN,
  GONE,
  IS_AFFLICTED,
  IS_ENCHANTED,
  IS_AWAITED,
  IS_FIGHTING,
  IS_GUEST,
  IS_HURT,
  IS_SHAKEABLE,
  IS_STANDING,
  LINGERING,
  MOST_TRACKED,
  UP,
} = layout;

/** It tells nothing and fells nobody: `mechanics/` does both. */
export function setHitPoints(creature: Creature, hitPoints: number): void {
  const { team } = creature;
  team.totalHitPoints += Math.max(0, hitPoints) - Math.max(0, creature.hitPoints);
  creature.hitPoints = hitPoints;
  const counted = creature.counted & ~IS_HURT | hurtBitOf(creature);
  if (counted !== creature.counted) recount(creature, counted);
}

/** Moves `creature` to where its state puts it. */
export function lineUp(creature: Creature): void {
  const { team, life, conditions } = creature;
  const isStone = (conditions & PETRIFIED) !== 0;
  const part = life === DEAD
    ? GONE
    : isStone || creature.hasSwitch(SWALLOWED | BANISHED)
    ? AWAY
    : life !== UP
    ? DOWN
    : ABLE;
  if (part !== creature.part) moveTo(creature, part);
  const isItself = creature.stats === creature.own && !creature.isSummoned;
  const bit = isItself && creature.member < MOST_TRACKED ? 1 << creature.member : 0;
  team.present = part === ABLE ? team.present | bit : team.present & ~bit;

  const fights = life === UP && !isStone && !creature.isDismissed;
  const stands = fights || (life === LINGERING && team.holdsOut);
  const counted = (fights ? IS_FIGHTING : 0) |
    (stands && creature.decides && team === creature.home ? IS_STANDING : 0) |
    (fights && creature.whereabouts === COMING ? IS_AWAITED : 0) |
    (part === ABLE && !isItself ? IS_GUEST : 0) |
    hurtBitOf(creature) |
    (part === ABLE && creature.endings & ENDS_ON_SHAKING ? IS_SHAKEABLE : 0) |
    (part === ABLE ? creature.marks : 0);
  if (counted !== creature.counted) recount(creature, counted);
}

/** Takes one who is off the ground out of its side's line, roster and sums. */
export function leaveTeam(creature: Creature): void {
  const { team } = creature;
  moveTo(creature, AWAY);
  recount(creature, 0);
  if (creature.stats === creature.own && creature.member < MOST_TRACKED) {
    team.present &= ~(1 << creature.member);
  }
  team.totalHitPoints -= Math.max(0, creature.hitPoints);
  const last = team.line.pop()!;
  if (last !== creature) team.line[creature.place] = last;
  last.place = creature.place;
  creature.place = -1;
  team.roster.splice(team.roster.indexOf(creature), 1);
}

/** The inverse, but it is counted only once it is next lined up. */
export function joinTeam(creature: Creature): void {
  const { team } = creature;
  creature.part = AWAY;
  creature.place = team.line.push(creature) - 1;
  team.totalHitPoints += Math.max(0, creature.hitPoints);
  // The ground looks through a roster in its order, which must not depend on who came first.
  const after = team.roster.findLastIndex(({ index }) => index < creature.index);
  team.roster.splice(after + 1, 0, creature);
}

function hurtBitOf(creature: Creature): number {
  return creature.part <= DOWN && creature.isAtHalfOrLess ? IS_HURT : 0;
}

function recount(creature: Creature, now: number): void {
  const { team, counted: before } = creature;
  creature.counted = now;
  team.hurt += changeOf(IS_HURT, before, now);
  team.shakeable += changeOf(IS_SHAKEABLE, before, now);
  team.afflicted += changeOf(IS_AFFLICTED, before, now);
  team.enchanted += changeOf(IS_ENCHANTED, before, now);
  if (!((before ^ now) & (IS_FIGHTING | IS_STANDING | IS_AWAITED | IS_GUEST))) return;
  const fighting = changeOf(IS_FIGHTING, before, now);
  team.standing += changeOf(IS_STANDING, before, now);
  team.awaited += changeOf(IS_AWAITED, before, now);
  team.guests += changeOf(IS_GUEST, before, now);
  team.fighting += fighting;
  team.totalThreat += fighting * Math.min(100_000, Math.ceil(creature.stats.threat)) | 0;
}

/** 1 if `bit` has come, -1 if it has gone, and else 0. */
function changeOf(bit: number, before: number, now: number): number {
  return ((now & bit) - (before & bit)) / bit | 0;
}

/** Crosses one border at a time, by swapping with whoever stands at it. */
function moveTo(creature: Creature, part: number): void {
  const { team } = creature;
  const { line } = team;
  while (creature.part !== part) {
    const step = creature.part < part ? 1 : -1;
    const place = step > 0
      ? moveEnd(team, creature.part, -1)
      : moveEnd(team, creature.part - 1, 1) - 1;
    const other = line[place]!;
    line[creature.place] = other;
    other.place = creature.place;
    line[place] = creature;
    creature.place = place;
    creature.part += step;
  }
}

/** Gives where `part` then ends. */
function moveEnd(team: BattleTeam, part: number, by: number): number {
  if (part === ABLE) return team.upEnd += by;
  if (part === DOWN) return team.downEnd += by;
  return team.goneEnd += by;
}
