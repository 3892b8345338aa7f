/** Puts the bench's fights on the table. */
import type { Table } from "../../../../lib/battle/table/table.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { type BenchFight, optionsOf, partyOf, type Prepared } from "../state/fight.ts";
import { fightAfter, preparedOf } from "../state/night.ts";
import { currentSession } from "./current.ts";
import { latestOf, referee } from "./refereeing.ts";

/** The fight at a place in the night, or else the one on the bench. The party is as `last` left it. */
export async function seated(fight: BenchFight, at?: number, last?: Table): Promise<Table> {
  const prepared = at === undefined ? preparedOf(fight) : fight.plan[at] as Prepared;
  const party = partyOf({ ...fight, monster: prepared.rows });
  const options = optionsOf(fight, prepared);
  const table = last
    ? await referee().nextFight(latestOf(last), party, options)
    : await referee().setTable(party, options);
  return compact({ ...table, nightStep: at ?? fight.editing });
}

export function startNight(fight: BenchFight): Promise<void> {
  const session = currentSession();
  return session.inTurn(async () => {
    const table = await seated(fight, fightAfter(fight.plan));
    // With a list of combatants, it is no mirror of the bench, and undo leaves it on the table.
    const first = { ...table.steps[0]!, state: { version: 1 as const, combatants: [] } };
    session.replace({ ...table, steps: [first] });
  });
}
