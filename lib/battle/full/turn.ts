/** One turn, from the effects that run out as it starts to the legendary actions that follow it. */
import { CONDITIONS } from "../sheet/terms.ts";
import { endBorne, endEffect } from "./mechanics/effects.ts";
import { regenerate, rollDeathSave } from "./mechanics/life.ts";
import { refill } from "./mechanics/pools.ts";
import { nextBorne, nextCaused, recycle, ruleOf, sourceOf } from "./mechanics/records.ts";
import { plainSave, repeatSaves, saveAgainst } from "./mechanics/rolls.ts";
import { fire, fireEffect, fireWatchers } from "./mechanics/triggers.ts";
import * as bits from "./state/bits.ts";
import { hasSwitch, isOver } from "./state/frames.ts";
import * as layout from "./state/layout.ts";
import type { Creature, EffectRule, Fight, Team } from "./state/model.ts";
import { act, actAsALegend } from "./tactics/act.ts";
import { canGoOn } from "./tactics/perform.ts";

const {
  ACTOR,
  BACK,
  BOUNDS,
  CHARGES,
  CONDITION_BITS,
  DEAD,
  DEEDS,
  DUE,
  DYING,
  ENDING_BITS,
  FIRST_BORNE,
  FIRST_CAUSED,
  IS_SURPRISED,
  LIFE,
  PART,
  ROLL_BITS,
  STRUGGLE,
  TRIGGERS_LEFT,
  TURN,
  TURNS,
  UP,
} = layout;
const {
  BANISHED,
  DEFENDING,
  ENDS_ON_SAVE,
  ENDS_ON_STANDING,
  HELPLESS,
  IMMOBILE,
  INCAPACITATED,
  ON,
  SWALLOWED,
  wordsOf,
} = bits;

const [ON_TURN_START, ON_TURN_END, ON_EXPIRY] = [ON["turn start"], ON["turn end"], ON.expiry];
const [ON_SOURCES_TURN, ON_ENEMYS_TURN] = [ON["source's turn start"], ON["enemy's turn start"]];
/** In a horde of legends, this many of a side get the chance to act after each turn. */
const MOST_LEGENDS = 3;
const RELEASE_SAVE = plainSave("con");

export function takeTurn(fight: Fight, actor: Creature): void {
  const { state } = actor;
  const isDead = state[LIFE] === DEAD;
  if (isDead && state[FIRST_CAUSED] === 0) return;
  const hasDefended = hasSwitch(actor, DEFENDING);
  startTurn(fight, actor, true);
  playTurn(fight, actor, hasDefended);
  // The dying have turns too.
  finishTurn(fight, actor, !isDead);
}

/** At a table, the death save waits for its player's die. */
export function startTurn(fight: Fight, actor: Creature, rollsDeathSave: boolean): void {
  const isDead = actor.state[LIFE] === DEAD;
  openMoment(fight, actor.index);
  actor.state[TURNS]!++;
  runClocks(fight, actor, true);
  if (!isDead) begin(fight, actor, rollsDeathSave);
}

export function playTurn(fight: Fight, actor: Creature, hasDefended: boolean): void {
  const { state } = actor;
  if (canGoOn(fight, actor) && !state[IS_SURPRISED]) {
    if (!hasSwitch(actor, IMMOBILE)) standUp(fight, actor);
    act(fight, actor, hasDefended);
  } else if (fight.log !== null && state[LIFE] === UP && !isOver(fight)) tellSkip(fight, actor);
}

export function finishTurn(fight: Fight, actor: Creature, legendsFollow: boolean): void {
  if (!isOver(fight)) end(fight, actor);
  closeMoment(fight);
  if (!legendsFollow) return;
  if (fight.monsters.legends.length > 0) offerLegends(fight, fight.monsters, actor);
  if (fight.players.legends.length > 0) offerLegends(fight, fight.players, actor);
}

/** A turn, or the start of the fight, for which `actor` is -1. */
export function openMoment({ state }: Fight, actor: number): void {
  state[TURN]!++;
  state[ACTOR] = actor;
  state[DEEDS] = 0;
  state[TRIGGERS_LEFT] = BOUNDS.triggersATurn;
}

export function closeMoment(fight: Fight): void {
  while (fight.fleeting.length > 0) expire(fight, fight.fleeting.pop()!);
  fight.state[ACTOR] = -1;
  recycle(fight);
  fight.log?.flush();
}

function begin(fight: Fight, actor: Creature, rollsDeathSave: boolean): void {
  const { state, enemies } = actor;
  const nothing = fight.frames[0]!;
  refill(fight, actor);
  if (actor.kind.features.regeneration !== null || state[ROLL_BITS] !== 0) regenerate(fight, actor);
  if (state[LIFE] === DYING && rollsDeathSave && !isOver(fight)) rollDeathSave(fight, actor);
  if (state[LIFE] === DEAD) return;
  fire(fight, ON_TURN_START, actor, actor, nothing);
  if (enemies.watchers[ON_ENEMYS_TURN]!.length > 0 && state[PART]! <= BACK) {
    fireWatchers(fight, ON_ENEMYS_TURN, enemies, actor, nothing);
  }
}

function standUp(fight: Fight, actor: Creature): void {
  if (!(actor.state[ENDING_BITS]! & ENDS_ON_STANDING)) return;
  fight.log?.add({ type: "stand", name: actor.name });
  endBorne(fight, actor, ENDS_ON_STANDING);
}

function end(fight: Fight, actor: Creature): void {
  const { state } = actor;
  state[IS_SURPRISED] = 0;
  if (state[LIFE] !== DEAD) fire(fight, ON_TURN_END, actor, actor, fight.frames[0]!);
  repeatSaves(fight, actor, ENDS_ON_SAVE);
  if (hasSwitch(actor, SWALLOWED)) struggleFree(fight, actor);
  runClocks(fight, actor, false);
}

/** Ends the effects that are timed by this moment of the turn of `actor`. */
function runClocks(fight: Fight, actor: Creature, isStart: boolean): void {
  const { state } = actor;
  for (let record = state[FIRST_BORNE]!; record; record = nextBorne(fight, record)) {
    if (isDue(fight, record, actor, "bearer", isStart)) expire(fight, record);
  }
  for (let record = state[FIRST_CAUSED]!; record; record = nextCaused(fight, record)) {
    if (isDue(fight, record, actor, "source", isStart)) expire(fight, record);
    else if (isStart) fireEffect(fight, ON_SOURCES_TURN, record);
  }
}

function isDue(
  fight: Fight,
  record: number,
  { state }: Creature,
  clock: EffectRule["clock"],
  isStart: boolean,
): boolean {
  const rule = ruleOf(fight, record);
  return rule.clock === clock && rule.endsAtStart === isStart &&
    fight.records[record + DUE]! <= state[TURNS]!;
}

function expire(fight: Fight, record: number): void {
  if (fight.records[record + CHARGES] === 0) return;
  fireEffect(fight, ON_EXPIRY, record);
  endEffect(fight, record);
}

/** Enough damage from inside may make the swallower bring up everyone. */
function struggleFree(fight: Fight, swallowed: Creature): void {
  for (let record = swallowed.state[FIRST_BORNE]!; record; record = nextBorne(fight, record)) {
    const { step: { release }, origin } = ruleOf(fight, record);
    const source = sourceOf(fight, record);
    const damage = fight.records[record + STRUGGLE]!;
    fight.records[record + STRUGGLE] = 0;
    if (!release || damage < release.damage) continue;
    if (
      saveAgainst(
        fight,
        { ...origin, name: "bringing up its prey" },
        swallowed,
        source,
        RELEASE_SAVE,
        release.dc,
      )
    ) continue;
    for (let held = source.state[FIRST_CAUSED]!; held; held = nextCaused(fight, held)) {
      if (ruleOf(fight, held).step.release) endEffect(fight, held);
    }
  }
}

function offerLegends(fight: Fight, { legends }: Team, actor: Creature): void {
  const { length } = legends;
  let room = MOST_LEGENDS;
  for (let at = 0; at < length && at < BOUNDS.looks && room > 0 && !isOver(fight); at++) {
    const legend = legends[(MOST_LEGENDS * fight.state[TURN]! + at) % length]!;
    if (legend === actor || legend.state[LIFE] !== UP) continue;
    room--;
    // It is still the turn that has just ended, for whatever happens once a turn.
    fight.state[DEEDS] = 0;
    actAsALegend(fight, legend);
    closeMoment(fight);
  }
}

function tellSkip(fight: Fight, actor: Creature): void {
  const conditions = actor.state[CONDITION_BITS]!;
  const [reason] = wordsOf(CONDITIONS, conditions & HELPLESS || conditions & INCAPACITATED);
  fight.log!.add({
    type: "skip",
    name: actor.name,
    reason: hasSwitch(actor, BANISHED) ? "banished" : reason ?? "surprised",
  });
}
