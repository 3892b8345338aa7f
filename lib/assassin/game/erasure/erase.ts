/** Takes people out of a log, which then replays to the same ring and scores. */
import { nameKey } from "../../../core/name.ts";
import type { Forgotten } from "../moves/forget.ts";
import type { GameEvent } from "../moves/move.ts";
import { peopleIn, type Person } from "./people.ts";
import { type Erasable, type Scrubber, scrubberFor } from "./scrubber.ts";

/** Whom to erase, in terms that hold for every copy of the game. */
export interface Erasure {
  erased: (Person & { alias: string })[];
  kept: Person[];
  isEveryone: boolean;
}

export interface Erased {
  log: GameEvent[];
  /** Their numbers in this log. */
  players: ReadonlySet<number>;
  /** Takes them out of any other text. */
  scrub(text: string): string;
}

/** The keys whose values no person wrote. Any other text is scrubbed, so that a new key is too. */
const VERBATIM = new Set(
  "type maker access token secrets code word words url page until zone timeZone closing proof currency"
    .split(" "),
);

export function planErasure(
  log: readonly GameEvent[],
  { players, isEveryone }: Forgotten,
): Erasure {
  const { people } = peopleIn(log);
  const taken = new Set(people.flatMap(({ names }) => names.map(nameKey)));
  const aliasOf = (number: number): string =>
    taken.has(`player ${number}`) ? aliasOf(number + people.length) : `Player ${number}`;
  const ids = new Set(players);
  return {
    erased: players.map((id) => ({ ...people[id]!, alias: aliasOf(id + 1) })),
    kept: people.filter((_, id) => !ids.has(id)),
    isEveryone,
  };
}

export function erase(log: readonly GameEvent[], erasure: Erasure): Erased {
  const { people, owners } = peopleIn(log);
  const aliases = aliasesIn(people, erasure);
  const deputies = deputyAliasesIn(log, aliases, erasure.isEveryone);
  const erased = [
    ...umpiresIn(log, deputies, erasure.isEveryone),
    ...erasure.erased,
    ...Array.from(aliases, ([id, alias]) => ({ ...people[id]!, alias })),
  ]
    // A copy may have been erased already, by a forget that was cut short.
    .map((it) => ({ ...it, names: it.names.filter((name) => name !== it.alias) }));
  const scrub = scrubberFor(erased, erasure.kept);
  const groups = groupScrubber(valuesIn(log, "group"), scrub);
  const addresses = new Set(erased.flatMap(({ emails }) => emails.map(nameKey)));

  function clean(value: unknown, key: string): unknown {
    if (VERBATIM.has(key) || value === null) return value;
    if (typeof value === "string") {
      if (key === "umpireEmail") return addresses.has(nameKey(value)) ? null : value;
      return key === "group" ? groups(value) : scrub(value);
    }
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => clean(item, key));
    const copy = Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, clean(item, key)]),
    );
    if (!owners.has(value)) return copy;
    const { name, email } = value as { name: string; email: string | null };
    const alias = aliases.get(owners.get(value)!);
    return alias
      ? { ...copy, name: alias, email: null, dossier: undefined }
      : { ...copy, name, email };
  }

  function cleanEvent(event: GameEvent): GameEvent {
    const { type, player, by, deputy, note } = event as GameEvent & Record<string, number>;
    const name = type === "deputy" && deputies.get(deputy!);
    const isTheirNote = note !== undefined && (aliases.has(player!) || aliases.has(by!));
    return {
      ...clean(event, "") as GameEvent,
      ...name && { name },
      ...isTheirNote && { note: "" },
    };
  }

  return { log: log.map(cleanEvent), players: new Set(aliases.keys()), scrub };
}

/** By number. A copy from before a restore may have enrolled them apart, and is matched by name. */
function aliasesIn(
  people: readonly Person[],
  { erased, kept, isEveryone }: Erasure,
): Map<number, string> {
  const keptTokens = new Set(kept.map(({ token }) => token));
  const byToken = new Map(erased.map(({ token, alias }) => [token, alias]));
  const byName = new Map(
    erased.flatMap(({ names, alias }) => names.map((it) => [nameKey(it), alias])),
  );
  return new Map(people.flatMap(({ token, names }, id) => {
    const alias = byToken.get(token) ?? names.map((it) => byName.get(nameKey(it))).find(Boolean) ??
      (isEveryone ? `Player ${id + 1}` : undefined);
    return alias && !keptTokens.has(token) ? [[id, alias] as const] : [];
  }));
}

/** By the deputy's number. One who last played as someone who is erased goes by that alias. */
function deputyAliasesIn(
  log: readonly GameEvent[],
  aliases: ReadonlyMap<number, string>,
  isEveryone: boolean,
): Map<number, string> {
  const made = log.filter(({ type }) =>
    type === "deputy"
  ) as (GameEvent & Record<string, number>)[];
  const players = new Map(made.map(({ deputy, plays }) => [deputy!, plays!]));
  return new Map([...players].flatMap(([deputy, player]) => {
    const alias = aliases.get(player) ?? (isEveryone && `Deputy ${deputy + 1}`);
    return alias ? [[deputy, alias] as const] : [];
  }));
}

/** The deputies who are erased and, with everyone, the umpire's addresses. */
function umpiresIn(
  log: readonly GameEvent[],
  deputies: ReadonlyMap<number, string>,
  isEveryone: boolean,
): Erasable[] {
  const emails = isEveryone ? valuesIn(log, "umpireEmail") : [];
  return [
    { names: [], emails, alias: "the umpire" },
    ...log.flatMap(({ type, deputy, name }) => {
      const alias = type === "deputy" && deputies.get(deputy as number);
      return alias ? [{ names: [name as string], emails: [], alias }] : [];
    }),
  ];
}

/** Two spellings of one group stay one group, and two groups stay two. */
function groupScrubber(groups: readonly string[], scrub: Scrubber): (group: string) => string {
  const scrubbed = (group: string): string => scrub(group, { isAnyCase: true });
  /** For each name that is left, the keys of the groups that would have it. */
  const sharers = new Map<string, Set<string>>();
  const unchanged = groups.filter((group) => scrubbed(group) === group);
  for (const group of [...unchanged, ...groups]) {
    const key = nameKey(scrubbed(group));
    sharers.set(key, (sharers.get(key) ?? new Set<string>()).add(nameKey(group)));
  }
  return (group) => {
    const name = scrubbed(group);
    const rank = [...sharers.get(nameKey(name))!].indexOf(nameKey(group));
    return rank === 0 ? name : `${name} (${rank + 1})`;
  };
}

/** Each text that stands under that key, at any depth. */
function valuesIn(value: unknown, key: string): string[] {
  return Object.entries(value ?? {}).flatMap(([own, item]) => {
    if (typeof item === "object") return valuesIn(item, key);
    return own === key && typeof item === "string" ? [item] : [];
  });
}
