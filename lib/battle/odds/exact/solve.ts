import { addLength, addOutcome, type Tally } from "../../sheet/tally.ts";
import type { Engine } from "../../simple/engine.ts";
import { type Chain, ENDING, ROUND_START } from "./chain.ts";

/** Fights that are rarer than this are left off the chart of lengths. */
const NEGLIGIBLE = 1e-9;

/** Follows a chance of `weight` from `start` to every ending, and adds what happens to `tally`. */
export function solve(
  chain: Chain,
  engine: Engine,
  start: number,
  weight: number,
  tally: Tally,
): void {
  const { size, levelSize } = chain.space;
  const arrivals = new Float64Array(size);
  const visits = new Float64Array(levelSize);
  arrivals[start] = weight;

  for (let level = size - levelSize; level >= 0; level -= levelSize) {
    for (let state = level; state < level + levelSize; state++) {
      if (arrivals[state]! > 0) addVisits(chain, level, state, arrivals[state]!, visits);
    }
    for (let state = level; state < level + levelSize; state++) {
      const times = visits[state - level]!;
      if (times === 0) continue;
      visits[state - level] = 0;
      if (chain.kind[state] === ENDING) {
        addOutcome(tally, chain.outcomeAt(state), times);
        engine.addFates(tally, times);
        continue;
      }
      if (chain.kind[state] === ROUND_START) tally.rounds += times;
      tally.damage[chain.actorAt(state).index]! += times * chain.damage[state]!;
      for (let edge = chain.firstEdge[state]!; edge < chain.endEdge[state]!; edge++) {
        const next = chain.to[edge]!;
        if (next < level) arrivals[next]! += times * chain.probability[edge]!;
      }
    }
  }
}

/**
 * Adds the expected visits to a level's states, for a `chance` that enters at `state`. While nobody
 * is hurt there is just one way on, so the path ends or closes a loop, which is a geometric series.
 */
function addVisits(
  chain: Chain,
  level: number,
  state: number,
  chance: number,
  visits: Float64Array,
): void {
  const path: { state: number; chance: number }[] = [];
  let loop = -1;
  while (chance > 0) {
    loop = path.findIndex((earlier) => earlier.state === state);
    if (loop >= 0) break;
    chain.expand(state);
    path.push({ state, chance });
    let [stays, leaves, next] = [0, 0, state];
    for (let edge = chain.firstEdge[state]!; edge < chain.endEdge[state]!; edge++) {
      if (chain.to[edge]! < level) leaves += chain.probability[edge]!;
      else {
        stays += chain.probability[edge]!;
        next = chain.to[edge]!;
      }
    }
    // Divided, so that a step that cannot hurt keeps the chance to the last bit.
    chance = stays > 0 ? chance * (stays / (stays + leaves)) : 0;
    state = next;
  }

  let repeats = loop < 0 ? 1 : 1 / (1 - chance / path[loop]!.chance);
  if (repeats === Infinity) {
    // Nobody will ever be hurt again, which is a draw.
    chain.close(state);
    path.length = loop + 1;
    repeats = 1;
  }
  path.forEach((step, at) => {
    visits[step.state - level]! += at >= loop ? step.chance * repeats : step.chance;
  });
}

/**
 * Adds the chance of each length to `tally`, by playing a solved chain round by round. It gives the
 * number of rounds up to which the figures hold: all of them, unless `budget` steps ran out.
 */
export function chartLengths(
  chain: Chain,
  start: number,
  weight: number,
  tally: Tally,
  budget: number,
): number {
  const { size, steps } = chain.space;
  let now = new Float64Array(size);
  let later = new Float64Array(size);
  if (chain.kind[start] === ENDING) addLength(tally, 0, weight);
  else now[start] = weight;

  for (let round = 1; budget > 0; round++) {
    let [ended, goesOn] = [0, 0];
    budget -= size;
    for (let step = 0; step < steps; step++) {
      for (let state = step; state < size; state += steps) {
        const chance = now[state]!;
        if (chance === 0) continue;
        now[state] = 0;
        budget -= chain.endEdge[state]! - chain.firstEdge[state]!;
        for (let edge = chain.firstEdge[state]!; edge < chain.endEdge[state]!; edge++) {
          const next = chain.to[edge]!;
          const share = chance * chain.probability[edge]!;
          if (chain.kind[next] === ENDING) ended += share;
          else if (chain.kind[next] !== ROUND_START) now[next]! += share;
          else {
            later[next]! += share;
            goesOn += share;
          }
        }
      }
    }
    addLength(tally, round, ended);
    if (goesOn < weight * NEGLIGIBLE) break;
    if (budget <= 0) return round;
    [now, later] = [later, now];
  }
  return Infinity;
}
