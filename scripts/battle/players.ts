/** A party and a bestiary, for the commands that bring their own monsters. */
import { checkCombatantCount, headcount } from "../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../lib/battle/sheet/sheet.ts";
import { nameKey } from "../../lib/core/name.ts";
import { fault } from "../../lib/core/problem.ts";
import { listed } from "../../lib/core/text.ts";
import type { Values } from "../common/flags.ts";
import { type Terminal, warn } from "../common/terminal.ts";
import {
  type Fight,
  FIGHT_FLAGS,
  joinSources,
  loadBestiary,
  loadSources,
  requireParty,
} from "./fight.ts";

const { party, without, bestiary, area, style, surprise, "max-rounds": maxRounds } = FIGHT_FLAGS;
export const PLAYERS_FLAGS = {
  party,
  without,
  bestiary,
  area,
  style,
  surprise,
  "max-rounds": maxRounds,
};

type PlayersFlags = Values<typeof PLAYERS_FLAGS>;

export async function loadPlayers(
  files: readonly string[],
  flags: PlayersFlags,
  terminal: Terminal,
): Promise<Omit<Fight, "matchup">> {
  requireParty(files, flags);
  const inputWarnings: string[] = [];
  const rows = joinSources(await loadSources(files, flags, terminal, inputWarnings), flags);
  const party = rows.filter(({ side }) => side === "player");
  if (party.length === 0) throw fault("missing-value", "the party has no players");
  checkCombatantCount(headcount(party));
  const monsters = rows.filter(({ side }) => side === "monster").map(({ name }) => name);
  if (monsters.length > 0) {
    inputWarnings.push(`the party file's monsters take no part: ${listed(monsters, "and", 8)}`);
    warn(terminal, inputWarnings.at(-1)!);
  }
  return { party, inputWarnings };
}

/** Those that `--bestiary` asks for, and those with the shipped ones that they leave. */
export async function loadEveryMonster(
  flags: PlayersFlags,
  terminal: Terminal,
): Promise<Record<"asked" | "all", PartyEntry[]>> {
  const asked = await loadBestiary(flags, terminal);
  if (!flags.bestiary) return { asked, all: asked };
  const taken = new Set(asked.map(({ name }) => nameKey(name)));
  const shipped = await loadBestiary({ ...flags, bestiary: undefined }, terminal);
  return { asked, all: [...shipped.filter(({ name }) => !taken.has(nameKey(name))), ...asked] };
}
