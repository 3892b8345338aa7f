/** Loads the fight that a command's files and flags describe. */
import { warningsAbout } from "../../lib/battle/odds/caveats.ts";
import { type Matchup, ruleSetNameFor, simpleMatchup } from "../../lib/battle/odds/matchup.ts";
import {
  mayHoldStatBlocks,
  mayNameClassesOrSpells,
  readRows,
} from "../../lib/battle/read/party_rows.ts";
import { checkCombatantCount, checkSides, headcount } from "../../lib/battle/sheet/party.ts";
import type { FightOptions } from "../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../lib/battle/sheet/sheet.ts";
import { without } from "../../lib/battle/sheet/without.ts";
import { nameKey } from "../../lib/core/name.ts";
import type { Reading } from "../../lib/core/problem.ts";
import { quote } from "../../lib/core/text.ts";
import type { Source } from "../../lib/formats/decode.ts";
import { UsageError } from "../common/flags.ts";
import { readEach, readInput, readShipped } from "../common/input.ts";
import { inputFileError } from "../common/paths.ts";
import { type Terminal, warn } from "../common/terminal.ts";
import { Bestiaries, shippedFor } from "./bestiaries.ts";
import { type FightFlags, refuseGround } from "./fight_flags.ts";

const DEFAULT_PARTY = "party.csv";

interface Rows {
  file: string;
  entries: PartyEntry[];
}

/** A fight, as a command's files and flags describe it. */
export interface LoadedFight {
  /** As it was written. */
  party: PartyEntry[];
  matchup: Matchup;
  /** What was ignored or guessed in reading it, which the library's own warnings cannot know. */
  inputWarnings: string[];
}

/** Reads a party file, and loads the large readers only if it needs them. */
async function readPartyFile(source: Source): Promise<Reading<PartyEntry[]>> {
  const heroes = await (await import("./sheets.ts")).sheetsIn(source);
  if (heroes) return heroes;
  try {
    return readRows(
      source,
      mayNameClassesOrSpells(source) ? (await import("./heroes.ts")).CLASSES_AND_SPELLS : null,
    );
  } catch (error) {
    if (!mayHoldStatBlocks(source, error)) throw error;
    return (await import("./monsters.ts")).readBlocksFile(source, error);
  }
}

/** Joins party files and `--party`, or else the shipped party, with `--vs`, and gives its warnings. */
export async function loadFight(
  files: readonly string[],
  flags: FightFlags,
  terminal: Terminal,
): Promise<LoadedFight> {
  const fileWarnings: string[] = [];
  const bestiaries = new Bestiaries(flags, terminal, fileWarnings);
  if (flags.party !== undefined && files.length === 0 && !flags.vs) {
    throw new UsageError('--party needs monsters: a file of them, or --vs as in --vs "3 goblins"');
  }
  const sources = await loadSources(files, flags, terminal, fileWarnings, bestiaries);
  if (flags.vs) sources.push({ file: "--vs", entries: await bestiaries.encounter(flags.vs) });
  if (flags.bestiary && !bestiaries.isUsed) {
    throw new UsageError("--bestiary needs --vs, to name the monsters");
  }

  const party = joinSources(sources, flags);
  checkCombatantCount(headcount(party));
  checkSides(party);
  const namesakes = [...sharedNames(sources)];
  const options = await loadOptions(flags, terminal, fileWarnings);
  // Loading the full rules would slow the start of a simple battle.
  const matchup = ruleSetNameFor(party, options) === "simple"
    ? simpleMatchup(party, options)
    : (await import("../../lib/battle/odds/rules.ts")).matchupOf(party, options);
  if (flags.map !== undefined) {
    try {
      (await import("../../lib/battle/odds/rules.ts")).checkRoom(party, options);
    } catch (error) {
      throw inputFileError(error, "read", flags.map);
    }
  }
  for (const warning of [...namesakes, ...warningsAbout(matchup)]) warn(terminal, warning);
  return { party, matchup, inputWarnings: [...fileWarnings, ...namesakes] };
}

/** The rows of each party file and of `--party`. Adds the files' warnings to `fileWarnings`. */
export async function loadSources(
  files: readonly string[],
  flags: FightFlags,
  terminal: Terminal,
  fileWarnings: string[],
  bestiaries: Bestiaries,
): Promise<Rows[]> {
  const sources = await readEach(files, async (file): Promise<Rows> => {
    const { pdfAsText, refuseAddress } = await import("./sheets.ts");
    refuseAddress(file);
    const entries = await readInput(file, readPartyFile, terminal, {
      files: await shippedFor(file),
      hint: quotingHint(file, flags),
      kept: fileWarnings,
      pdfAsText,
    });
    return { file, entries };
  });
  for (const it of sources) it.entries = await bestiaries.completed(it.entries);
  if (flags.party !== undefined) {
    if (flags.party.includes(".com/")) (await import("./sheets.ts")).refuseAddress(flags.party);
    if (/\.(?:csv|tsv|json|pdf)$/i.test(flags.party)) {
      throw new UsageError(
        `--party takes classes and levels; give the file ${
          quote(flags.party)
        } by itself, with no flag`,
      );
    }
    sources.push({ file: "--party", entries: await bestiaries.party(flags.party) });
  } else if (files.length === 0) {
    sources.push({ file: DEFAULT_PARTY, entries: readShipped(DEFAULT_PARTY, readRows) });
  }
  return sources;
}

export function joinSources(sources: readonly Rows[], flags: FightFlags): PartyEntry[] {
  const party = sources.flatMap(({ entries }) => entries);
  return flags.without ? without(party, flags.without) : party;
}

/** The shell splits `--vs 2 zombies`, and its last word is then taken for a file. */
function quotingHint(file: string, { vs, party }: FightFlags): string {
  if (/[./\\]/.test(file) || (vs ?? party) === undefined) return "";
  const example = vs === undefined ? '--party "fighter 5, cleric 5"' : '--vs "2 zombies"';
  return `; put quotes around several words, as in ${example}`;
}

/** The fight's options, with the text of its map. Adds the map's warnings to `fileWarnings`. */
export async function loadOptions(
  flags: FightFlags,
  terminal: Terminal,
  fileWarnings: string[],
): Promise<FightOptions> {
  const { rules, style, skill, surprise, area, "max-rounds": maxRounds, ground, distance, light } =
    flags;
  const encounter = {
    surprise,
    ambush: flags.ambush,
    lair: flags.lair || undefined,
    morale: flags.morale || undefined,
  };
  const setting = { ground, distance, light, ...encounter };
  const options = { rules, style, skill, area, maxRounds, edition: flags.edition, ...setting };
  if (rules === "simple") refuseGround(flags, "--rules simple");
  if (flags.map === undefined) return options;
  if ((ground ?? distance) !== undefined) {
    const other = ground ? "--ground" : "--distance";
    throw new UsageError(`a map says where everyone starts; give --map or ${other}, not both`);
  }
  const { readMap } = await import("../../lib/battle/ground/map.ts");
  const checked = (map: string): Reading<string> => {
    readMap(map);
    return { value: map, warnings: [] };
  };
  const map = await readInput(flags.map, checked, terminal, { kept: fileWarnings });
  return { ...options, map };
}

/** `result` with every warning that the terminal showed, for those who see only its JSON or page. */
export function withInputWarnings<T extends { warnings: string[] }>(
  result: T,
  { inputWarnings }: Pick<LoadedFight, "inputWarnings">,
): T {
  return { ...result, warnings: [...inputWarnings, ...result.warnings] };
}

function* sharedNames(sources: readonly Rows[]): Generator<string> {
  const firstFiles = new Map<string, string>();
  for (const { file, entries } of sources) {
    for (const [key, name] of new Map(entries.map(({ name }) => [nameKey(name), name]))) {
      const first = firstFiles.get(key);
      if (first === undefined) firstFiles.set(key, file);
      else yield `${quote(name)} is in ${first} and in ${file}; all fight, numbered`;
    }
  }
}
