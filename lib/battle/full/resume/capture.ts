/** Reads a `FightState` out of an engine. */
import { FEET_A_SQUARE } from "../../ground/ground.ts";
import type {
  CombatantState,
  ConditionState,
  EffectState,
  FightState,
} from "../../sheet/fight_state.ts";
import { ABILITIES } from "../../sheet/terms.ts";
import { clockFor, nextEffect, ruleOf, sourceOf } from "../mechanics/records.ts";
import { CHARGES, COMING, DEAD, DUE, FLED, STRUGGLE } from "../state/layout.ts";
import type { Creature, Fight } from "../state/model.ts";
import type { TurnState } from "./load.ts";
import { LIVES, type Names, TURN_POOLS } from "./names.ts";

const FATES = Object.keys(LIVES) as (keyof typeof LIVES)[];

export function captureState(names: Names, position: TurnState): FightState {
  const { actor, phase, isDeathSaveDue, hasDefended, ties, waiting } = position;
  const namesOf = (creatures: readonly Creature[]): string[] => creatures.map(({ name }) => name);
  const lairAction = names.lairActions.find(({ number }) => number === names.fight.lairPower);
  return {
    version: 1,
    ...actor && { round: names.fight.round, turn: actor.name, phase },
    ...isDeathSaveDue && { isDeathSaveDue },
    ...hasDefended && { hasDefended },
    ...lairAction && { lairAction: lairAction.origin.name },
    ...ties.length > 0 && { ties: namesOf(ties) },
    ...waiting && { waiting: namesOf(waiting.filter(isInPlay)) },
    combatants: [...names.fight.listed, ...summonedIn(names.fight, actor)].map((it) =>
      captureCombatant(names, it, position)
    ),
  };
}

/**
 * In the order of their turns. Of those who are out of play, it keeps whoever has the turn, and those who
 * were raised, whose bodies could otherwise be used again.
 */
function summonedIn({ creatures, kinds, order }: Fight, actor: Creature | null): Creature[] {
  const raised = kinds.flatMap(({ summons }) => summons.flatMap((it) => it.from ? it.kind : []));
  const isKept = (it: Creature): boolean =>
    isInPlay(it) || it === actor || (it.place >= 0 && raised.includes(it.own));
  return creatures.filter((it) => it.isSummoned && isKept(it))
    .sort((a, b) => order.indexOf(a) - order.indexOf(b));
}

/** One who was summoned is forgotten once it is dead or gone, and nothing that it caused is left. */
export function isInPlay({ isSummoned, whereabouts, life, firstCaused }: Creature): boolean {
  return !isSummoned || (whereabouts < FLED && life !== DEAD) || firstCaused !== 0;
}

export function captureCombatant(
  names: Names,
  creature: Creature,
  { scores, newcomers, actor, rests }: TurnState,
): CombatantState {
  const { own, name, index, x, y, z, moved, whereabouts, ownHitPoints } = creature;
  const maximum = ownHitPoints > 0 ? creature.ownMaximum : creature.maximum;
  const fate = FATES.find((it) => LIVES[it] === creature.life);
  const records = recordsOn(names, creature);
  const isPlain = (record: number): boolean =>
    names.markingOf(ruleOf(names.fight, record)) !== undefined;
  const conditions = records.filter(isPlain).map((it) => captureCondition(names, it, creature));
  const effects = records.filter((it) => !isPlain(it)).map((it) =>
    captureEffect(names, it, creature)
  );
  const spent = [...names.pools(creature), ...creature === actor ? TURN_POOLS : []]
    .filter(({ at, size }) => creature.left[at]! < size)
    .map(({ name, at, size }) => [name, size - Math.max(0, creature.left[at]!)]);
  return {
    name,
    ...scores[index] !== undefined && { initiative: scores[index] },
    hitPoints: ownHitPoints || Math.max(0, creature.hitPoints),
    ...ownHitPoints > 0 && { shapeHitPoints: creature.hitPoints },
    ...(creature.startsLater || whereabouts === COMING) && { arrives: creature.arrives },
    ...creature.creditedTo !== index &&
      { follows: names.fight.creatures[creature.creditedTo]!.name },
    ...whereabouts >= FLED && { hasFled: true },
    ...names.fight.isLaidOut && { at: [x, y, z] },
    ...creature.isSqueezed && { squares: creature.squares },
    ...creature === actor && moved > 0 && { moved: FEET_A_SQUARE * moved },
    ...maximum !== own.sheet.hitPoints && { maximum },
    ...creature.temporary !== 0 && { temporary: creature.temporary },
    ...fate && { fate },
    ...fate === "dying" && { successes: creature.successes, failures: creature.failures },
    ...conditions.length > 0 && { conditions },
    ...(effects.length > 0 || !newcomers.includes(creature)) && { effects },
    ...spent.length > 0 && { spent: Object.fromEntries(spent) },
    turnsTaken: creature.turns,
    ...(creature.isSurprised || creature.turns === 0) &&
      { isSurprised: creature.isSurprised },
    ...creature.isRegenerationStopped && { isRegenerationStopped: true },
    ...creature.turnDamage > 0 && creature.damagedOn === names.fight.turn &&
      { turnDamage: creature.turnDamage },
    ...rests[index],
  };
}

/** Oldest first, as they are loaded. */
export function recordsOn({ fight }: Names, creature: Creature): number[] {
  const records = [];
  for (let record = creature.firstEffect; record; record = nextEffect(fight, record)) {
    records.push(record);
  }
  return records.reverse();
}

export function timeLeft({ fight }: Names, record: number): { turnsLeft?: number } {
  const clock = clockFor(fight, record);
  return clock ? { turnsLeft: Math.max(0, fight.records[record + DUE]! - clock.turns) } : {};
}

function captureCondition(names: Names, record: number, bearer: Creature): ConditionState {
  const rule = ruleOf(names.fight, record);
  const { save } = rule;
  const source = sourceOf(names.fight, record);
  return {
    ...names.markingOf(rule)!,
    ...source !== bearer && { source: source.name },
    ...timeLeft(names, record),
    ...save && { save: { ability: ABILITIES[save.ability]!, dc: save.dc } },
  };
}

export function captureEffect(names: Names, record: number, bearer: Creature): EffectState {
  const { fight } = names;
  const rule = ruleOf(fight, record);
  const source = sourceOf(fight, record);
  const [charges, struggle] = [fight.records[record + CHARGES]!, fight.records[record + STRUGGLE]!];
  const effect = {
    name: rule.origin.name,
    source: source.name,
    ...rule.origin.spell >= 0 && { spell: rule.origin.spell },
    ...rule.step.conditions && { conditions: [...rule.step.conditions] },
  };
  const variant = names.variantsOf(effect, source, bearer).indexOf(rule);
  return {
    ...effect,
    ...variant > 0 && { variant },
    ...timeLeft(names, record),
    ...captureZone(fight, record),
    ...charges !== rule.charges && { charges },
    ...struggle > 0 && { struggle },
    ...names.isBrought(rule) && { rule: rule.step },
  };
}

/** Nothing for one that moves with its maker. */
function captureZone({ field }: Fight, record: number): Pick<EffectState, "at" | "runsDown"> {
  const area = field.patches.find(({ id }) => id === record)?.area;
  const square = (...point: number[]): { at: number[] } => {
    const sizes = [field.ground.width, field.ground.depth, field.headroom];
    return { at: point.map((it, axis) => Math.max(0, Math.min(sizes[axis]! - 1, Math.floor(it)))) };
  };
  switch (area?.shape) {
    case "sphere":
      return square(area.source.x, area.source.y, area.source.z);
    case "cube":
    case "wall": {
      const { x, y, z, width, depth } = area;
      return { ...square(x + width / 2, y + depth / 2, z), ...depth > width && { runsDown: true } };
    }
    case "cone":
    case "line": {
      const { fromX, fromY, fromZ, wayX, wayY, wayZ, size } = area;
      const along = (far: number): number[] => [
        fromX + far * wayX,
        fromY + far * wayY,
        fromZ + far * wayZ,
      ];
      const isOnGround = (far: number): boolean =>
        String(square(...along(far)).at) === String(along(far).map(Math.floor));
      let far = size;
      while (far > 1 && !isOnGround(far)) far--;
      return square(...along(far));
    }
    default:
      return {};
  }
}
