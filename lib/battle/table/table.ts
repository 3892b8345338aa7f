/** A fight at the table with its whole history, as plain data that no function here changes. */
import { fault } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import type { Chance } from "../../dice/chance.ts";
import { captureState } from "../full/resume/capture.ts";
import { matchupOf } from "../odds/rules.ts";
import { checkNumber, RANGES } from "../sheet/check_sheet.ts";
import type { CombatantState, FightState } from "../sheet/fight_state.ts";
import { combatantsOf, freshNames, headcount } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Side } from "../sheet/terms.ts";
import {
  type Answer,
  type Draw,
  Interview,
  type Question,
  RepeatingDice,
  Unanswered,
} from "./interview.ts";
import { makeMove, type TableMove } from "./moves.ts";
import { type Asking, Scene, type Situation, type TableChanges } from "./scene.ts";

/** More would make no list that a person could run. */
const MOST_AT_A_TABLE = 100;

export interface Table {
  version: 1;
  /** Those who came later are last. */
  party: readonly PartyEntry[];
  options: FightOptions;
  /** The first is the setting out, which cannot be undone. */
  steps: readonly HistoryEntry[];
  /** A move that waits for an answer. Nothing of it has happened yet. */
  pending?: Attempt & { question: Question };
  /** Its place among the steps of a night, if it is one of them. */
  nightStep?: number;
  /** Players of an earlier fight who sit this one out, as they were left. */
  absent?: readonly CombatantState[];
}

interface HistoryEntry {
  title: string;
  lines: readonly string[];
  /** How many of the party's rows are in the fight. */
  rows: number;
  state: FightState;
  changes?: TableChanges;
}

export type Move = (TableMove | { type: "join"; row: PartyEntry }) & {
  /** The sides whose rolls and choices are asked for; by default, none. */
  realDice?: readonly Side[];
};

/** All that it takes to make a move again up to where it stopped. */
interface Attempt {
  move: Move;
  answers: readonly Answer[];
  draws: readonly Draw[];
}

export function setTable(rows: readonly PartyEntry[], given: FightOptions): Table {
  checkRoom(rows);
  const { written: party, options } = matchupOf(rows, { ...given, rules: "full" });
  const first = {
    title: "The table is set",
    lines: [],
    rows: party.length,
    state: { version: 1 as const },
  };
  return { version: 1, party, options, steps: [first] };
}

export function situationOf({ party, options, steps }: Table): Situation {
  const { state, changes } = steps.at(-1)!;
  return {
    party,
    options: changes?.morale ? { ...options, morale: true } : options,
    state,
    changes,
  };
}

export function sceneOf(table: Table, chance: Chance): Scene {
  return new Scene(situationOf(table), chance);
}

/** A `scene` of this table that has only been looked at saves compiling the fight again. It is used up. */
export function move(table: Table, made: Move, chance: Chance, scene?: Scene): Table {
  if (table.pending) throw fault("not-now", "answer the question first, or undo what asked it");
  return attempt(table, { move: made, answers: [], draws: [] }, chance, scene);
}

/** Goes on with the move that waits. With `null`, it takes back the last answer. */
export function answer(table: Table, given: Answer | null, chance: Chance, scene?: Scene): Table {
  if (!table.pending) throw fault("already-done", "no question is open");
  const { question: { trigger }, answers: before, ...pending } = table.pending;
  const kept = before.slice(0, given?.type === "skip" ? trigger?.answers : undefined);
  const answers = given === null ? before.slice(0, -1) : [...kept, given];
  return attempt(table, { ...pending, answers }, chance, scene);
}

export function attempt(
  { pending: _, ...table }: Table,
  { move: made, answers, draws }: Attempt,
  chance: Chance,
  looked?: Scene,
): Table {
  const dice = new RepeatingDice(chance, draws);
  const asking = { interview: new Interview(answers), sides: made.realDice ?? [] };
  try {
    if (made.type === "join") return join(table, made.row, dice, asking);
    const scene = looked ?? sceneOf(table, chance);
    scene.restart(dice);
    scene.ask(asking);
    const moved = withStep(table, scene, makeMove(scene, made));
    // Setting the scene again rolls an initiative that was cleared.
    if (made.type !== "initiative" || made.score !== undefined) return moved;
    return withStep(table, sceneOf(moved, dice), moved.steps.at(-1)!.title);
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const { question } = error;
    return { ...table, pending: { move: made, answers, draws: dice.draws, question } };
  }
}

/** Each takes a name of its own, so that nobody else's number changes, and an initiative. */
function join(table: Table, row: PartyEntry, chance: Chance, asking: Asking): Table {
  checkNumber("count", row.count, RANGES.count);
  checkRoom([...table.party, row]);
  const { count = 1 } = row;
  // The state also has those who were summoned.
  const { combatants: present = [] } = situationOf(table).state;
  const taken = [...table.party, ...combatantsOf(table.party), ...present].map((it) => it.name);
  const names = freshNames(new Array<string>(count).fill(row.name), taken);
  const joined = {
    ...table,
    party: [...table.party, ...names.map((name) => ({ ...row, name, count: 1 }))],
  };
  const { state, ...situation } = situationOf(joined);
  const newcomers = names.map((name) => ({
    name,
    turnsTaken: 0,
    ...state.turn !== undefined && { isSurprised: false },
  }));
  const combatants = [...present, ...newcomers];
  const scene = new Scene({ ...situation, state: { ...state, combatants } }, chance, asking);
  return withStep(joined, scene, `${listed(names)} ${count === 1 ? "joins" : "join"} the fight`);
}

/** Takes back the move that waits, or else the last that was made. */
export function undo({ pending, ...table }: Table): Table {
  if (pending || table.steps.length === 1) return table;
  const steps = table.steps.slice(0, -1);
  return { ...table, party: table.party.slice(0, steps.at(-1)!.rows), steps };
}

function withStep(table: Table, scene: Scene, title: string): Table {
  const { names, position, lines, changes } = scene;
  const step = { title, lines, rows: table.party.length, state: captureState(names, position) };
  const isChanged = Object.keys(changes).length > 0;
  return { ...table, steps: [...table.steps, isChanged ? { ...step, changes } : step] };
}

export function checkRoom(party: readonly PartyEntry[]): void {
  if (headcount(party) <= MOST_AT_A_TABLE) return;
  throw fault("over-limit", `a table has room for ${MOST_AT_A_TABLE} combatants`);
}
