/** The options of whoever has the turn, each named by what it does when it is tried. */
import { compact } from "../../core/compact.ts";
import { Rehearsal } from "../full/resume/rehearsal.ts";
import { SELF } from "../full/state/bits.ts";
import { EventLog } from "../full/state/event_log.ts";
import type { Creature, PowerRule } from "../full/state/model.ts";
import { obey, type Order, ordersFor } from "../full/tactics/orders.ts";
import type { BattleEvent } from "../sheet/events.ts";
import type { FightState } from "../sheet/fight_state.ts";
import type { Cost } from "../sheet/power_terms.ts";
import type { Matchup } from "./matchup.ts";

/** Something to do with a turn. */
export interface TurnOption {
  /** The name of a power or a spell, or an action that anyone has, such as `Dodge`. */
  action: string;
  /** Whom it is aimed at, or whom its area catches, friends included. */
  targets: string[];
  /** What it takes of the turn: `action`, `bonus` or `free`. */
  cost: Cost;
  /** The level at which a spell is cast. */
  spell?: number;
}

interface Candidate {
  option: TurnOption;
  order: Order;
}

/** A state may leave places to the dice, so the turn is started this often, and looked at this often. */
const STARTS = 16, LOOKS = 4;
const MOST_CANDIDATES = 96;

/** In the order of `ordersFor`. Gives `null` if the creature seldom gets to act, as when it is dying. */
export function candidatesFor(
  { party, options }: Pick<Matchup, "party" | "options">,
  state: FightState,
): Candidate[] | null {
  const events: BattleEvent[] = [];
  const log = new EventLog((event) => events.push(event));
  const rehearsal = new Rehearsal(party, { ...options, log, maxRounds: 1 }, state);
  const starts = Array.from({ length: STARTS }, (_, battle) => battle)
    .filter((battle) => rehearsal.play(battle, null).wasObeyed);
  if (starts.length <= LOOKS) return null;

  const named = new Set<string>();
  const byOption = new Map<string, Candidate>();
  for (const battle of starts.slice(0, LOOKS)) {
    let orders: Order[] = [];
    rehearsal.playWith(battle, (actor) => {
      orders = ordersFor(rehearsal.fight, actor);
      return true;
    });
    for (const order of orders) {
      if (named.has(JSON.stringify(order)) || byOption.size === MOST_CANDIDATES) continue;
      const option = tryOut(rehearsal, battle, order, events);
      if (option === null) continue;
      named.add(JSON.stringify(order));
      const key = JSON.stringify({ ...option, targets: option.targets.toSorted() });
      if (!byOption.has(key)) byOption.set(key, { option, order });
    }
  }
  return [...byOption.values()];
}

/** `null` if there proves to be no way to do it. */
function tryOut(
  rehearsal: Rehearsal,
  battle: number,
  order: Order,
  events: BattleEvent[],
): TurnOption | null {
  const { fight } = rehearsal;
  let option: TurnOption | null = null;
  rehearsal.playWith(battle, (actor) => {
    const power = order.type === "power" ? actor.stats.powers[order.power]! : null;
    fight.log!.flush();
    events.length = 0;
    if (!obey(fight, actor, order)) return false;
    fight.log!.flush();
    // What led up to it may have felled its target, so that it was never taken.
    if (power?.routine === null && power.origin.isNamed && !isTold(order.name, events)) {
      return false;
    }
    const aimedAt = order.target === null ? [] : [fight.creatures[order.target]!.name];
    option = compact({
      action: order.name,
      targets: power === null ? aimedAt : targetsOf(actor, power, aimedAt, events),
      cost: power?.costName ?? "action",
      spell: power !== null && power.origin.spell >= 0 ? power.origin.spell : undefined,
    });
    return true;
  });
  return option;
}

function isTold(action: string, events: readonly BattleEvent[]): boolean {
  return events.some((it) => (it.type === "use" || it.type === "attack") && it.action === action);
}

/** An order names one target at most, and the events tell of the rest. */
function targetsOf(
  actor: Creature,
  { routine, origin, aim }: PowerRule,
  aimedAt: string[],
  events: readonly BattleEvent[],
): string[] {
  if (routine === null && aim.group === SELF) return [];
  if (routine !== null && aimedAt.length > 0) return aimedAt;
  const reached = events.flatMap((event) => {
    if ((event.type !== "use" && event.type !== "attack") || event.actor !== actor.name) return [];
    if (event.type === "attack") return routine ? event.target : [];
    const isPart = routine ? event.cost === "none" : event.action === origin.name;
    return isPart ? event.targets : [];
  });
  return reached.length > 0 ? [...new Set(reached)] : aimedAt;
}
