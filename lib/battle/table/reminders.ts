/** What a game master should not forget just now, and need not answer. */
import { counted, listed } from "../../core/text.ts";
import { ROLL } from "../full/state/bits.ts";
import { LEGENDARY_ACTIONS } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import { LAIR_INITIATIVE } from "../full/turn.ts";
import { additionsTo } from "./additions.ts";
import type { Scene } from "./scene.ts";

export interface Reminder {
  who: string;
  text: string;
  /** The actions that it is about, which the engine takes itself unless the table does. */
  cost?: "legendary" | "lair";
}

export function remindersOf({ fight, position: { actor } }: Scene): Reminder[] {
  if (actor === null || fight.isOver) return [];
  const isReady = (it: Creature): boolean => !it.isIncapacitated && !it.isSurprised;
  const legends = [...fight.monsters.legends, ...fight.players.legends].flatMap(
    (it): Reminder[] => {
      const left = it.left[LEGENDARY_ACTIONS]!;
      const text = `${counted(left, "legendary action")} left`;
      return it !== actor && isReady(it) && left > 0
        ? [{ who: it.name, text, cost: "legendary" }]
        : [];
    },
  );
  // The lair has its moment before the first turn below its count, or after the last if there is none.
  const order = fight.order.filter(isReady);
  const isLairsMoment =
    actor === (order.find(({ score }) => score < LAIR_INITIATIVE) ?? order.at(-1));
  const lairs = fight.lairOwners.filter((it) => isLairsMoment && isReady(it)).slice(0, 1)
    .map(({ name }): Reminder => ({ who: name, text: "a lair action, on 20", cost: "lair" }));
  const dice = additionsTo(fight, actor, ROLL.attack)
    .map((text) => ({ who: actor.name, text: `${text} on attacks` }));
  const routines = routinesOf(actor).map((text) => ({ who: actor.name, text }));
  return [...lairs, ...legends, ...routines, ...dice];
}

/** A monster's attacks have a form each, so this says how many it makes. */
function routinesOf({ side, stats: { byCost }, isIncapacitated }: Creature): string[] {
  if (side === 0 || isIncapacitated) return [];
  return byCost.action.flatMap(({ origin: { name }, routine }) => {
    const parts = routine?.map(({ options, times }) => {
      const names = [...new Set(options.map(({ origin }) => origin.name))];
      return `${times > 1 ? `${times} × ` : ""}${listed(names, "or", 3)}`;
    });
    return parts ? `${name}: ${parts.join(", ")}` : [];
  });
}
