/** One thread's share of a simulation. The main thread and the workers all run this. */
import { Simulation, type SimulationOptions } from "../../../lib/battle/odds/simulate.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import type { Tally } from "../../../lib/battle/sheet/tally.ts";

export interface Job {
  party: readonly PartyEntry[];
  options: SimulationOptions;
  /** Shared by all threads: the next block that nobody has claimed. */
  nextBlock: BigInt64Array;
}

/** How long a thread works before it hands in its tally. */
const SLICE_MS = 100;

/** Claims and runs blocks until none is left, and yields a tally after each slice of time. */
export function* workOn({ party, options, nextBlock }: Job): Generator<Tally> {
  const simulation = new Simulation(party, options);
  const tally = simulation.emptyTally();
  const handIn = (): Tally => {
    const full = { ...tally };
    Object.assign(tally, simulation.emptyTally());
    return full;
  };
  let sliceEnd = performance.now() + SLICE_MS;
  for (const _ of simulation.run(tally, () => Number(Atomics.add(nextBlock, 0, 1n)))) {
    if (performance.now() < sliceEnd) continue;
    yield handIn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  yield handIn();
}
