import { type Context, Hono } from "hono";
import type { Member } from "../../../../lib/assassin/game/state/game.ts";
import { bulletinOf } from "../../../../lib/assassin/game/views/bulletin.ts";
import { inviteView } from "../../../../lib/assassin/game/views/invite.ts";
import type { Courier, Destination } from "../forms/courier.ts";
import { Rejection } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import { Recent } from "../forms/recent.ts";
import type { Remembering } from "../forms/remembering.ts";
import { mendingMark, MOST_SIGN_UPS, senderOf, signUpCommand } from "../forms/sign_up_form.ts";
import { joinPage } from "../pages/join.ts";
import { RateLimit } from "../site/rate_limit.ts";
import { requireCurrentToken, requireToken, rootOf, type Site } from "../site/site.ts";

// Counted for the whole game: behind a tunnel, everyone has the same address.
const SIGN_UPS_A_MINUTE = 200;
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
    const mark = view.own ? mendingMark(view.own.token) : "";
    return {
      address: home,
      epoch: view.phase,
      render: (note, self) => joinPage({ root, self, note, home, bulletin, mark }, view),
    };
  }

  function signUp(c: Context, form: Form): Member {
    const [game, ticket] = [store.read(), form.text("ticket")];
    requireCurrentToken(c, game, "invite");
    const sender = senderOf(game, form, tokensByTicket.get(ticket), phones.recall(c, game));
    const command = signUpCommand(game, form, sender);
    if (!command) return sender!;
    if (signUps.isSpent("all")) throw new Rejection(429, "too many sign-ups; wait a minute");
    store.move(command);
    signUps.spend("all");
    const member = sender ?? game.members.at(-1)!;
    if (TICKET.test(ticket)) tokensByTicket.add(ticket, member.token);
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
