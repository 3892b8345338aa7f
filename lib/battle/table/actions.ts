/** Takes one action, on those whom the table names and with the rolls that its form gives. */
import { fault } from "../../core/problem.ts";
import { endEffectsBy } from "../full/mechanics/effects.ts";
import { heal } from "../full/mechanics/life.ts";
import { drawOn, leftIn, pay } from "../full/mechanics/pools.ts";
import { areaOver, engage } from "../full/resume/known_places.ts";
import { ENDS_WITH_LAIR_ROUND, ENEMY, SELF } from "../full/state/bits.ts";
import { HERE } from "../full/state/layout.ts";
import type { Creature, PowerRule } from "../full/state/model.ts";
import { performOn } from "../full/tactics/perform.ts";
import { FEET_A_SQUARE } from "../ground/ground.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import { actionsOf, amountsOf, barOn, isMetered } from "./action_forms.ts";
import { OUTCOMES, type RollOutcome } from "./real_dice.ts";
import type { Scene } from "./scene.ts";
import { AMOUNTS } from "./wounds.ts";

export interface Use {
  actor: string;
  /** A form's label. */
  action: string;
  /** With no outcome, the roll is asked for, or is the engine's. */
  targets: { name: string; outcome?: RollOutcome }[];
  /** The totals of the form's dice; `null` for one that is left open. */
  amounts?: (number | null)[];
}

/** Range, sight and what is left of the turn are not checked, since the game master judges those. */
export function use(scene: Scene, { action, amounts = [], ...given }: Use): string {
  const { fight, position, names, dice } = scene;
  const actor = names.creature(given.actor);
  const { power, payer } = actionsOf(actor).find(({ label }) => label === action) ?? {};
  if (!power || !payer) throw fault("unknown-name", `${actor.name} has no ${action}`);
  if (actor.isIncapacitated) throw fault("not-now", `${actor.name} cannot act`);
  const bar = barOn(fight, actor, [payer, power]);
  if (bar) throw fault("not-now", `${action} is ${bar}; give it back under Slots and uses`);
  if (power.aim.group === ENEMY && !position.actor) {
    throw fault("not-now", "the fight has not begun");
  }
  const targets = targetsOf(scene, actor, power, given.targets.map(({ name }) => name));

  const outcomes = given.targets.flatMap(({ name, outcome }): [Creature, RollOutcome][] => {
    checkChoice("outcome", outcome, OUTCOMES);
    return outcome ? [[names.creature(name), outcome]] : [];
  });
  dice.filled = {
    origin: power.origin,
    outcomes: new Map(outcomes),
    amounts: amountsOf(power.steps).flatMap(({ text, ...kind }, at) => {
      const total = amounts[at] ?? undefined;
      checkNumber(text, total, [0, AMOUNTS[1]]);
      return total === undefined ? [] : { ...kind, total };
    }),
    isRepeated: power.isAtOnce,
  };
  const points = isMetered(power) ? amounts[0] ?? 0 : null;
  if (points !== null) checkNumber("the healing", points, [1, leftIn(fight, actor, power.pool!)]);
  for (const it of new Set([payer, power])) {
    if (it === payer) pay(fight, actor, actor, points === null ? it : { ...it, spends: points });
    else if (it.pool) drawOn(fight, actor, it.pool, it.spends);
    if (it.lifetime) drawOn(fight, actor, it.lifetime, 1);
  }
  const { costName: cost } = payer;
  if (cost === "lair") endEffectsBy(fight, actor, ENDS_WITH_LAIR_ROUND);
  if (actor === position.actor && (cost === "action" || cost === "none")) position.phase = "end";
  // Before the fight, no enemy is there to answer it.
  if (!position.actor) actor.enemies.watched = 0;
  const { shape, size, width } = power.aim;
  const area = shape && fight.isLaidOut
    ? areaOver(actor, { shape, size, width }, targets[0]!)
    : null;
  if (points === null) performOn(fight, actor, power, { targets, area }, cost);
  else heal(fight, actor, targets[0]!, points, power.origin);
  return `${actor.name}: ${action}`;
}

function targetsOf(scene: Scene, actor: Creature, power: PowerRule, named: string[]): Creature[] {
  const { fight, names, changes } = scene;
  const { aim, steps, attack, origin: { name }, times } = power;
  const needsNobody = aim.group === SELF ||
    (named.length === 0 &&
      steps.every((it) => it.toSelf || it.type === "zone" || it.type === "summon"));
  if (needsNobody) return [actor];
  const targets = [...new Set(named)].map((it) => names.creature(it));
  if (targets.length === 0) throw fault("missing-value", `say whom ${name} is for`);
  const most = aim.shape === null ? aim.count * times : Infinity;
  if (targets.length > most) throw fault("over-limit", `${name} takes ${most} at most`);
  for (const target of targets) {
    if (target.whereabouts !== HERE) throw fault("not-now", `${target.name} is not in the fight`);
    const isOutOfRange = (): boolean => fight.field.distance(actor, target) > aim.longRange;
    if (attack === 0 || aim.shape !== null || !isOutOfRange()) continue;
    if (!changes.isPlaced) engage(fight, actor, target, 1, aim.range);
    if (!isOutOfRange()) continue;
    const feet = FEET_A_SQUARE * fight.field.distance(actor, target);
    throw fault(
      "not-now",
      `${target.name} is ${feet} feet from ${actor.name}; move one of them on the map`,
    );
  }
  return targets;
}
