/** What someone who has the invite may know. */
import type { Enrolment, Game, Member, Phase } from "../state/game.ts";
import { phaseOf } from "../state/game.ts";

export interface InviteView {
  phase: Phase;
  isOpen: boolean;
  /** The reader's own sign-up, if their phone is known. */
  own: Omit<Enrolment, "dossier"> | null;
}

export function inviteView(game: Game, reader: Member | undefined): InviteView {
  const phase = phaseOf(game);
  return {
    phase,
    isOpen: phase === "lobby" && game.isInviteOpen,
    own: reader
      ? { name: reader.name, email: reader.email, group: reader.group, token: reader.token }
      : null,
  };
}
