/** Finds the best of several orders by successive halving: the worse half drops out after each heat. */
import type { Uniform } from "../../dice/chance.ts";
import type { Rehearsal } from "../full/resume/rehearsal.ts";
import type { Order } from "../full/tactics/orders.ts";

/** One order, and the sums of its battles so far. With no order, the tactics choose. */
interface Standing<Entry> {
  entry: Entry;
  battles: number;
  /** The players' wins, and their lead in hit points. */
  wins: number;
  lead: number;
  rounds: number;
  /** The battles in which the order could be carried out, and those in which it could not. */
  obeyed: number;
  refused: number;
}

/** A few battles tell little by who won, so a heat also counts the hit points left, by this weight. */
const LEAD_WEIGHT = 0.5;
/** An order that is open less often than this, as after a roll to recharge, is no option. */
const RELIABLE = 0.6;
/** Fewer battles than this do not tell how often an order is open. */
const FAIR_SAMPLE = 40;
/** An order that wins, or loses, this often is ranked as if it always did. */
const FOREGONE = 0.99;

/**
 * The `finalists` best, best first for the side that has the turn. It fights about `trials` battles in all,
 * and every entry of a heat gets the same dice.
 */
export function contest<Entry extends { order: Order | null }>(
  rehearsal: Rehearsal,
  entries: readonly Entry[],
  finalists: number,
  trials: number,
  random: Uniform,
): Standing<Entry>[] {
  const sign = rehearsal.isForPlayers ? 1 : -1;
  const promise = ({ wins, lead }: Standing<Entry>): number => sign * (wins + LEAD_WEIGHT * lead);
  let running = entries.map((entry) => (
    { entry, battles: 0, wins: 0, lead: 0, rounds: 0, obeyed: 0, refused: 0 }
  ));
  let left = trials;
  while (running.length > 0) {
    const halvings = Math.max(0, Math.ceil(Math.log2(running.length / finalists)));
    // The last heat gives the figures that are shown, so it gets a double share.
    const each = Math.max(1, Math.floor(left / (halvings > 0 ? halvings + 2 : 1) / running.length));
    const battles = Array.from({ length: each }, () => random.below(2 ** 32));
    for (const standing of running) fightHeat(rehearsal, standing, battles);
    left -= each * running.length;
    const half = Math.max(finalists, Math.ceil(running.length / 2));
    running = running.filter(({ obeyed, refused, battles }) =>
      obeyed >= RELIABLE * (obeyed + refused) || (halvings > 0 && battles < FAIR_SAMPLE)
    );
    if (halvings === 0) break;
    running = running.sort((a, b) => promise(b) - promise(a) || a.rounds - b.rounds).slice(0, half);
  }
  return ranked(running, sign);
}

function fightHeat(
  rehearsal: Rehearsal,
  standing: Standing<{ order: Order | null }>,
  battles: readonly number[],
): void {
  for (const battle of battles) {
    const { winner, lead, rounds, wasObeyed } = rehearsal.play(battle, standing.entry.order);
    standing.battles++;
    standing.wins += Number(winner === "players");
    standing.lead += lead;
    standing.rounds += rounds;
    standing.obeyed += Number(wasObeyed === true);
    standing.refused += Number(wasObeyed === false);
  }
}

/** By wins, then by hit points left, then by speed. A stray win or loss in a foregone fight is passed over. */
function ranked<Entry>(standings: Standing<Entry>[], sign: number): Standing<Entry>[] {
  const winsOf = ({ wins, battles }: Standing<Entry>): number =>
    wins >= FOREGONE * battles ? battles : wins <= (1 - FOREGONE) * battles ? 0 : wins;
  return standings.sort((a, b) =>
    sign * (winsOf(b) - winsOf(a) || b.lead - a.lead) || a.rounds - b.rounds
  );
}
