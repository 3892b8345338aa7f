/** Coming into a fight that has begun, in a wave or by a summons, and leaving it. */
import { bodyAt } from "../../ground/body.ts";
import type { Spot } from "../../ground/ground.ts";
import { ON } from "../state/bits.ts";
import { COMING, DEAD, DORMANT, FLED, HERE, UP } from "../state/layout.ts";
import type { BattleTeam, Creature, Fight, Summons } from "../state/model.ts";
import { addEffect, dismiss, refresh, withdraw } from "./effects.ts";
import { makeReady, takeOn } from "./forms.ts";
import { bearerOf, nextCaused, nextEffect, ruleOf, sourceOf } from "./records.ts";
import { fireOwn } from "./triggers.ts";

const ON_FIGHT_START = ON["fight start"];

/** As a round starts. A side that has nobody else left gets its next wave early. */
export function admitWaves(fight: Fight): void {
  for (const team of [fight.players, fight.monsters]) {
    const due = Math.max(fight.round, earlyWaveOf(team));
    for (const creature of team.roster.filter((it) => it.whereabouts === COMING)) {
      const isDue = creature.arrives <= (creature.isSummoned ? fight.round : due);
      if (isDue && creature.whereabouts === COMING) arrive(fight, creature);
    }
  }
}

/** Whether a later round will bring someone. One who is due and finds no room may never come. */
export function awaitsWave({ players, monsters, listed, round }: Fight): boolean {
  return players.awaited + monsters.awaited > 0 &&
    listed.some(({ whereabouts, arrives }) => whereabouts === COMING && arrives > round);
}

/** The round of its next wave if it has nobody else standing, and otherwise 0. */
function earlyWaveOf({ awaited, members, standing }: BattleTeam): number {
  if (awaited === 0) return 0;
  const coming = members.filter(({ whereabouts, decides }) => whereabouts === COMING && decides);
  return coming.length === 0 || coming.length < standing
    ? 0
    : coming.reduce((first, { arrives }) => Math.min(first, arrives), Infinity);
}

/** It stands as near as it can to where it says that it is. With no room at all, it waits. */
function arrive(fight: Fight, creature: Creature): void {
  const { name, stats, x, y } = creature;
  if (fight.field.findRoom(creature, bodyAt(x, y, 0)) === null) return;
  const bond = bondOf(fight, creature);
  fight.log?.add({
    type: "arrive",
    name,
    side: stats.sheet.side,
    ...bond !== 0 && { by: sourceOf(fight, bond).name, cause: ruleOf(fight, bond).cause },
  });
  creature.whereabouts = HERE;
  creature.arrives = fight.round;
  if (!creature.isSummoned) {
    Object.assign(fight, { lastProgress: fight.round, lastAct: fight.round });
  }
  refresh(fight, creature);
  if (creature.listensFor(ON_FIGHT_START)) fireOwn(fight, ON_FIGHT_START, creature);
}

/** The record that ties one who was summoned to its summoner, or 0. */
export function bondOf(fight: Fight, creature: Creature): number {
  let record = creature.firstEffect;
  while (record && !ruleOf(fight, record).isBond) record = nextEffect(fight, record);
  return record;
}

/** How many more `summoner` could bring in just now. */
export function roomToSummon(fight: Fight, summoner: Creature, summons: Summons): number {
  const { kind, most, from } = summons;
  if (kind.sheet.side !== summoner.stats.sheet.side) return 0;
  let own = 0;
  for (let record = summoner.firstCaused; record; record = nextCaused(fight, record)) {
    if (ruleOf(fight, record).isBond && bearerOf(fight, record).own === kind) own++;
  }
  let free = 0;
  let used = 0;
  for (const place of kind.places) {
    free += Number(isFree(fight, place));
    used += Number(place.place >= 0);
  }
  if (from === null) return Math.min(free, most - own);
  const bodies = summoner.enemies.members.filter((it) =>
    it.life === DEAD && from(fight, summoner, it, fight.nothing)
  );
  // Each corpse can be raised only once, so those that were used count against the limit.
  return Math.min(kind.places.length - used, most - own, bodies.length - used);
}

/** A place is used once a round at most, so that every round ends. */
function isFree({ round }: Fight, { place, whereabouts, life, arrives }: Creature): boolean {
  return place < 0 || ((whereabouts === DORMANT || life === DEAD) && arrives < round);
}

/**
 * Brings one in, near `x` and `y` and after `delay` rounds. `roomToSummon` must allow it. Gives `null`
 * if its summoner cannot keep it.
 */
export function summon(
  fight: Fight,
  summoner: Creature,
  { kind, bond }: Summons,
  { x, y }: Spot,
  delay = 0,
): Creature | null {
  const creature = kind.places.find(({ place }) => place < 0) ??
    kind.places.find((it) => isFree(fight, it))!;
  takeOn(fight, creature, kind);
  Object.assign(creature, { x, y, z: 0, life: UP, temporary: 0, whereabouts: COMING });
  creature.arrives = fight.round + delay;
  makeReady(creature);
  follow(fight, creature, summoner);
  addEffect(fight, bond, summoner, creature);
  if (bondOf(fight, creature) === 0) dismiss(fight, creature);
  else if (delay === 0) arrive(fight, creature);
  return creature.whereabouts === DORMANT ? null : creature;
}

/** It takes its turns after `leader` and those who already follow that one. */
export function follow({ order, creatures }: Fight, creature: Creature, leader: Creature): void {
  const { damageDealt } = creature;
  creature.damageDealt = 0;
  creatures[creature.creditedTo]!.damageDealt += damageDealt;
  creature.creditedTo = leader.creditedTo;
  creature.score = leader.score;
  if (order.includes(creature)) order.splice(order.indexOf(creature), 1);
  let at = order.indexOf(leader) + 1;
  while (order[at]?.isSummoned) at++;
  order.splice(at, 0, creature);
}

/** It is out of the fight, and counts as beaten. */
export function leave(fight: Fight, creature: Creature, cause?: string): void {
  if (creature.life === DEAD || creature.whereabouts >= FLED) return;
  fight.log?.add({ type: "leave", name: creature.name, how: "flees", ...cause && { cause } });
  withdraw(fight, creature, FLED);
}
