import { requireAlive, requireMember } from "../state/checks.ts";
import { takeOut } from "../state/members.ts";
import type { Move } from "./move.ts";

/** The umpire records a kill. The killer follows from the ring. */
export const kill: Move<{ type: "kill"; name: string }, { player: number }> = {
  check: (game, { name }) => requireAlive(game, requireMember(game, name)),
  decide: (game, { name }) => ({ type: "kill", player: requireMember(game, name).id }),
  event: { format: 1, apply: (game, { player }) => takeOut(game, game.members[player]!, true) },
  offer: {
    about: "record a kill",
    subject: "player",
    command: (answer) => ({ type: "kill", name: answer("name") }),
    label: () => "Was killed",
    ask(game, command) {
      const { id, name, standingSince, huntedSince } = requireMember(game, command.name);
      return {
        question: `Was ${name} killed?`,
        effects: ["Their assassin gets the kill and inherits their target."],
        button: "Record the kill",
        basis: [id, standingSince],
        quietBasis: [huntedSince],
        changed: "the ring has moved, and someone else may get the kill",
      };
    },
  },
};
