/** A party, for the commands that bring their own monsters. */
import { checkCombatantCount, combatantsOf, headcount } from "../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../lib/battle/sheet/sheet.ts";
import { fault } from "../../lib/core/problem.ts";
import { listed } from "../../lib/core/text.ts";
import type { Values } from "../common/flags.ts";
import { type Terminal, warn } from "../common/terminal.ts";
import { Bestiaries } from "./bestiaries.ts";
import { joinSources, type LoadedFight, loadSources } from "./fight.ts";
import { FIGHT_FLAGS, requireParty } from "./fight_flags.ts";

const { vs: _vs, rules: _rules, ...PLAYERS_FLAGS } = FIGHT_FLAGS;
export { PLAYERS_FLAGS };

type PlayersFlags = Values<typeof PLAYERS_FLAGS>;

interface Players extends Omit<LoadedFight, "matchup"> {
  /** The monsters that the party's files also hold. */
  bystanders: PartyEntry[];
  bestiaries: Bestiaries;
}

export async function loadPlayers(
  files: readonly string[],
  flags: PlayersFlags,
  terminal: Terminal,
): Promise<Players> {
  requireParty(files, flags);
  const inputWarnings: string[] = [];
  const bestiaries = new Bestiaries(flags, terminal, inputWarnings);
  const sources = await loadSources(files, flags, terminal, inputWarnings, bestiaries);
  const rows = joinSources(sources, flags);
  const party = rows.filter(({ side }) => side === "player");
  if (party.length === 0) throw fault("missing-value", "the party has no players");
  checkCombatantCount(headcount(party));
  const bystanders = rows.filter(({ side }) => side === "monster");
  const monsters = bystanders.map(({ name }) => name);
  if (monsters.length > 0) {
    inputWarnings.push(`the party file's monsters take no part: ${listed(monsters, "and", 8)}`);
    warn(terminal, inputWarnings.at(-1)!);
  }
  return { party, bystanders, bestiaries, inputWarnings };
}

/** What `--without` must name to keep the bystanders out of a fight with `monsters`. */
export function bystanderNames({ bystanders }: Players, monsters: readonly PartyEntry[]): string[] {
  const names = combatantsOf([...bystanders, ...monsters]).map(({ name }) => name);
  return names.slice(0, headcount(bystanders));
}
