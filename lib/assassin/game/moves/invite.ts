import { Refusal, requireLobby } from "../state/checks.ts";
import type { GameMove } from "./move.ts";

/** Stops or lets people sign themselves up. The umpire can add them either way. */
export const invite: GameMove<{ type: "invite"; isOpen?: boolean }, { isOpen: boolean }> = {
  check(game, { isOpen }) {
    requireLobby(game);
    if (isOpen !== game.isInviteOpen) return;
    throw new Refusal("missing-value", `the invite is ${isOpen ? "open" : "closed"} already`);
  },
  decide: (game, { isOpen = !game.isInviteOpen }) => ({ type: "invite", isOpen }),
  event: {
    format: 2,
    apply(game, { isOpen }) {
      game.isInviteOpen = isOpen;
      return { text: () => `The invite was ${isOpen ? "opened" : "closed"}` };
    },
  },
  offer: {
    about: "open the invite again, or close it",
    fields: { off: { kind: "hidden", label: "", help: "close it" } },
    command: (answer) => ({ type: "invite", isOpen: answer("off") === "" }),
    label: (game) => game.isInviteOpen ? "Close the invite" : "Open the invite",
    ask: ({ isInviteOpen }) => ({
      question: isInviteOpen ? "Close the invite?" : "Open the invite again?",
      effects: [
        isInviteOpen
          ? "Nobody else can sign up, but you can still add people, or open it again."
          : "The same link lets people sign up again.",
      ],
      button: isInviteOpen ? "Close it" : "Open it",
      values: { off: isInviteOpen ? "yes" : "" },
      omits: ["show"],
      basis: [isInviteOpen],
      changed: `the invite has been ${isInviteOpen ? "opened" : "closed"}`,
    }),
  },
};
