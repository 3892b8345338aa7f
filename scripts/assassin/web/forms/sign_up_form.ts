/** Turns the invite's forms into a sign-up, or into the mending of one. */
import type { Command } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal, requireLobby } from "../../../../lib/assassin/game/state/checks.ts";
import {
  checkEmail,
  checkEntrant,
  type Entrant,
} from "../../../../lib/assassin/game/state/entrant.ts";
import { findMember, type Game, type Member } from "../../../../lib/assassin/game/state/game.ts";
import { sharersOf } from "../../../../lib/assassin/game/state/members.ts";
import { plainWords } from "../../../../lib/assassin/game/state/respelling.ts";
import { nearest } from "../../../../lib/core/nearest.ts";
import { figure } from "../../../../lib/core/text.ts";
import { digest, type Form } from "./form.ts";

export const MOST_SIGN_UPS = 2_000;
const PARTS = ["name", "email", "group"] as const;

/** What the form for mending carries, so that it never changes whoever has the phone by then. */
export function mendingMark(token: string): string {
  return digest(["mends", token]);
}

/**
 * Whose sign-up the form is about, if it is no new one. `earlier` sent this very form before, as by
 * a second tap or going back, and `known` is whom the phone belongs to.
 */
export function senderOf(
  game: Game,
  { text }: Form,
  earlier?: string,
  known?: Member,
): Member | undefined {
  if (text("mends") !== "") {
    if (known && text("mends") === mendingMark(known.token)) return known;
    throw new Refusal(
      "out-of-date",
      "nothing was changed, since this phone no longer has that sign-up",
    );
  }
  if (earlier === undefined) {
    return known && findMember(game, text("name")) === known ? known : undefined;
  }
  const member = game.byToken.get(earlier);
  if (!member) throw new Refusal("out-of-date", "the umpire has removed or replaced that sign-up");
  // Quite another name is the next person to borrow the phone.
  const [was, is] = [member.name, text("name")].map((name) => plainWords(name)[0]!);
  return nearest(is!, [was!]).length + nearest(was!, [is!]).length > 0 ? member : undefined;
}

/** `null` if `sender` has just these details already. */
export function signUpCommand(game: Game, form: Form, sender: Member | undefined): Command | null {
  const { text } = form;
  const entrant = checkEntrant({ name: text("name"), email: text("email"), group: text("group") });
  // Only the form for mending shows what is there, so only its blanks clear anything.
  const changed = PARTS.filter((part) =>
    sender?.[part] !== entrant[part] && (entrant[part] !== null || text("mends") !== "")
  );
  if (changed.length === 0) return null;
  requireLobby(game);
  if (!game.isInviteOpen) throw new Refusal("not-now", "sign-ups are closed");
  if (changed.includes("email")) requireOwnEmail(game, entrant, form, sender);
  if (sender) {
    const changes = Object.fromEntries(changed.map((part) => [part, entrant[part]]));
    return { type: "edit", name: sender.name, changes };
  }
  if (game.byName.size < MOST_SIGN_UPS) return { type: "signUp", entrants: [entrant] };
  throw new Refusal("over-limit", `the game is full, at ${figure(MOST_SIGN_UPS)} players`);
}

function requireOwnEmail(
  game: Game,
  { name, email }: Entrant,
  { text }: Form,
  sender?: Member,
): void {
  checkEmail(email);
  // A name that is taken says more.
  const isTaken = ![undefined, sender].includes(findMember(game, name));
  if (isTaken || text("shares") !== "" || sharersOf(game, email, sender).length === 0) return;
  throw new Refusal("repeated", "that e-mail has signed up already; tick the box if you share it");
}
