import { checkEntrant } from "../../../lib/assassin/game/state/entrant.ts";
import { rematchOf } from "../../../lib/assassin/game/views/rematch.ts";
import { type Entry, LOBBY, MAIL_OPT_OUTS, mailboxOf } from "./ledger.ts";
import type { GameStore } from "./store.ts";

/** Gives the new game `fresh` the settings, the people and the opt-outs of `old`, in its lobby. */
export function fillRematch(fresh: GameStore, old: GameStore, isEveryone: boolean): void {
  const game = old.read();
  const changes = { ...game.settings, ...game.setup };
  if (Object.values(changes).flat().some(Boolean)) fresh.move({ type: "set", changes });
  const { players } = rematchOf(game, isEveryone);
  const { members } = fresh.move({ type: "signUp", entrants: players.map(checkEntrant) });
  const optOuts = old.readTopic(MAIL_OPT_OUTS);
  fresh.record([
    ...members.filter((_, at) => optOuts.has(mailboxOf(players[at]!)))
      .map((member): Entry => [MAIL_OPT_OUTS, mailboxOf(member), true]),
    [LOBBY, "teams", game.hasTeams || undefined],
    [LOBBY, "words", game.wordUses.size > 0 || undefined],
  ]);
}
