import { counted, listed } from "../../../core/text.ts";
import { requireLobby, requireMembers } from "../state/checks.ts";
import type { Effect, Game } from "../state/game.ts";
import { removeMember } from "../state/members.ts";
import { sortedNames } from "../state/sorting.ts";
import type { EventRule, GameMove } from "./move.ts";

/** Takes several sign-ups back. */
export const remove: GameMove<{ type: "remove"; names: readonly string[] }, { players: number[] }> =
  {
    check(game, { names }) {
      requireLobby(game);
      requireMembers(game, names);
    },
    decide: (game, { names }) => ({
      type: "remove",
      players: requireMembers(game, names).map(({ id }) => id),
    }),
    event: {
      format: 2,
      isForLobby: true,
      apply: (game, { players }) => takeOffList(game, players),
    },
    offer: {
      about: "take sign-ups off the list, before the start",
      subject: "players",
      label: () => "Remove",
      ask(game, { names }) {
        const members = requireMembers(game, names);
        return {
          question: `Take ${counted(members.length, "player")} off the list?`,
          effects: ["Their links stop working. A later upload does not bring them back unasked."],
          names: sortedNames(members),
          button: "Take them off",
          omits: ["show"],
          basis: members.map(({ id }) => id),
          changed: "one of them has signed up anew",
        };
      },
    },
  };

/** The event of `leave` in the lobby. */
export const withdraw: EventRule<{ player: number }> = {
  format: 1,
  isForLobby: true,
  apply: (game, { player }) => takeOffList(game, [player]),
};

export function takeOffList(game: Game, players: readonly number[]): Effect {
  const members = players.map((id) => game.members[id]!);
  for (const member of members) removeMember(game, member);
  const were = members.length === 1 ? "was" : "were";
  return { text: () => `${listed(sortedNames(members), "and", 10)} ${were} taken off the list` };
}
