/** The table's work for the workers. */
import { matchupFrom } from "../../../../lib/battle/odds/from_here.ts";
import { Simulation } from "../../../../lib/battle/odds/simulation.ts";
import type { Situation } from "../../../../lib/battle/table/scene.ts";

export interface Counts {
  battles: number;
  players: number;
  anyPlayerDies: number;
  rounds: number;
}

/** One seed for every state, so that undo brings the same figures back. */
const SEED = 1;
const TRIALS = 10_000;
const BLOCKS_A_JOB = 4;

/** Compiling a fight costs as much as a share, so a worker keeps its last. */
let last: { key: string; simulation: Simulation } | undefined;

/** One share of the trials; none once they are all given out. */
export function countShare({ party, state, options }: Situation, share: number): Counts {
  const key = JSON.stringify([party, state, options]);
  if (last?.key !== key) {
    last = { key, simulation: new Simulation(matchupFrom(party, state, options), SEED, TRIALS) };
  }
  const { simulation } = last;
  const tally = simulation.emptyTally();
  const end = Math.min(simulation.blocks, (share + 1) * BLOCKS_A_JOB);
  for (let block = share * BLOCKS_A_JOB; block < end; block++) {
    for (const _ of simulation.runBlock(block, tally));
  }
  const { battles, players, anyPlayerDies, rounds } = tally;
  return { battles, players, anyPlayerDies, rounds };
}
