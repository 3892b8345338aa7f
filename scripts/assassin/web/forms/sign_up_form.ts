/** Turns the invite's forms into a sign-up, or into the mending of one. */
import type { Command } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal, requireLobby } from "../../../../lib/assassin/game/state/checks.ts";
import {
  checkEmail,
  checkEntrant,
  dossierLines,
  type Entrant,
} from "../../../../lib/assassin/game/state/entrant.ts";
import { findMember, type Game, type Member } from "../../../../lib/assassin/game/state/game.ts";
import { plainWords } from "../../../../lib/assassin/game/state/respelling.ts";
import { nameKey } from "../../../../lib/core/name.ts";
import { nearest } from "../../../../lib/core/nearest.ts";
import { figure, quote, tidy } from "../../../../lib/core/text.ts";
import { answerField } from "../pages/join.ts";
import { digest, type Form } from "./form.ts";

export const MOST_SIGN_UPS = 2_000;
const PARTS = ["name", "email", "group"] as const;
const LABELS = { name: "name", email: "e-mail", group: "team or household" };

type Part = typeof PARTS[number];

/** Whom a form signed up, and what it said when it was last sent. */
export interface SentForm {
  token: string;
  entrant: Entrant;
}

export interface SignUpPlan {
  entrant: Entrant;
  /** `null` if there is nothing to write. */
  command: Command | null;
  /** A sentence for each change that was passed over. */
  passedOver: string[];
}

/** Ties the edit form to one sign-up, in case the phone is another player's when it is sent. */
export function mendingMark(token: string): string {
  return digest(["mends", token]);
}

/**
 * The player whom the form edits; `undefined` for a new sign-up. `earlier` is an earlier submission
 * of the same form, and `known` is the phone's owner.
 */
export function senderOf(
  game: Game,
  { text }: Form,
  earlier?: SentForm,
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
    const wasCalledSo = known?.formerNames.some((it) => nameKey(it) === nameKey(text("name")));
    const holder = findMember(game, text("name"));
    return (holder ? holder === known : wasCalledSo) ? known : undefined;
  }
  const member = game.byToken.get(earlier.token);
  if (!member) throw new Refusal("out-of-date", "the umpire has removed or replaced that sign-up");
  // A very different name means that the next person has borrowed the phone.
  const is = plainWords(text("name"))[0]!;
  const isAlike = [member.name, earlier.entrant.name].map((name) => plainWords(name)[0]!)
    .some((was) => nearest(is, [was]).length + nearest(was, [is]).length > 0);
  return isAlike ? member : undefined;
}

/** It never looks at anyone else's e-mail, so no answer can tell whether an address has signed up. */
export function planSignUp(
  game: Game,
  form: Form,
  sender?: Member,
  earlier?: SentForm,
): SignUpPlan {
  const { text } = form;
  const asked = game.setup.questions.filter((label) => answerField(label) in form.fields);
  const dossier = asked.map((label) => ({ label, value: tidy(text(answerField(label))) }));
  const entrant = checkEntrant({
    name: text("name"),
    email: text("email"),
    group: text("group"),
    dossier,
  });
  if (!sender) {
    requireOpen(game);
    checkEmail(entrant.email);
    if (game.byName.size >= MOST_SIGN_UPS) {
      throw new Refusal("over-limit", `the game is full, at ${figure(MOST_SIGN_UPS)} players`);
    }
    return { entrant, command: { type: "signUp", entrants: [entrant] }, passedOver: [] };
  }
  /** What the sender believes that the game has. */
  const was = (part: Part): string | null =>
    (form.fields[`was-${part}`] ?? (earlier?.entrant ?? sender.answered)[part]) || null;
  // Only the form for mending shows what is there, so only its blanks clear anything.
  const clears = (part: Part): boolean => text("mends") !== "" && part in form.fields;
  const changed = PARTS.filter((part) =>
    ![was(part), sender[part]].includes(entrant[part]) && (entrant[part] !== null || clears(part))
  );
  const written = changed.filter((part) => sender[part] === was(part));
  const passedOver = changed.filter((part) => !written.includes(part)).map((part) =>
    `Your ${LABELS[part]} had been changed meanwhile, perhaps by the umpire, so it stays ${
      sender[part] === null ? "blank" : quote(sender[part])
    }.`
  );
  const answers = dossierLines(dossier.filter(({ label, value }) => {
    const known = sender.dossier?.find((it) => it.label === label)?.value ?? "";
    return ![known, form.fields[`was-${answerField(label)}`]].includes(value) &&
      (value !== "" || text("mends") !== "");
  })).join("\n");
  if (changed.length > 0 || answers) requireOpen(game);
  if (written.length === 0 && !answers) return { entrant, command: null, passedOver };
  const changes = Object.fromEntries(written.map((part) => [part, entrant[part]]));
  return { entrant, command: { type: "edit", name: sender.name, changes, answers }, passedOver };
}

function requireOpen(game: Game): void {
  requireLobby(game);
  if (!game.isInviteOpen) throw new Refusal("not-now", "sign-ups are closed");
}
