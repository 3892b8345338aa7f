/** The smallest changes that bring a fight back to the odds that it was planned with. */
import { Random } from "../../dice/random.ts";
import { Study } from "../odds/study.ts";
import { type Easing, easingsOf } from "./easing.ts";
import { outlookOf } from "./outlook.ts";
import { move, sceneOf, situationOf, type Table } from "./table.ts";

interface Remedy {
  easing: Easing;
  /** The players' chance to win after it. */
  players: number;
}

/** A fight has turned worse once the players' chance is this far below the plan's. */
export const WORSE = 0.1;
/** And it is back once it is this near. */
const NEAR = 0.04;
const SEED = 1, TRIALS = 600;

export function chanceAt(table: Table): number {
  return new Study(outlookOf(situationOf(table)), SEED, TRIALS, []).complete().players.probability;
}

/** The table as it was just before its fight began, with initiative yet to be rolled. */
export function asPlanned({ pending: _, ...table }: Table): Table {
  const step = table.steps.findLast(({ state }) => state.turn === undefined) ?? table.steps[0]!;
  const combatants = step.state.combatants?.map(({ initiative: _, ...others }) => others);
  const steps = [{ ...step, state: { ...step.state, combatants } }];
  return { ...table, party: table.party.slice(0, step.rows), steps };
}

export function waysOf(table: Table): Easing[][] {
  return easingsOf(sceneOf(table, new Random(SEED)), situationOf(table).options.morale === true);
}

/** The first of `way` that is enough, or else its last. Each is taken to do more than the one before. */
export function remedyAmong(table: Table, way: readonly Easing[], planned: number): Remedy {
  const tried = (easing: Easing): Remedy => (
    { easing, players: chanceAt(move(table, { type: "ease", ...easing }, new Random(SEED))) }
  );
  let [low, high] = [0, way.length - 1];
  let best = tried(way[high]!);
  while (low < high && best.players >= planned - NEAR) {
    const middle = low + high >> 1;
    const remedy = tried(way[middle]!);
    if (remedy.players < planned - NEAR) low = middle + 1;
    else [best, high] = [remedy, middle];
  }
  return best;
}
