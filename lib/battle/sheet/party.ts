import { groupBy } from "../../core/group_by.ts";
import { LIMITS } from "../../core/limits.ts";
import { nameKey } from "../../core/name.ts";
import { fault, overLimit } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { checkNumber, RANGES } from "./check_sheet.ts";
import type { PartyEntry } from "./sheet.ts";
import { SIDES } from "./terms.ts";

const MOST_NAMES = 8;

export function headcount(party: readonly PartyEntry[]): number {
  return party.reduce((total, { count = 1 }) => total + count, 0);
}

/**
 * A sheet for each combatant, in file order. Copies and repeated names are numbered alike, as
 * `Orc 1` and `Orc 2`; a lone name never is.
 */
export function combatantsOf<Row extends PartyEntry>(party: readonly Row[]): Omit<Row, "count">[] {
  for (const { count } of party) checkNumber("count", count, RANGES.count);
  checkCombatantCount(headcount(party));
  const namesakes = groupBy(party, ({ name }) => nameKey(String(name)));
  const lastNumbers = new Map<string, number>();
  return party.flatMap(({ count = 1, ...sheet }) => {
    const key = nameKey(String(sheet.name));
    if (count === 1 && namesakes.get(key)!.length === 1) return sheet;
    return Array.from({ length: count }, () => {
      let number = (lastNumbers.get(key) ?? 0) + 1;
      while (namesakes.has(`${key} ${number}`)) number++;
      lastNumbers.set(key, number);
      return { ...sheet, name: `${sheet.name} ${number}` };
    });
  });
}

/** For each of `wanted`, that name if nobody else has it, or else that name with the first number that is free. */
export function freshNames(wanted: readonly string[], others: readonly string[]): string[] {
  const taken = new Set(others.map(nameKey));
  return wanted.map((name) => {
    const isTaken = (it: string): boolean => taken.has(nameKey(it));
    const isLone = wanted.indexOf(name) === wanted.lastIndexOf(name);
    let fresh = isLone && !isTaken(`${name} 1`) ? name : `${name} ${isTaken(name) ? 2 : 1}`;
    for (let number = 2; isTaken(fresh); number++) fresh = `${name} ${number}`;
    taken.add(nameKey(fresh));
    return fresh;
  });
}

/** Their names, each once, and cut short if there are many. */
export function namesOf(rows: readonly { name: string }[]): string {
  return listed([...new Set(rows.map(({ name }) => name))], "and", MOST_NAMES);
}

/** Equal for rows that differ at most in their count. */
export function kindKey(row: PartyEntry): string {
  return JSON.stringify({ ...row, count: undefined });
}

/**
 * `make`, called once for all rows that differ only in name and count. Rows often share their large
 * parts, so each such part is written out once and then known by a number.
 */
export function onceForAlike<Row extends PartyEntry, T>(make: (row: Row) => T): (row: Row) => T {
  const numbers = new Map<unknown, number>();
  const numberOf = (part: unknown): number => {
    if (!numbers.has(part)) {
      const text = JSON.stringify(part);
      numbers.set(text, numbers.get(text) ?? numbers.size).set(part, numbers.get(text)!);
    }
    return numbers.get(part)!;
  };
  const made = new Map<string, T>();
  return (row) => {
    const { name: _name, count: _count, ...rest } = row;
    const key = JSON.stringify(
      Object.entries(rest).map(([key, it]) => [key, typeof it === "object" ? [numberOf(it)] : it]),
    );
    if (!made.has(key)) made.set(key, make(row));
    return made.get(key)!;
  };
}

/** One row with a count for each kind. It moves rows, and so may change who wins a tie. */
export function mergeAlike(party: readonly PartyEntry[]): PartyEntry[] {
  return Array.from(groupBy(party, kindKey).values(), asOneRow);
}

/** The same fight, with each run of repeated rows as one row with a count. */
export function mergeNeighbours(party: readonly PartyEntry[]): PartyEntry[] {
  const keys = party.map(kindKey);
  const runs: PartyEntry[][] = [];
  party.forEach((row, at) => {
    if (keys[at] === keys[at - 1]) runs.at(-1)!.push(row);
    else runs.push([row]);
  });
  return runs.map(asOneRow);
}

function asOneRow(rows: readonly PartyEntry[]): PartyEntry {
  return rows.length === 1 ? rows[0]! : { ...rows[0]!, count: headcount(rows) };
}

/** Whether it is one of the players themselves, and no ally of theirs. */
export function isHero({ side, isAlly }: Pick<PartyEntry, "side" | "isAlly">): boolean {
  return side === "player" && !isAlly;
}

export function checkSides(combatants: readonly Pick<PartyEntry, "side" | "isAlly">[]): void {
  const missing = SIDES.find((side) => !combatants.some((combatant) => combatant.side === side));
  if (missing) {
    throw fault("missing-value", `the fight has no ${missing}s; each side needs at least one`);
  }
  if (combatants.some(({ side, isAlly }) => isAlly && side === "monster")) {
    throw fault("conflict", "an ally fights beside the players; make its side player");
  }
  checkHeroes(combatants);
}

export function checkHeroes(combatants: readonly Pick<PartyEntry, "side" | "isAlly">[]): void {
  if (!combatants.some(isHero)) {
    throw fault("missing-value", 'the party has only allies; add a hero, such as "fighter 5"');
  }
}

export function checkCombatantCount(count: number): void {
  if (count > LIMITS.combatants) throw overLimit("the fight", LIMITS.combatants, "combatants");
}

/** Unless it is asked for in full, `Vampire, Vampire Form` fights as `Vampire`. */
export function shortName(name: string): string {
  const [kind, form] = name.split(", ");
  return form === `${kind} Form` ? kind! : name;
}

/** For each combatant, in file order, the place of its row. */
export function rowPlacesOf(party: readonly { count?: number }[]): number[] {
  return party.flatMap(({ count = 1 }, row) => new Array<number>(count).fill(row));
}
