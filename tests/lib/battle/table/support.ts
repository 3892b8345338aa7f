import { assertEquals } from "@std/assert";
import { readBestiary } from "../../../../lib/battle/read/bestiary.ts";
import { parseEncounter } from "../../../../lib/battle/read/encounter.ts";
import { parseHeroes } from "../../../../lib/battle/read/heroes.ts";
import { glance } from "../../../../lib/battle/table/glance.ts";
import type { Answer } from "../../../../lib/battle/table/interview.ts";
import {
  answer,
  type Move,
  move,
  sceneOf,
  setTable,
  type Table,
} from "../../../../lib/battle/table/table.ts";
import { type FightOptions, Random } from "../../../../mod.ts";
import { ALL_SHIPPED } from "../../../../scripts/battle/monsters.ts";

const BESTIARY = readBestiary(ALL_SHIPPED.get("bestiary.json")!).value;

export const monsters = (text: string) => parseEncounter(text, BESTIARY);
export const fightOf = (heroes: string, vs: string) => [...parseHeroes(heroes), ...monsters(vs)];

export const after = (table: Table, ...moves: Move[]) =>
  moves.reduce((now, it) => move(now, it, new Random(1)), table);
export const look = (table: Table) => glance(sceneOf(table, new Random(0)));
export const seat = (table: Table, name: string) =>
  look(table).seats.find((it) => it.name === name)!;
export const copied = (data: unknown) => JSON.parse(JSON.stringify(data));

/** With turns in the order of `names`. */
export const begun = (table: Table, ...names: string[]) =>
  after(
    table,
    ...names.map((target, at): Move => ({ type: "initiative", target, score: 20 - at })),
    { type: "begin" },
  );
export const fighting = (heroes: string, vs: string, names: string[], options: FightOptions = {}) =>
  begun(setTable(fightOf(heroes, vs), options), ...names);

/** A move with real dice on both sides, and its answers. The engine's own dice must have no say in it. */
export function really(table: Table, made: Move, ...answers: (number | string)[]) {
  const [first, ...others] = [1, 2, 3].map((seed) => {
    const dice = new Random(seed);
    return answers.reduce((now, it) => {
      const given: Answer = typeof it === "number"
        ? { type: "number", value: it }
        : { type: "tap", label: it };
      return answer(copied(now), given, dice);
    }, move(table, { ...made, realDice: ["player", "monster"] }, dice));
  });
  const told = ({ steps, pending }: Table) => [steps.at(-1)!.lines, pending?.question];
  for (const other of others) assertEquals(told(other), told(first!));
  return first!;
}
export const asked = ({ pending }: Table) =>
  pending && `${pending.question.who}: ${pending.question.text}`;
