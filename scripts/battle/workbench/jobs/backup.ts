/** All that the browser holds, as one file. */
import { readTable } from "../../../../lib/battle/table/stored.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { fault, InputError } from "../../../../lib/core/problem.ts";
import { readFight, VERSION } from "../state/fight.ts";
import { type Habits, readHabits } from "../state/habits.ts";
import { type BenchData, readSaves } from "../state/saves.ts";
import { readUndamaged } from "../state/undamaged.ts";
import { bytesOf, textOf } from "./decoding.ts";

const FORMAT = "Last Standing workbench";
/** Several times what any browser stores. */
const MOST_BYTES = 50 * 2 ** 20;

interface BackupData extends BenchData {
  table: Table | null;
  earlier: Table[];
  habits: Habits;
}

export function writeBackup(data: BackupData): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...data });
}

/** A save or a fight at the table that is damaged is left out, and counted. */
export async function readBackup(file: File): Promise<BackupData & { skipped: number }> {
  try {
    if (file.size > MOST_BYTES) throw fault("over-limit", "it is too large");
    const { value: text } = await textOf(await bytesOf(file));
    const data = JSON.parse(text.trimStart());
    if (data.format !== FORMAT) {
      throw fault(
        "unsupported",
        "it was not made by Download everything; a party or a fight goes under Build",
      );
    }
    if (data.version > VERSION) throw fault("unsupported", "it comes from a later release");
    let skipped = 0;
    const skip = (): void => {
      skipped++;
    };
    const [fight, saves] = [
      readFight(data.fight, data.version),
      readSaves(data.saves, skip, data.version),
    ];
    const [table = null] = readUndamaged<Table>(
      data.table === null ? [] : [data.table],
      readTable,
      skip,
    );
    const earlier = readUndamaged<Table>(data.earlier, readTable, skip);
    return { fight, saves, table, earlier, habits: readHabits(data.habits), skipped };
  } catch (error) {
    const reason = error instanceof InputError
      ? error.message
      : "it is damaged, or is no file of this page's";
    throw new Error(`The file ${file.name} cannot be loaded: ${reason}.`);
  }
}
