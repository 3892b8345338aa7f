/** Seats a party, as it stands, for another fight. */
import { Random } from "../../dice/random.ts";
import type { Standing } from "../odds/standing.ts";
import type { CombatantState } from "../sheet/fight_state.ts";
import { combatantsOf } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { partyAfter } from "./party.ts";
import { updated } from "./stored.ts";
import { sceneOf, setTable, type Table } from "./table.ts";

export function standingOf(table: Table): Standing {
  return partyAfter(sceneOf(table, new Random(0)), table.party);
}

/** Players are matched by name, so one who is new starts fresh, and one who has changed keeps its wounds. */
export function nextFight(last: Table, rows: readonly PartyEntry[], options: FightOptions): Table {
  const table = setTable(rows, options);
  const { fight, names } = sceneOf(table, new Random(0));
  const standing = standingOf(last);
  const alone = combatantsOf(table.party.filter(({ side }) => side === "player"));
  const combatants = fight.players.members.flatMap(({ name, member, maximum: whole }) => {
    const before = standing.find((it) => it.name === alone[member]!.name);
    return before ? updated(names, within(whole, { ...before, name })) : [];
  });
  const first = { ...table.steps[0]!, state: { version: 1 as const, combatants } };
  return { ...table, steps: [{ ...first, title: "The party comes to its next fight" }] };
}

function within(whole: number, state: CombatantState): CombatantState {
  const { hitPoints = whole, maximum } = state;
  return {
    ...state,
    hitPoints: Math.min(whole, hitPoints),
    ...maximum !== undefined && { maximum: Math.min(whole, maximum) },
  };
}
