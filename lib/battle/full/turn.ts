/** A round, and each turn from the effects that run out as it starts to the legendary actions that follow it. */
import { ABSENT } from "../ground/crowd.ts";
import { HARMFUL } from "../ground/terrain.ts";
import { CONDITIONS } from "../sheet/terms.ts";
import { admitWaves } from "./mechanics/arrivals.ts";
import { settle, startRun } from "./mechanics/displacement.ts";
import { endEffect, endEffectsBy, endEffectsOn } from "./mechanics/effects.ts";
import { revealIfSeen } from "./mechanics/hiding.ts";
import { regenerate, rollDeathSave } from "./mechanics/life.ts";
import { refill } from "./mechanics/pools.ts";
import { updatePresence } from "./mechanics/presence.ts";
import { nextCaused, nextEffect, recycle, ruleOf, sourceOf } from "./mechanics/records.ts";
import { plainSave, repeatSaves, saveAgainst } from "./mechanics/rolls.ts";
import { fireEffect, fireOwn, fireWatchers } from "./mechanics/triggers.ts";
import { fireZones } from "./mechanics/zones.ts";
import type { BattleTeam, Creature, EffectRule, Fight } from "./state/model.ts";
import { act, actInLair, takeLegendaryAction } from "./tactics/act.ts";
import { comeBack } from "./tactics/ethereal.ts";
import { runAway } from "./tactics/position.ts";
import * as bits from "./state/bits.ts";
import * as layout from "./state/layout.ts";

const {
  BANISHED,
  DEFENDING,
  ENDS_ON_SAVE,
  ENDS_ON_STANDING,
  ETHEREAL,
  FLEES,
  HAS_REGENERATION,
  HELPLESS,
  HIDDEN,
  IMMOBILE,
  INCAPACITATED,
  ON,
  SWALLOWED,
  wordsOf,
} = bits;
const {
  ABLE,
  BOUNDS,
  CHARGES,
  DEAD,
  DUE,
  DYING,
  HERE,
  LINGERING,
  STRIDES_A_TURN,
  STRUGGLE,
  UP,
} = layout;

const [ON_TURN_START, ON_TURN_END, ON_EXPIRY] = [ON["turn start"], ON["turn end"], ON.expiry];
const [ON_SOURCES_TURN, ON_ENEMYS_TURN] = [ON["source's turn start"], ON["enemy's turn start"]];
const ON_ENEMYS_TURN_END = ON["enemy's turn end"];
const [ON_START_IN_ZONE, ON_END_IN_ZONE] = [ON["starts turn in zone"], ON["ends turn in zone"]];
/** At most this many legendary creatures of a side may act after each turn. */
const MOST_LEGENDS = 3;
export const LAIR_INITIATIVE = 20;
const RELEASE_SAVE = plainSave("con");

/** A round starts with whoever arrives in it. */
export function startRound(fight: Fight): void {
  fight.round++;
  fight.log?.add({ type: "round", round: fight.round });
  if (!fight.hasWaves) return;
  openMoment(fight, -1);
  admitWaves(fight);
  closeMoment(fight);
}

/** From that place in the order to the end of the round. */
export function takeTurnsFrom(fight: Fight, first: number): void {
  const { order } = fight;
  const hasLair = fight.lairOwners.length > 0;
  for (let at = first; at < order.length && !fight.isOver; at++) {
    const actor = order[at]!;
    if (hasLair) offerLair(fight, actor);
    if (!fight.isOver) takeTurn(fight, actor);
    // Someone may have been summoned to an earlier place.
    if (order[at] !== actor) at = order.indexOf(actor);
  }
  if (hasLair) offerLair(fight, null);
}

/** Before the turn of `next`, or at the end of the round. A lair acts once, and loses ties. */
export function offerLair(fight: Fight, next: Creature | null): void {
  if (fight.lairRound === fight.round || (next !== null && next.score >= LAIR_INITIATIVE)) return;
  fight.lairRound = fight.round;
  for (const it of fight.lairOwners) endEffectsBy(fight, it, bits.ENDS_WITH_LAIR_ROUND);
  const owner = fight.lairOwners.find((it) =>
    fight.canGoOn(it) && !it.isSurprised && it.team === it.home
  );
  if (!owner) return;
  openMoment(fight, -1);
  actInLair(fight, owner);
  closeMoment(fight);
}

/** The dead and the absent have no turn, though what they caused still runs out. */
export function isOut({ life, whereabouts }: Creature): boolean {
  return life === DEAD || whereabouts !== HERE;
}

export function takeTurn(fight: Fight, actor: Creature): void {
  const isGone = isOut(actor);
  if (isGone && actor.firstCaused === 0) return;
  const hasDefended = actor.hasSwitch(DEFENDING);
  startTurn(fight, actor, true);
  playTurn(fight, actor, hasDefended);
  // The dying have turns too.
  finishTurn(fight, actor, !isGone);
}

/** At a table, the death save waits for its player's die. */
export function startTurn(fight: Fight, actor: Creature, rollsDeathSave: boolean): void {
  const isGone = isOut(actor);
  openMoment(fight, actor.index);
  actor.turns++;
  if (actor.turns >= actor.firstDue) runClocks(fight, actor, true);
  if (!isGone) begin(fight, actor, rollsDeathSave);
}

export function playTurn(fight: Fight, actor: Creature, hasDefended: boolean): void {
  if (fight.canGoOn(actor) && !actor.isSurprised) {
    actor.strides = STRIDES_A_TURN;
    if (actor.endings & ENDS_ON_STANDING && actor.speed + actor.flySpeed > 0) standUp(fight, actor);
    act(fight, actor, hasDefended);
    actor.strides = 0;
    if (actor.enemies.watched & 1 << ON_ENEMYS_TURN_END && actor.part === ABLE && !fight.isOver) {
      fireWatchers(fight, ON_ENEMYS_TURN_END, actor.enemies, actor, fight.nothing);
    }
  } else if (actor.hasRareSwitch(ETHEREAL) && comeBack(fight, actor)) {
    playTurn(fight, actor, hasDefended);
  } else if (actor.hasSwitch(FLEES) && mayRun(fight, actor)) {
    // One who is incapacitated has no action to Dash with, but it can move.
    actor.strides = STRIDES_A_TURN;
    fight.reconsider();
    runAway(fight, actor);
    actor.strides = 0;
  } else if (fight.log !== null && actor.life === UP && !isOut(actor) && !fight.isOver) {
    tellSkip(fight, actor);
  }
}

function mayRun({ isOver }: Fight, actor: Creature): boolean {
  return !isOver && !actor.isSurprised && !actor.hasSwitch(BANISHED | IMMOBILE);
}

export function finishTurn(fight: Fight, actor: Creature, legendsFollow: boolean): void {
  if (!fight.isOver) end(fight, actor);
  actor.moved = 0;
  closeMoment(fight);
  if (!fight.hasLegends || !legendsFollow) return;
  offerLegends(fight, fight.monsters, actor);
  offerLegends(fight, fight.players, actor);
}

/** A turn, or the start of the fight, for which `actor` is -1. */
export function openMoment(fight: Fight, actor: number): void {
  fight.turn++;
  fight.actor = actor;
  fight.did = 0;
  fight.serial++;
  fight.moment = fight.serial;
  if (fight.entries.length > 0) fight.entries.length = 0;
  fight.triggersLeft = BOUNDS.triggersATurn;
}

export function closeMoment(fight: Fight): void {
  while (fight.endingThisTurn.length > 0) expire(fight, fight.endingThisTurn.pop()!);
  settle(fight);
  fight.actor = -1;
  if (fight.firstEnded !== 0) recycle(fight);
  fight.log?.flush();
}

function begin(fight: Fight, actor: Creature, rollsDeathSave: boolean): void {
  const { enemies } = actor;
  refill(fight, actor);
  if (actor.modifiers & HAS_REGENERATION || actor.life === LINGERING) regenerate(fight, actor);
  actor.isRegenerationStopped = false;
  if (actor.life === DYING && rollsDeathSave && !fight.isOver) rollDeathSave(fight, actor);
  if (actor.life === DEAD) return;
  // There may have been no room for it when it came back.
  if (actor.presence === ABSENT) updatePresence(fight, actor);
  if (actor.hasSwitch(HIDDEN)) revealIfSeen(fight, actor);
  if (actor.listensFor(ON_TURN_START)) fireOwn(fight, ON_TURN_START, actor);
  if (fight.field.hasPatch(HARMFUL, actor.side)) fireZones(fight, ON_START_IN_ZONE, actor);
  if (enemies.watched & 1 << ON_ENEMYS_TURN && actor.part === ABLE) {
    fireWatchers(fight, ON_ENEMYS_TURN, enemies, actor, fight.nothing);
  }
  settle(fight);
}

/** Standing up takes half its speed. */
function standUp(fight: Fight, actor: Creature): void {
  actor.moved += Math.max(actor.speed, actor.flySpeed) + 1 >> 1;
  startRun(fight, actor);
  fight.log?.add({ type: "stand", name: actor.name });
  endEffectsOn(fight, actor, ENDS_ON_STANDING);
}

function end(fight: Fight, actor: Creature): void {
  actor.isSurprised = false;
  if (actor.listensFor(ON_TURN_END) && !isOut(actor)) fireOwn(fight, ON_TURN_END, actor);
  if (fight.field.hasPatch(HARMFUL, actor.side)) fireZones(fight, ON_END_IN_ZONE, actor);
  if (actor.endings & ENDS_ON_SAVE) repeatSaves(fight, actor, ENDS_ON_SAVE);
  if (actor.hasSwitch(SWALLOWED)) struggleFree(fight, actor);
  if (actor.turns >= actor.firstDue) runClocks(fight, actor, false);
}

/** Ends the effects that are timed by this moment of the turn of `actor`. */
function runClocks(fight: Fight, actor: Creature, isStart: boolean): void {
  for (let record = actor.firstEffect; record; record = nextEffect(fight, record)) {
    if (isDue(fight, record, actor, "bearer", isStart)) expire(fight, record);
  }
  for (let record = actor.firstCaused; record; record = nextCaused(fight, record)) {
    if (isDue(fight, record, actor, "source", isStart)) expire(fight, record);
    else if (isStart) fireEffect(fight, ON_SOURCES_TURN, record);
  }
}

function isDue(
  fight: Fight,
  record: number,
  creature: Creature,
  clock: EffectRule["clock"],
  isStart: boolean,
): boolean {
  const rule = ruleOf(fight, record);
  return rule.clock === clock && rule.endsAtStart === isStart &&
    fight.records[record + DUE]! <= creature.turns;
}

function expire(fight: Fight, record: number): void {
  if (fight.records[record + CHARGES] === 0) return;
  fireEffect(fight, ON_EXPIRY, record);
  endEffect(fight, record);
}

/** Enough damage from inside may make the swallower bring up everyone. */
function struggleFree(fight: Fight, swallowed: Creature): void {
  for (let record = swallowed.firstEffect; record; record = nextEffect(fight, record)) {
    const { step: { release }, origin } = ruleOf(fight, record);
    const source = sourceOf(fight, record);
    const damage = fight.records[record + STRUGGLE]!;
    fight.records[record + STRUGGLE] = 0;
    if (!release || damage < release.damage) continue;
    const cause = { ...origin, name: "bringing up its prey" };
    if (saveAgainst(fight, cause, swallowed, source, RELEASE_SAVE, release.dc)) continue;
    for (let held = source.firstCaused; held; held = nextCaused(fight, held)) {
      if (ruleOf(fight, held).step.release) endEffect(fight, held);
    }
  }
}

function offerLegends(fight: Fight, { legends }: BattleTeam, actor: Creature): void {
  const { length } = legends;
  let room = MOST_LEGENDS;
  for (let at = 0; at < length && at < BOUNDS.looks && room > 0 && !fight.isOver; at++) {
    const legend = legends[(MOST_LEGENDS * fight.turn + at) % length]!;
    if (legend === actor || legend.life !== UP || isOut(legend)) continue;
    room--;
    // It is still the turn that has just ended, for whatever happens once a turn.
    fight.did = 0;
    takeLegendaryAction(fight, legend);
    closeMoment(fight);
  }
}

function tellSkip(fight: Fight, actor: Creature): void {
  const conditions = actor.conditions;
  const [reason] = wordsOf(CONDITIONS, conditions & HELPLESS || conditions & INCAPACITATED);
  const away = actor.hasRareSwitch(ETHEREAL) ? "ethereal" : "banished";
  fight.log!.add({
    type: "skip",
    name: actor.name,
    reason: actor.hasSwitch(BANISHED) ? away : reason ?? "surprised",
  });
}
