import { counted, listed } from "../../../core/text.ts";
import { Refusal, requireAlive, requireMembers, requirePlaying } from "../state/checks.ts";
import { removeAll } from "../state/deaths.ts";
import { checkProse } from "../state/prose.ts";
import { sortedNames } from "../state/sorting.ts";
import type { GameMove } from "./move.ts";

/** The umpire takes players out, with no credit. Only they are told the `reason`. */
export const eliminate: GameMove<
  { type: "eliminate"; names: readonly string[]; reason?: string },
  { players: number[]; reason: string }
> = {
  check(game, { names, reason = "" }) {
    requirePlaying(game);
    const victims = requireMembers(game, names);
    for (const victim of victims) requireAlive(game, victim);
    checkProse(reason, "reason");
    if (victims.length === game.alive) throw new Refusal("not-now", "that would leave nobody in");
  },
  decide: (game, { names, reason = "" }) => ({
    type: "eliminate",
    players: requireMembers(game, names).map(({ id }) => id),
    reason: checkProse(reason, "reason"),
  }),
  event: {
    format: 2,
    apply(game, { players, reason }) {
      const victims = players.map((id) => game.members[id]!);
      return {
        ...removeAll(game, victims, "eliminated", reason),
        text: () => `The umpire eliminated ${listed(sortedNames(victims), "and", 10)}`,
        // News is shown openly on the page, so it must not tell which team is their target.
        tell: (reader) => reader.death ? null : "The umpire took someone out",
        isPublicNews: true,
        undoneBy: "undo",
      };
    },
  },
  offer: {
    about: "take players out, with no credit; quote a name of two words",
    subject: "players",
    place: "rulings",
    fields: {
      reason: {
        kind: "text",
        label: "Why (only they see it)",
        help: "what their pages say",
        value: "TEXT",
      },
    },
    label: () => "Eliminate",
    ask(game, { names }) {
      const victims = requireMembers(game, names);
      return {
        question: `Eliminate ${counted(victims.length, "player")}?`,
        effects: ["Nobody gets a kill. Their pages say that you did it."],
        names: sortedNames(victims),
        basis: victims.map(({ id, standingSince }) => [id, standingSince]),
        changed: "one of them has been out and come back",
      };
    },
  },
};
