/** What someone who has the invite may know. */
import type { Game, Member } from "../state/game.ts";
import { phaseOf } from "../state/game.ts";

export type InviteView = ReturnType<typeof inviteView>;

export function inviteView(game: Game, reader: Member | undefined) {
  const phase = phaseOf(game);
  return {
    phase,
    isOpen: phase === "lobby" && game.isInviteOpen,
    questions: game.setup.questions,
    /** The reader's own sign-up, if their phone is known. */
    own: reader
      ? {
        name: reader.name,
        email: reader.email,
        group: reader.group,
        token: reader.token,
        dossier: reader.dossier ?? [],
      }
      : null,
  };
}
