/** Asks the referee's worker. It gets a table's last step alone, however long the fight has been. */
import type { Table } from "../../../../lib/battle/table/table.ts";
import { Pool } from "../../pool/pool.ts";
import { LOAD_FAILURE } from "../kit/workers.ts";
import type { Habits } from "../state/habits.ts";
import type * as Referee from "./referee.ts";

export const referee = new Pool(1, { loadFailure: LOAD_FAILURE }).jobsOf<typeof Referee>(
  new URL("./referee.ts", import.meta.url),
);

export async function changed(table: Table, made: Referee.Change, habits: Habits): Promise<Table> {
  const next = await referee().change(latestOf(table), made, habits);
  return { ...next, steps: [...table.steps, ...next.steps.slice(1)] };
}

export function latestOf(table: Table): Table {
  return { ...table, steps: table.steps.slice(-1) };
}
