import { type Context, Hono } from "hono";
import { checkEmail } from "../../../../lib/assassin/game/state/entrant.ts";
import type { Member } from "../../../../lib/assassin/game/state/game.ts";
import { bulletinOf } from "../../../../lib/assassin/game/views/bulletin.ts";
import { inviteView } from "../../../../lib/assassin/game/views/invite.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { nameKey } from "../../../../lib/core/name.ts";
import { Rejection, requireNoWait } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import type { PhoneCookies } from "../forms/phone_cookies.ts";
import { RecentCache } from "../forms/recent_cache.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import {
  mendingMark,
  MOST_SIGN_UPS,
  planSignUp,
  senderOf,
  type SentForm,
} from "../forms/sign_up_form.ts";
import { forgetPage, howToGetLink, joinPage } from "../pages/join.ts";
import { RateLimit } from "../site/rate_limit.ts";
import { replacedLink, requireToken, rootOf, type Site } from "../site/site.ts";

// Counted for the whole game: behind a tunnel, everyone has the same address.
const SIGN_UPS_A_MINUTE = 200;
/** For a link by mail: in all, and for one address. */
const ASKS_A_MINUTE = 30, ASKS_AN_HOUR = 3;
const ASKED = "If that address is a player's, their link is on its way to it.";
/** A form that comes again leads to a private page, so only a ticket that cannot be guessed counts. */
const TICKET = /^\w{22}$/;
const IS_THAT_YOU = "Is that you? Then you are in already, so do not sign up again. " +
  "Open this invite on the phone that you signed up for this game with";

export function joinRoutes(site: Site, replies: FormReplies, phones: PhoneCookies): Hono {
  const { store, post } = site;
  const signUps = new RateLimit<"all">(SIGN_UPS_A_MINUTE, site.now);
  const asks = new RateLimit<"all">(ASKS_A_MINUTE, site.now);
  const asksByAddress = new RateLimit<string>(ASKS_AN_HOUR, site.now, 3_600_000);
  const sentForms = new RecentCache<SentForm>(2 * MOST_SIGN_UPS);

  function inviteOf(c: Context): Destination {
    const [root, game] = [rootOf(c), store.read()];
    const home = `${root}join/${c.req.param("token")}`;
    const bulletin = bulletinOf(game, site.now());
    const view = inviteView(game, phones.recall(c, game));
    const mailsLinks = post?.status.mail !== undefined;
    const mark = view.own ? mendingMark(view.own.token) : "";
    return {
      address: home,
      noteKey: view.phase,
      render: (note, self) =>
        joinPage({ root, self, note, home, bulletin, mark, mailsLinks }, view),
    };
  }

  function signUp(c: Context, form: Form): { member: Member; passedOver: string[] } {
    const [game, ticket] = [store.read(), form.text("ticket")];
    if (c.req.param("token") !== game.access.invite) throw replacedLink();
    const earlier = sentForms.get(ticket);
    const sender = senderOf(game, form, earlier, phones.recall(c, game));
    const { entrant, command, passedOver } = planSignUp(game, form, sender, earlier);
    if (!command) return { member: sender!, passedOver };
    requireNoWait(signUps.waitFor("all"), "too many sign-ups; wait a minute");
    store.move(command, () => "invite");
    signUps.spend("all");
    const member = sender ?? game.members.at(-1)!;
    if (TICKET.test(ticket)) sentForms.add(ticket, { token: member.token, entrant });
    return { member, passedOver };
  }

  /** It does not look up the address, so neither the answer nor its timing shows who plays. */
  function askForLink({ text }: Form): void {
    const address = nameKey(text("email")).slice(0, LIMITS.nameLength);
    checkEmail(address);
    if (post!.status.mail!.isCapped) {
      throw new Rejection(
        429,
        "this game has sent all the mail that it may today; ask the umpire for your link",
      );
    }
    requireNoWait(
      Math.max(asks.waitFor("all"), asksByAddress.waitFor(address)),
      "that has been asked too often; look in your spam, or try later",
    );
    asks.spend("all");
    asksByAddress.spend(address);
    post!.ask(address);
  }

  return new Hono()
    .use(requireToken(site, "invite"))
    .get("/", (c) => replies.show(c, inviteOf(c)))
    .post("/", async (c) => {
      const attempt = await replies.attempt(c, SMALL_FORM_BYTES, (form) => () => signUp(c, form));
      if (!attempt.failure) {
        const { member, passedOver } = attempt.result;
        const isOwner = phones.rememberIfFree(c, store.read(), member);
        if (isOwner && passedOver.length > 0) {
          return replies.deliver(c, inviteOf(c), { warning: passedOver });
        }
        return c.redirect(`${rootOf(c)}p/${member.token}`, 303);
      }
      const { failure, note } = attempt;
      if (failure.code === "name-taken" && !note.typed?.mends) {
        const otherwise = howToGetLink(post?.status.mail !== undefined);
        note.error = [`${IS_THAT_YOU}, or ${otherwise}. If not:`, ...failure.lines];
      }
      return replies.refuse(c, inviteOf(c), failure, note);
    })
    .post("/link", async (c) => {
      if (!post?.status.mail) return c.notFound();
      const attempt = await replies.attempt(c, SMALL_FORM_BYTES, (form) => () => askForLink(form));
      if (!attempt.failure) return replies.deliver(c, inviteOf(c), { good: [ASKED] });
      return replies.refuse(c, inviteOf(c), attempt.failure, { ...attempt.note, form: "link" });
    })
    .get("/forget", (c) => {
      const [owner, home] = [phones.recall(c, store.read()), inviteOf(c).address];
      if (!owner) return c.redirect(home, 303);
      return c.html(forgetPage({ root: rootOf(c), home, self: `${home}/forget` }, owner.name));
    })
    .post("/forget", (c) => {
      phones.remember(c, store.read(), null);
      phones.setWayBack(c, store.read(), null);
      return c.redirect(inviteOf(c).address, 303);
    });
}
