/** All that a tracker shows of a fight. */
import { average } from "../../dice/arithmetic.ts";
import { formatDice } from "../../dice/notation.ts";
import { ruleOf, sourceOf } from "../full/mechanics/records.ts";
import { captureCombatant, isInPlay, recordsOn, timeLeft } from "../full/resume/capture.ts";
import type { RestState } from "../full/resume/load.ts";
import { ROLL } from "../full/state/bits.ts";
import { COMING, DYING } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import { ABSENT } from "../ground/crowd.ts";
import { type GroundPlan, planOf } from "../ground/drawing.ts";
import { isWorthADie, recoveryOf } from "../odds/recovery.ts";
import type { Outcome } from "../sheet/events.ts";
import type { CombatantState } from "../sheet/fight_state.ts";
import type { Condition, Side } from "../sheet/terms.ts";
import { type ActionForm, formsOf } from "./action_forms.ts";
import { additionsTo } from "./additions.ts";
import { type Reminder, remindersOf } from "./reminders.ts";
import type { Scene } from "./scene.ts";
import { type DamageSource, sourceFor } from "./wounds.ts";

export interface Seat extends Omit<CombatantState, "conditions" | "effects" | "spent"> {
  side: Side;
  role?: "ally" | "summoned";
  /** It is yet to arrive, in the round `arrives` at the latest. */
  isComing: boolean;
  hitPoints: number;
  maximum: number;
  /** `null` if every attack hits. */
  armorClass: number | null;
  initiativeModifier: number;
  isConcentrating: boolean;
  /** Something, such as Bless, adds to its saves. */
  addsToSaves: boolean;
  /** Its conditions and effects, each with the place by which a move ends it. */
  effects: {
    place: number;
    name: string;
    conditions: readonly Condition[];
    source: string;
    turnsLeft?: number;
  }[];
  pools: { name: string; left: number; size: number }[];
  /** The effects that it can put on someone. */
  causes: string[];
  actions: ActionForm[];
  /** The place of its sheet among the party's rows, unless it was summoned or has another shape. */
  row?: number;
  /** The side of its cube, if it is on the ground. */
  size?: number;
  /** It has the initiative of whoever is before it, and may go first. */
  isTied: boolean;
  /** Those that it has left, in the order in which it spends them; and how many a short rest would be worth. */
  hitDice: { left: string[]; worthwhile: number };
}

export interface TableView {
  /** 0 before the fight. */
  round: number;
  turn: string | null;
  hasActed: boolean;
  isDeathSaveDue: boolean;
  hasLegends: boolean;
  outcome: Outcome | null;
  /** In the order of turns, once there is one. */
  seats: Seat[];
  reminders: Reminder[];
  /** What damage by whoever has the turn is taken to come from, if it has no type. */
  source: DamageSource;
  ground: GroundPlan;
}

export function glance(scene: Scene): TableView {
  const { fight, position: { actor, phase, isDeathSaveDue } } = scene;
  const { players, monsters, listed, order } = fight;
  const winner = players.standing ? "players" : monsters.standing ? "monsters" : "draw";
  return {
    round: scene.round,
    turn: actor?.name ?? null,
    hasActed: phase === "end",
    isDeathSaveDue: isDeathSaveDue && actor?.life === DYING,
    hasLegends: fight.hasLegends || fight.lairOwners.length > 0,
    outcome: fight.isOver ? winner : null,
    seats: (actor ? order : listed).filter(isInPlay).map((it) => seatOf(scene, it)),
    reminders: remindersOf(scene),
    source: actor ? sourceFor(actor) : "other",
    ground: planOf(fight.field.ground),
  };
}

function seatOf({ fight, names, position, rows }: Scene, creature: Creature): Seat {
  const { stats, own, isSummoned, index, score } = creature;
  const before = fight.order.slice(0, fight.order.indexOf(creature)).findLast((it) =>
    !it.isSummoned
  );
  const { conditions: _, effects: __, spent: ___, ...combatant } = captureCombatant(
    names,
    creature,
    position,
  );
  return {
    ...combatant,
    side: stats.sheet.side,
    ...creature.isSummoned ? { role: "summoned" } : creature.own.sheet.isAlly && { role: "ally" },
    isComing: creature.whereabouts === COMING,
    hitPoints: Math.max(0, creature.hitPoints),
    maximum: creature.maximum,
    armorClass: creature.armor < 0 ? null : creature.armor,
    initiativeModifier: stats.initiative,
    addsToSaves: additionsTo(fight, creature, ROLL.save).length > 0,
    isConcentrating: creature.concentrating > 0,
    effects: recordsOn(names, creature).flatMap((record, place) => {
      const rule = ruleOf(fight, record);
      if (rule.isQuiet && !Object.values(fight.basics).includes(rule)) return [];
      const { origin: { name }, step: { conditions = [] } } = rule;
      return {
        place,
        name,
        conditions,
        source: sourceOf(fight, record).name,
        ...timeLeft(names, record),
      };
    }),
    pools: names.pools(creature).map(({ name, at, size }) => ({
      name,
      left: creature.left[at]!,
      size,
    })),
    causes: names.effectsBy(creature),
    actions: formsOf(fight, creature),
    ...stats === own && !isSummoned && { row: rows[index] },
    ...fight.isLaidOut && creature.presence !== ABSENT && { size: creature.squares },
    isTied: position.actor !== null && !isSummoned && before?.score === score,
    hitDice: hitDiceOf(creature, position.rests[index]),
  };
}

function hitDiceOf(creature: Creature, used?: RestState): Seat["hitDice"] {
  const { dice, hitDiceSpent } = recoveryOf(creature, used);
  const left = creature.side === 0 ? dice.slice(hitDiceSpent) : [];
  let missing = creature.maximum - creature.hitPoints;
  let worthwhile = 0;
  for (const die of left) {
    if (!isWorthADie(die, missing)) break;
    missing -= average(die);
    worthwhile++;
  }
  return { left: left.map(formatDice), worthwhile };
}
