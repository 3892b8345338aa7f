/** Who a log has held, by every name and address that it has for them. */
import type { GameEvent } from "../moves/move.ts";
import type { Entrant } from "../state/entrant.ts";
import type { Enrolment } from "../state/game.ts";

export interface Person {
  /** The token that they enrolled with, which is the same in every copy of the game. */
  token: string;
  names: string[];
  emails: string[];
}

/** The keys under which events hold people. */
interface Holder {
  type?: string;
  player?: number;
  entrant?: Entrant;
  answered?: Entrant;
  players?: (Enrolment | number)[] | null;
  amendments?: Holder[];
}

type Owned = [player: number, record: Entrant];

/** Each record of a person in an event, before which `count` people have enrolled. */
function recordsIn(holder: Holder, count: number): Owned[] {
  const { type, player, entrant, answered, players, amendments = [] } = holder;
  if (type === "join") return [[count, entrant!]];
  return [
    ...(players ?? []).filter((it) => typeof it === "object").map((
      it,
      at,
    ): Owned => [count + at, it]),
    ...[entrant ?? [], answered ?? []].flat().map((it): Owned => [player!, it]),
    ...amendments.flatMap((it) => recordsIn(it, count)),
  ];
}

/** By their numbers in the game, and for each record of the log whose it is. */
export function peopleIn(
  log: readonly GameEvent[],
): { people: Person[]; owners: Map<object, number> } {
  const people: Person[] = [];
  const owners = new Map<object, number>();
  for (const event of log) {
    for (const [player, record] of recordsIn(event, people.length)) {
      people[player] ??= { token: (record as Enrolment).token, names: [], emails: [] };
      people[player].names.push(record.name);
      if (record.email) people[player].emails.push(record.email);
      owners.set(record, player);
    }
  }
  return { people, owners };
}
