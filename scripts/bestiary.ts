/** Lists the monsters that `--vs` can name or the heroes of a party file, or shows one. */
import { findMonster } from "../lib/battle/read/encounter.ts";
import { parseHeroes } from "../lib/battle/read/heroes.ts";
import { writeParty } from "../lib/battle/read/write_party.ts";
import { findClass } from "../lib/battle/sheet/hero.ts";
import type { PartyEntry } from "../lib/battle/sheet/sheet.ts";
import { listed } from "../lib/core/text.ts";
import { Bestiaries, BESTIARY_FLAGS, readAll } from "./battle/bestiaries.ts";
import { readAnyonesFile } from "./battle/monsters.ts";
import { sheetLines } from "./battle/reports/hero_sheet.ts";
import { knownNameLines, knownNames, LIST_NAMES } from "./battle/reports/known_names.ts";
import { rosterLines } from "./battle/reports/monster_table.ts";
import { groupLines, VOCABULARIES } from "./battle/reports/vocabulary.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { oneOf, toggle, UsageError } from "./common/flags.ts";
import { printJson, printLines } from "./common/terminal.ts";

const LISTS = [...LIST_NAMES, "keys", "words"] as const;

export const main: Main = defineCommand({
  name: "bestiary",
  operands: "[NAME]",
  about:
    "Lists the monsters that --vs can name, or the heroes of a party file, or shows one of them.\n" +
    "The figures are from the System Reference Documents 5.1 and, for 2024, 5.2.1\n" +
    "by Wizards of the Coast LLC (CC BY 4.0).",
  flags: {
    ...BESTIARY_FLAGS,
    list: {
      ...oneOf(LISTS, `what a party file may hold: ${listed(LISTS, "or", LISTS.length)}`),
      value: "WHAT",
    },
    json: toggle("print them as a party file, or a --list as JSON"),
  },
  examples: [
    "",
    "young red dragon",
    "troll --json",
    "--edition 2024",
    '"paladin 6/warlock 2"',
    "--bestiary adventurers.csv",
    "--list feats",
    "--list keys",
  ],
  async run(flags, words, terminal): Promise<void> {
    if (flags.list) {
      if (words.length > 0) throw new UsageError("give --list or a name, not both");
      if (flags.list === "keys" || flags.list === "words") {
        const groups = VOCABULARIES[flags.list]();
        return flags.json ? printJson(terminal, groups) : printLines(terminal, groupLines(groups));
      }
      const names = knownNames(flags.list);
      return flags.json ? printJson(terminal, names) : printLines(terminal, knownNameLines(names));
    }
    const bestiaries = new Bestiaries(flags, terminal, [], readAnyonesFile);
    const all = readAll(await bestiaries.asked());
    const isOne = words.length > 0;
    const rows = await bestiaries.inEdition(isOne ? [named(words.join(" "), all)] : all);
    if (flags.json) return terminal.out(writeParty(rows, "json"));
    printLines(terminal, isOne ? sheetLines(rows[0]!) : rosterLines(rows));
  },
});

/** The druid is a monster too, and a level makes it the hero. */
function named(name: string, rows: readonly PartyEntry[]): PartyEntry {
  try {
    return findMonster(name, rows);
  } catch (error) {
    if (!name.split(/[^a-z]+/i).some(findClass)) throw error;
    const [hero, ...others] = parseHeroes(name);
    if (others.length > 0) throw new UsageError('name one hero at a time, as in "wizard 5"');
    return hero!;
  }
}

if (import.meta.main) await runScript(main);
