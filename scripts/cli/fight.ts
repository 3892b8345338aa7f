import { RANGES } from "../../lib/battle/check_sheet.ts";
import { checkCombatantCount, checkSides } from "../../lib/battle/engine.ts";
import { headcount } from "../../lib/battle/party.ts";
import type { PartyEntry } from "../../lib/battle/sheet.ts";
import { nameKey } from "../../lib/read/name.ts";
import { readParty } from "../../lib/read/party.ts";
import { quote } from "../../lib/read/text.ts";
import { whole } from "./flags.ts";
import { readInput, readShipped } from "./input.ts";
import { type Terminal, warn } from "./terminal.ts";

/** The flags that describe a fight, the same for every command that takes one. */
export const FIGHT_FLAGS = {
  "max-rounds": whole("call a draw after this many rounds (1,000)", RANGES.maxRounds),
};

const DEFAULT_PARTY = "party.csv";

/** Joins party files into one fight. With none, it is the shipped party. */
export function loadFight(files: readonly string[], terminal: Terminal): PartyEntry[] {
  if (files.length === 0) return readShipped(DEFAULT_PARTY, readParty);
  const sources = files.map((file) => ({ file, entries: readInput(file, readParty, terminal) }));
  const party = sources.flatMap(({ entries }) => entries);
  checkCombatantCount(headcount(party));
  checkSides(party);
  warnOfSharedNames(sources, terminal);
  return party;
}

function warnOfSharedNames(
  sources: readonly { file: string; entries: readonly PartyEntry[] }[],
  terminal: Terminal,
): void {
  const firstFiles = new Map<string, string>();
  for (const { file, entries } of sources) {
    for (const [key, name] of new Map(entries.map(({ name }) => [nameKey(name), name]))) {
      const first = firstFiles.get(key);
      if (first === undefined) firstFiles.set(key, file);
      else warn(terminal, `${quote(name)} is in ${first} and in ${file}; all fight, numbered`);
    }
  }
}
