import { type Context, Hono } from "hono";
import { Refusal, requireLobby } from "../../../../lib/assassin/game/state/checks.ts";
import { checkEntrant, type Entrant } from "../../../../lib/assassin/game/state/entrant.ts";
import {
  findMember,
  type Game,
  type Member,
  phaseOf,
} from "../../../../lib/assassin/game/state/game.ts";
import { sharersOf } from "../../../../lib/assassin/game/state/members.ts";
import { bulletinOf } from "../../../../lib/assassin/game/views/bulletin.ts";
import { inviteView } from "../../../../lib/assassin/game/views/invite.ts";
import { fault } from "../../../../lib/core/problem.ts";
import { figure, quote } from "../../../../lib/core/text.ts";
import type { Courier, Destination } from "../forms/courier.ts";
import { Rejection } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import { Recent } from "../forms/recent.ts";
import { joinPage } from "../pages/join.ts";
import { RateLimit } from "../site/rate_limit.ts";
import type { Remembering } from "../forms/remembering.ts";
import { requireToken, rootOf, type Site } from "../site/site.ts";

// Counted for the whole game: behind a tunnel, everyone has the same address.
const SIGN_UPS_A_MINUTE = 200;
const MOST_SIGN_UPS = 2_000;
/** A form that comes again leads to a private page, so only a ticket that cannot be guessed counts. */
const TICKET = /^\w{22}$/;
const IS_THAT_YOU = "Is that you? Then you are in already, so do not sign up again. " +
  "Open this invite on the phone that you signed up with, or ask the umpire for your link. If not:";

export function joinRoutes(site: Site, courier: Courier, phones: Remembering): Hono {
  const { store } = site;
  const signUps = new RateLimit<"all">(SIGN_UPS_A_MINUTE, site.now);
  const tokensByTicket = new Recent<string>(2 * MOST_SIGN_UPS);

  function inviteOf(c: Context): Destination {
    const [root, game] = [rootOf(c), store.read()];
    const home = `${root}join/${c.req.param("token")}`;
    const bulletin = bulletinOf(game, site.now());
    const view = inviteView(game, phones.recall(c, game));
    return {
      address: home,
      epoch: view.phase,
      render: (note, self) => joinPage({ root, self, note, home, bulletin }, view),
    };
  }

  /** Whose sign-up the form is about, if it is no new one. */
  function senderOf(c: Context, game: Game, { text }: Form): Member | undefined {
    const earlier = tokensByTicket.get(text("ticket"));
    const known = phones.recall(c, game);
    if (earlier ? !game.byToken.has(earlier) : text("mends") !== "" && !known) {
      throw new Refusal("out-of-date", "the umpire has removed or replaced that sign-up");
    }
    if (earlier) return game.byToken.get(earlier);
    return text("mends") !== "" || findMember(game, text("name")) === known ? known : undefined;
  }

  /** A form that is sent again, after a second tap or going back, mends the first. */
  function signUp(c: Context, form: Form): Member {
    const { text, fields } = form;
    const entrant = checkEntrant({
      name: text("name"),
      email: text("email"),
      group: text("group"),
    });
    const sender = senderOf(c, store.read(), form);
    const parts = (["name", "email", "group"] as const).filter((part) =>
      part in fields && (entrant[part] !== null || text("mends") !== "")
    );
    if (sender && parts.every((part) => sender[part] === entrant[part])) return sender;

    const game = store.move((newest) => {
      requireLobby(newest);
      if (signUps.isSpent("all")) throw new Rejection(429, "too many sign-ups; wait a minute");
      if (entrant.email !== sender?.email) checkEmail(newest, entrant, text("shares") !== "");
      const changes = Object.fromEntries(parts.map((part) => [part, entrant[part]]));
      if (sender) return { type: "edit", name: sender.name, changes };
      if (!newest.isInviteOpen) throw new Refusal("not-now", "sign-ups are closed");
      if (newest.byName.size >= MOST_SIGN_UPS) {
        throw new Refusal("over-limit", `the game is full, at ${figure(MOST_SIGN_UPS)} players`);
      }
      return { type: "signUp", entrants: [entrant] };
    });
    signUps.spend("all");
    if (sender) return sender;
    const member = game.members.at(-1)!;
    if (TICKET.test(text("ticket"))) tokensByTicket.add(text("ticket"), member.token);
    return member;
  }

  return new Hono()
    .use(requireToken(site, "invite"))
    .get("/", (c) => courier.show(c, inviteOf(c)))
    .post("/", async (c) => {
      const attempt = await courier.attempt(c, SMALL_FORM_BYTES, (form) => () => signUp(c, form));
      if (!attempt.failure) {
        phones.remember(c, store.read(), attempt.result);
        return c.redirect(`${rootOf(c)}p/${attempt.result.token}`, 303);
      }
      const { failure: { code, lines }, typed } = attempt;
      const mayBeIn = (code === "name-taken" || code === "repeated") && !typed?.mends;
      const error = mayBeIn ? [IS_THAT_YOU, ...lines] : lines;
      const form = code === "repeated" || typed?.shares ? "shared" : undefined;
      return courier.refuse(c, inviteOf(c), attempt, { error, typed, form });
    })
    .post("/forget", (c) => {
      phones.remember(c, store.read(), null);
      return c.redirect(inviteOf(c).address, 303);
    });
}

function checkEmail(game: Game, { name, email }: Entrant, isShared: boolean): void {
  if (email !== null && !/^[^\s@]+@[^\s@]+$/.test(email)) {
    throw fault("bad-value", `${quote(email)} is no e-mail address; mend it, or leave it blank`);
  }
  const isAsked = !isShared && phaseOf(game) === "lobby" && !findMember(game, name);
  if (!isAsked || sharersOf(game, email).length === 0) return;
  throw new Refusal("repeated", "that e-mail has signed up already; tick the box if you share it");
}
