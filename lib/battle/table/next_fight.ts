/** Seats a party, as it stands, for another fight. */
import { compact, unlessEmpty } from "../../core/compact.ts";
import { Random } from "../../dice/random.ts";
import type { Standing } from "../odds/standing.ts";
import type { CombatantState } from "../sheet/fight_state.ts";
import { combatantsOf, kindKey, rowPlacesOf } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { partyAfter } from "./party.ts";
import { updated } from "./stored.ts";
import { sceneOf, setTable, type Table } from "./table.ts";

export function standingOf(table: Table): Standing {
  return partyAfter(sceneOf(table, new Random(0)), table.party);
}

/** A player as it was, or is to be: its name in a party with no monsters, and its row. */
interface Player {
  name: string;
  row?: PartyEntry;
  state?: CombatantState;
}

/** The ways to match a player with one of the last fight, the surest first. A name's number may have changed. */
const MATCH_RULES: ((before: Player, now: Player) => boolean)[] = [
  (before, now) => before.name === now.name && isSameRow(before, now),
  (before, now) => isSameRow(before, now) && before.state!.fate !== "dead",
  isSameRow,
  (before, now) => before.name === now.name,
  (before, now) => isSameRow(before, now, "") && before.state!.fate !== "dead",
];

/** One who is new starts fresh. One who has changed, or has sat a fight out, keeps its wounds. */
export function nextFight(last: Table, rows: readonly PartyEntry[], options: FightOptions): Table {
  const table = setTable(rows, options);
  const { fight, names } = sceneOf(table, new Random(0));
  const hasSlept = last.steps.at(-1)!.changes?.rests?.includes("long rest");
  const away = (last.absent ?? []).filter(({ fate }) => !hasSlept || fate === "dead");
  const unmatched = new Set([
    ...playersOf(last, standingOf(last)),
    ...away.map((state): Player => ({ name: state.name, state })),
  ]);
  const players = playersOf(table, []);
  for (const isLike of MATCH_RULES) {
    for (const player of players.filter(({ state }) => !state)) {
      const before = [...unmatched].find((it) => isLike(it, player));
      player.state = before?.state;
      unmatched.delete(before!);
    }
  }
  const { members } = fight.players;
  const combatants = members.flatMap(({ name, member, maximum }) => {
    const { state } = players[member]!;
    return state ? updated(names, within(maximum, { ...state, name })) : [];
  });
  const first = {
    ...table.steps[0]!,
    title: "The party comes to its next fight",
    lines: members.filter(({ member }) => !players[member]!.state).map(({ name }) =>
      `${name} starts fresh.`
    ),
    state: { version: 1 as const, combatants },
  };
  return compact({
    ...table,
    steps: [first],
    absent: unlessEmpty([...unmatched].map(({ state }) => state!)),
  });
}

function playersOf({ party }: Table, standing: Standing): Player[] {
  const own = party.filter(({ side }) => side === "player");
  const rows = rowPlacesOf(own).map((at) => own[at]);
  return combatantsOf(own).map(({ name }, at) => ({ name, row: rows[at], state: standing[at] }));
}

/** With a `name`, whatever they are called. */
function isSameRow({ row: before }: Player, { row: now }: Player, name?: string): boolean {
  const keyOf = (row: PartyEntry): string => kindKey({ ...row, name: name ?? row.name });
  return before !== undefined && keyOf(before) === keyOf(now!);
}

function within(whole: number, state: CombatantState): CombatantState {
  const { hitPoints = whole, maximum } = state;
  return {
    ...state,
    hitPoints: Math.min(whole, hitPoints),
    ...maximum !== undefined && { maximum: Math.min(whole, maximum) },
  };
}
