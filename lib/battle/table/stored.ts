/** Opens a table that a browser has kept, perhaps under an earlier release. */
import { compact } from "../../core/compact.ts";
import { fault, InputError } from "../../core/problem.ts";
import { Random } from "../../dice/random.ts";
import type { Names } from "../full/resume/names.ts";
import { checkFightState } from "../sheet/check_fight_state.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import type { CombatantState } from "../sheet/fight_state.ts";
import { MOST_STEPS, RESTS } from "../sheet/plan.ts";
import { Scene, type TableChanges } from "./scene.ts";
import { attempt, checkRoom, situationOf, type Table } from "./table.ts";

/** Throws an `InputError` for whatever is no table. */
export function readTable(data: unknown): Table {
  try {
    const table = data as Table;
    if (table.version > 1) throw fault("unsupported", "it comes from a later release");
    if (table.version !== 1 || table.steps.at(-1)!.rows !== table.party.length) throw damaged();
    checkRoom(table.party);
    const { names } = new Scene({ ...situationOf(table), state: {} }, new Random(0));
    const steps = table.steps.map(({ title, lines, rows, state, changes }) => {
      if (![title, ...lines].every((it) => typeof it === "string")) throw damaged();
      if (!Array.isArray(lines) || !Number.isInteger(rows)) throw damaged();
      checkFightState(state);
      const combatants = state.combatants?.map((it) => updated(names, it));
      const step = { title, lines, rows, state: { ...state, ...combatants && { combatants } } };
      return changes ? { ...step, changes: readChanges(changes) } : step;
    });
    const { party, options, pending, nightStep, absent } = table;
    checkFightState({ combatants: absent });
    checkNumber("nightStep", nightStep, [0, MOST_STEPS]);
    const read = compact({ version: 1 as const, party, options, steps, nightStep, absent });
    new Scene(situationOf(read), new Random(0));
    return pending ? withPending(read, pending) : read;
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

function readChanges({ morale, isPlaced, rests }: TableChanges): TableChanges {
  for (const rest of rests ?? []) checkChoice("rest", rest, RESTS);
  return compact({ morale: morale && true, isPlaced: isPlaced && true, rests });
}

/** A move that no longer stops at a question, as after a change to the rules, is left for the table to make again. */
function withPending(table: Table, pending: NonNullable<Table["pending"]>): Table {
  try {
    const again = attempt(table, pending, new Random(0));
    return again.pending ? again : table;
  } catch {
    return table;
  }
}

function damaged(): InputError {
  return fault("malformed", "it is damaged");
}

/** A spell or trait may have changed since. Of an effect that is gone, the conditions stay. */
export function updated(names: Names, combatant: CombatantState): CombatantState {
  const creature = names.creature(combatant.name);
  const { conditions = [], effects, spent } = combatant;
  const gone =
    effects?.filter((it) => !it.rule && names.rulesLike(it, creature, creature).length === 0) ?? [];
  const orphans = gone.flatMap(({ conditions = [], source, turnsLeft }) =>
    conditions.map((name) => ({ name, source, turnsLeft }))
  );
  const pools = Object.entries(spent ?? {}).flatMap(([name, amount]) => {
    const pool = names.findPool(creature, name);
    return pool ? [[name, Math.min(amount, pool.size)]] : [];
  });
  return {
    ...combatant,
    ...orphans.length > 0 && { conditions: [...conditions, ...orphans] },
    ...effects && { effects: effects.filter((it) => !gone.includes(it)) },
    ...spent && { spent: Object.fromEntries(pools) },
  };
}
