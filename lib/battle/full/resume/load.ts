/** Puts a `FightState` into an engine that stands at the start. */
import { compact } from "../../../core/compact.ts";
import { fault } from "../../../core/problem.ts";
import { type Body, bodyAt } from "../../ground/body.ts";
import { ABSENT } from "../../ground/crowd.ts";
import { squaresIn } from "../../ground/ground.ts";
import { checkFightState } from "../../sheet/check_fight_state.ts";
import { checkNumber } from "../../sheet/check_sheet.ts";
import type { CombatantState, EffectState, FightState } from "../../sheet/fight_state.ts";
import { bondOf } from "../mechanics/arrivals.ts";
import { refresh } from "../mechanics/effects.ts";
import { makeReady, takeOn } from "../mechanics/forms.ts";
import { presenceOf } from "../mechanics/presence.ts";
import { findEffect, freeRecord, link, setTurnsLeft, sourceOf } from "../mechanics/records.ts";
import { BOUNDS, CHARGES, COMING, DEAD, DYING, FLED, HERE, STRUGGLE, UP } from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, EffectRule, Fight } from "../state/model.ts";
import type { KnownPlaces, KnownZone } from "./known_places.ts";
import { LIVES, type Names, TURN_POOLS } from "./names.ts";

/** What of a state lies outside the engine. */
export interface TurnState {
  /** By creature; `undefined` where it is to be rolled. */
  scores: (number | undefined)[];
  places: KnownPlaces;
  /** Those who are yet to do what they do as a fight starts. */
  newcomers: Creature[];
  /** Those who were summoned, in the order of their turns, and the combatant that each acts after. */
  followers: [Creature, leader: Creature][];
  actor: Creature | null;
  phase: NonNullable<FightState["phase"]>;
  isDeathSaveDue: boolean;
  hasDefended: boolean;
  ties: Creature[];
  /** `null` if the order says who is yet to have a turn in this round. */
  waiting: Creature[] | null;
  /** By creature. */
  rests: RestState[];
}

/** What a creature has used of that which serves only between fights. */
export type RestState = Pick<CombatantState, "hitDiceSpent" | "hasRecoveredSlots" | "hasRegained">;

export function restStateOf(
  { hitDiceSpent, hasRecoveredSlots, hasRegained }: RestState,
): RestState {
  return compact({ hitDiceSpent, hasRecoveredSlots, hasRegained });
}

export function loadState(names: Names, state: FightState): TurnState {
  checkFightState(state);
  const { fight } = names;
  const { phase = "start", isDeathSaveDue = false, hasDefended = false } = state;
  const actor = state.turn === undefined ? null : names.creature(state.turn);
  const round = state.round ?? (actor ? 1 : 0);
  const given = new Map<Creature, CombatantState>();
  for (const combatant of state.combatants ?? []) {
    const creature = names.creature(combatant.name);
    if (given.has(creature)) throw fault("repeated", `${creature.name} is in the state twice`);
    given.set(creature, combatant);
  }
  if (actor?.isSummoned && !given.has(actor)) {
    throw fault("missing-value", `${actor.name} has the turn; add it to the state's combatants`);
  }
  const scores = fight.creatures.map((creature) => given.get(creature)?.initiative);
  fight.round = round;
  fight.turn = 1;
  if (state.lairAction !== undefined) fight.lairPower = names.lairAction(state.lairAction).number;
  if (actor) { for (const { at, size } of TURN_POOLS) actor.left[at] = size; }

  // One who is summoned is in the fight if the state has it.
  const present = fight.creatures.filter((it) => !it.isSummoned || given.has(it));
  for (const creature of present) {
    const combatant = given.get(creature) ?? { name: creature.name };
    const hasHadTurn = creature === actor
      ? phase !== "start"
      : actor !== null && scores[creature.index]! > scores[actor.index]!;
    loadWhereabouts(fight, creature, combatant);
    const turns = combatant.turnsTaken ??
      (creature.whereabouts === COMING
        ? 0
        : Math.max(0, round - creature.arrives) + Number(hasHadTurn));
    creature.turns = turns;
    creature.isSurprised = combatant.isSurprised ?? (turns === 0 && creature.isSurprised);
    if (creature === actor && phase === "action") creature.moved = squaresIn(combatant.moved ?? 0);
    loadLife(fight, creature, combatant);
  }
  const zones = [...given].flatMap(([bearer, combatant]) => loadEffects(names, bearer, combatant));
  for (const creature of present) refresh(fight, creature);
  // A shape has hit points and pools of its own, so these come after the effects.
  for (const [creature, combatant] of given) loadRemains(names, creature, combatant);
  const newcomers = present.filter((it) => round === 0 || given.get(it)?.effects === undefined);
  const at = fight.creatures.map((creature) => {
    const { at, squares } = given.get(creature) ?? {};
    return at && placeOf(fight, creature, at, squares);
  });
  const places = { at, areEngaged: round > 1, zones };
  const followers: TurnState["followers"] = [...given].filter(([it]) => it.isSummoned)
    .map(([it, combatant]) => [it, leaderOf(names, it, combatant)]);
  const [ties = [], waiting = null] = [state.ties, state.waiting]
    .map((list) => list?.map((name) => names.creature(name)));
  const rests = fight.creatures.map((creature) => restStateOf(given.get(creature) ?? {}));
  const turn = { actor, phase, isDeathSaveDue, hasDefended };
  return { scores, places, newcomers, followers, ...turn, ties, waiting, rests };
}

/** With no word of it and no combatant for a summoner, it follows the first of its side. */
function leaderOf(names: Names, creature: Creature, { follows }: CombatantState): Creature {
  const bond = bondOf(names.fight, creature);
  const summoner = bond === 0 ? creature : sourceOf(names.fight, bond);
  const leader = follows === undefined ? summoner : names.creature(follows);
  return leader.isSummoned ? creature.home.members[0]! : leader;
}

function loadWhereabouts(fight: Fight, creature: Creature, combatant: CombatantState): void {
  const { arrives = creature.isSummoned ? 1 : creature.arrives, hasFled } = combatant;
  if (creature.isSummoned) {
    takeOn(fight, creature, creature.own);
    makeReady(creature);
  }
  creature.arrives = arrives;
  creature.whereabouts = hasFled ? FLED : arrives > Math.max(1, fight.round) ? COMING : HERE;
}

function loadRemains(
  names: Names,
  creature: Creature,
  { spent = {}, shapeHitPoints }: CombatantState,
): void {
  for (const [name, amount = 0] of Object.entries(spent)) {
    const { at, size } = names.pool(creature, name);
    checkNumber(`${creature.name}'s spent ${name}`, amount, [0, size]);
    creature.left[at] = size - amount;
  }
  if (shapeHitPoints === undefined) return;
  if (creature.ownHitPoints === 0) {
    throw fault("conflict", `${creature.name} has no shape with hit points of its own`);
  }
  checkNumber(`${creature.name}'s shapeHitPoints`, shapeHitPoints, [1, creature.maximum]);
  setHitPoints(creature, shapeHitPoints);
}

function loadLife(fight: Fight, creature: Creature, combatant: CombatantState): void {
  const { stats, name } = creature;
  const { fate, maximum = stats.sheet.hitPoints, hitPoints = fate ? 0 : maximum } = combatant;
  checkNumber(`${name}'s maximum`, maximum, [fate === "dead" ? 0 : 1, stats.sheet.hitPoints]);
  checkNumber(`${name}'s hitPoints`, hitPoints, [0, maximum]);
  if (fate && hitPoints > 0) {
    throw fault("conflict", `${name} cannot be ${fate} with hit points left`);
  }
  creature.maximum = maximum;
  setHitPoints(creature, hitPoints);
  creature.life = hitPoints > 0 ? UP : fate ? LIVES[fate] : stats.lifeAtZero;
  if ((combatant.successes || combatant.failures) && creature.life !== DYING) {
    throw fault("conflict", `${name} has death saves, but is not dying`);
  }
  creature.hasFallen = hitPoints === 0;
  creature.temporary = combatant.temporary ?? 0;
  creature.successes = combatant.successes ?? 0;
  creature.failures = combatant.failures ?? 0;
  creature.isRegenerationStopped = combatant.isRegenerationStopped ?? false;
  creature.turnDamage = combatant.turnDamage ?? 0;
  refresh(fight, creature);
}

function loadEffects(
  names: Names,
  bearer: Creature,
  { conditions = [], effects = [] }: CombatantState,
): KnownZone[] {
  const { fight } = names;
  const zones: KnownZone[] = [];
  const sourceNamedBy = ({ source = bearer.name }: { source?: string }): Creature =>
    names.creature(source);
  const put = (rule: EffectRule, effect: EffectState): void => {
    const source = sourceNamedBy(effect);
    // A zone is its maker's. Given as on others, it is one zone, which lies on the first of them.
    const owner = rule.zone ? source : bearer;
    if (owner.life === DEAD) return;
    if (owner !== bearer && findEffect(fight, owner, rule.nameId, source) !== 0) return;
    if (owner.effectCount === BOUNDS.effectsACreature) {
      throw fault("over-limit", `${owner.name} bears over ${BOUNDS.effectsACreature} effects`);
    }
    const record = freeRecord(fight);
    link(fight, record, rule, source, owner);
    if (effect.turnsLeft !== undefined) setTurnsLeft(fight, record, effect.turnsLeft);
    fight.records[record + CHARGES] = effect.charges ?? rule.charges;
    fight.records[record + STRUGGLE] = effect.struggle ?? 0;
    if (!rule.zone) return;
    const at = effect.at && squareAt(fight, effect.name, effect.at);
    const { runsDown } = effect;
    zones.push({ record, at: at ?? (owner === bearer ? undefined : bearer), runsDown });
  };
  for (const given of conditions) {
    const condition = typeof given === "string" ? { name: given } : given;
    put(names.condition(condition), condition);
  }
  for (const effect of effects) put(names.effect(effect, sourceNamedBy(effect), bearer), effect);
  return zones;
}

/** One who fits there only by squeezing is squeezed. One who is off the ground needs no room. */
function placeOf(
  fight: Fight,
  creature: Creature,
  at: readonly number[],
  squares = creature.stats.physique.squares,
): Body {
  const { name, stats } = creature;
  const { x, y, z } = squareAt(fight, name, at);
  checkNumber(`${name}'s squares`, squares, [1, stats.physique.squares]);
  if (presenceOf(creature) === ABSENT) return bodyAt(x, y, z, squares);
  const fitting = [squares, Math.max(1, squares - 1)].find((it) => fight.field.fits(x, y, z, it));
  if (fitting) return bodyAt(x, y, z, fitting);
  const reason = squares === 1 ? "a wall is there" : `it is ${squares} squares each way`;
  throw fault("bad-value", `${name} does not fit at [${at.join(", ")}]; ${reason}`);
}

function squareAt({ field }: Fight, name: string, at: readonly number[]): Body {
  const [x, y, z = 0] = at as [number, number, number?];
  const { ground: { width, depth }, headroom } = field;
  if (x < width && y < depth && z < headroom) return bodyAt(x, y, z);
  const last = [width - 1, depth - 1, headroom - 1].join(", ");
  throw fault(
    "bad-value",
    `${name} cannot be at [${at.join(", ")}]; the ground's squares run from [0, 0, 0] to [${last}]`,
  );
}
