/** Parties, fights and nights that are kept under a name. */
import { checkName, nameKey } from "../../../../lib/core/name.ts";
import { type BenchFight, EMPTY, readFight } from "./fight.ts";
import { facing, preparedOf } from "./night.ts";
import { readUndamaged } from "./undamaged.ts";

const KINDS = ["fight", "party", "night"] as const;

export interface Save {
  name: string;
  /** What opening it replaces. A fight and a night also hold the rest of the bench as it was. */
  kind: (typeof KINDS)[number];
  fight: BenchFight;
}

export interface BenchData {
  fight: BenchFight;
  saves: Save[];
}

/** The newest comes first. It replaces nothing: a name that is taken gets a number. */
export function withSave(saves: readonly Save[], save: Save): Save[] {
  return [filed(saves, save), ...saves];
}

/** With `next` in the place of `save`. */
export function withReplaced(saves: readonly Save[], save: Save, next: Partial<Save>): Save[] {
  const others = saves.filter((it) => it !== save);
  return saves.map((it) => it === save ? filed(others, { ...save, ...next }) : it);
}

function filed(others: readonly Save[], { name, kind, fight }: Save): Save {
  const taken = new Set(others.map((save) => nameKey(save.name)));
  const wanted = checkName(name);
  let free = wanted;
  for (let number = 2; taken.has(nameKey(free)); number++) free = `${wanted} ${number}`;
  return { name: free, kind, fight: kind === "party" ? { ...EMPTY, player: fight.player } : fight };
}

/** With each of `more` that is not there already. */
export function withSaves(saves: Save[], more: readonly Save[]): Save[] {
  const keyOf = ({ name, kind, fight }: Save): string => `${kind} ${name} ${textOf(fight)}`;
  const known = new Set(saves.map(keyOf));
  return more.filter((it) => !known.has(keyOf(it))).reduceRight(withSave, saves);
}

/** Saves `fight` under `name` before `next` replaces it, unless `next` or a save is the same fight. */
export function withRescued(
  saves: Save[],
  fight: BenchFight,
  next: BenchFight,
  name: string,
): Save[] {
  const text = textOf(fight);
  if ([next, ...saves.map((save) => save.fight)].some((it) => textOf(it) === text)) return saves;
  return withSave(saves, { name, kind: "fight", fight });
}

function textOf(fight: BenchFight): string {
  return JSON.stringify(readFight(fight));
}

/** The party is the campaign's, so a fight or a night brings its own only to a bench that has none. */
export function opened(fight: BenchFight, { kind, fight: saved }: Save): BenchFight {
  if (kind === "party") return { ...fight, player: saved.player };
  if (fight.player.length === 0) return saved;
  if (kind === "fight") return facing(fight, preparedOf(saved));
  return facing({ ...fight, plan: saved.plan }, preparedOf(fight));
}

export function readSaves(data: unknown, skip: () => void, version: number): Save[] {
  const read = ({ name, kind, fight }: Save): Save => ({
    name: String(name),
    kind: KINDS.find((it) => it === kind) ?? "fight",
    fight: readFight(fight, version),
  });
  return readUndamaged(data, read, skip);
}
