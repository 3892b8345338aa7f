import { type Context, Hono } from "hono";
import { type Command, refusalOf } from "../../../../lib/assassin/game/moves/play.ts";
import type { Game, Member } from "../../../../lib/assassin/game/state/game.ts";
import { targetOf } from "../../../../lib/assassin/game/state/teams.ts";
import { type Bulletin, bulletinOf } from "../../../../lib/assassin/game/views/bulletin.ts";
import {
  claimableBy,
  playerStory,
  playerView,
  suspectsOf,
} from "../../../../lib/assassin/game/views/player.ts";
import type { Markup } from "../../../common/markup.ts";
import { requireNoWait } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import type { PhoneCookies } from "../forms/phone_cookies.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import { claimPage } from "../pages/claims.ts";
import type { Frame } from "../pages/layout.ts";
import { playerPage, surrenderPage } from "../pages/player.ts";
import { batchedRead } from "../site/batched_read.ts";
import { RateLimit } from "../site/rate_limit.ts";
import {
  isBrowser,
  isPoll,
  replacedLink,
  rootOf,
  type Site,
  wantsJson,
  withQuery,
} from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";

const WRONG_CODES_A_MINUTE = 5;
/** Refused ones count too. Those that go through have a limit of their own, in the rules. */
const CLAIMS_A_MINUTE = 10;

/** What one request knows about its player. */
interface Visit {
  c: Context;
  game: Game;
  member: Member;
  now: number;
  /** Whether they get mail; `null` if they could not. */
  getsMail: boolean | null;
  /** The serial of their news when they last looked. An open page keeps what it began with. */
  seen: number;
  /** Whose phone they are on, if it is someone else's. */
  phoneOwner: string | null;
}

type Page = (visit: Visit) => Destination;

export function playerRoutes(
  { store, now, post }: Site,
  replies: FormReplies,
  phones: PhoneCookies,
  siteState: SiteState,
): Hono {
  const wrongCodes = new RateLimit<Member>(WRONG_CODES_A_MINUTE, now);
  const claims = new RateLimit<Member>(CLAIMS_A_MINUTE, now);
  // Every open page polls, and asking SQLite for news is a large part of the cost.
  const newestGame = batchedRead(() => store.read());

  function visitOf(c: Context, game = store.read()): Visit | undefined {
    const member = game.byToken.get(c.req.param("token")!);
    if (!member) return undefined;
    const getsMail = post?.status.mail && member.email ? siteState.wantsMail(member) : null;
    const seen = Number(
      /^\d{1,9}$/.exec(c.req.query("since") ?? "") ?? siteState.lastSeen(c, member),
    );
    const owner = phones.recall(c, game) ?? member;
    const phoneOwner = owner === member ? null : owner.name;
    return { c, game, member, now: now(), getsMail, seen, phoneOwner };
  }

  /** Makes the player's move, under the write lock. A form that can be mended goes back to `form`. */
  async function act(
    c: Context,
    commandFor: (visit: Visit, form: Form) => Command,
    form: Page = missionOf,
  ): Promise<Response> {
    if (!visitOf(c)) return c.notFound();
    const attempt = await replies.attempt(
      c,
      SMALL_FORM_BYTES,
      (sent) => () =>
        store.move((newest) => {
          const visit = visitOf(c, newest);
          if (visit) return commandFor(visit, sent);
          throw replacedLink();
        }).history.at(-1)!.effect.claim,
    );
    const visit = visitOf(c);
    if (!visit) return c.notFound();

    const page = missionOf(visit);
    const { failure } = attempt;
    if (!failure) {
      const waitsForUmpire = attempt.result?.proof || attempt.result?.isLate;
      if (wantsJson(c)) {
        return c.json(playerView(visit.game, visit.member), waitsForUmpire ? 202 : 200);
      }
      return replies.deliver(c, page, { uncovers: !c.req.path.endsWith("/deny") });
    }
    // The browser shows the second of two taps, which must not read as if the first had failed.
    if (failure.code === "already-done") {
      return replies.refuse(c, page, failure, { good: failure.lines, uncovers: true });
    }
    if (visit.member.death && /\/(?:surrender|confirm)$/.test(c.req.path)) {
      return replies.refuse(c, page, failure, {});
    }
    return replies.refuse(c, isHunting(visit) ? form(visit) : page, failure, attempt.note);
  }

  /** A page that only the living have. */
  function ask(c: Context, page: Page): Response | Promise<Response> {
    const visit = visitOf(c);
    if (!visit) return c.notFound();
    return isHunting(visit) ? replies.show(c, page(visit)) : c.redirect(homeOf(c), 303);
  }

  /** A mail program's own button to unsubscribe posts here too, and must get no redirect. */
  async function chooseMail(c: Context): Promise<Response> {
    const [visit, wants] = [visitOf(c), c.req.param("wish") === "on"];
    if (!visit) return c.notFound();
    const attempt = await replies.attempt(
      c,
      SMALL_FORM_BYTES,
      () => () => siteState.setWantsMail(visit.member, wants),
    );
    if (attempt.failure) return replies.refuse(c, missionOf(visit), attempt.failure, attempt.note);
    if (!isBrowser(c)) return c.json({ mail: wants });
    return replies.deliver(c, missionOf(visit), {
      good: [`Mail is turned ${wants ? "on" : "off"}.`],
    });
  }

  function report({ game, member, now }: Visit, form: Form): Command {
    const command = {
      type: "report",
      name: member.name,
      code: form.text("code"),
      note: form.text("note"),
    } as const;
    const verdict = refusalOf(game, command, now)?.code;
    // Every guess waits for the limit, since a refusal for being safe also confirms a code.
    const isGuess = verdict !== "already-done" && targetOf(game, member) !== null;
    if (isGuess) requireNoWait(wrongCodes.waitFor(member), "too many wrong codes; wait a minute");
    if (verdict === "wrong-code") wrongCodes.spend(member);
    return command;
  }

  function claim({ member }: Visit, { text }: Form): Command {
    requireNoWait(claims.waitFor(member), "too many claims; wait a minute");
    claims.spend(member);
    return { type: "claim", name: member.name, target: text("target"), note: text("note") };
  }

  return new Hono()
    .get("/", async (c) => {
      const visit = visitOf(c, await newestGame());
      if (!visit) return c.notFound();
      const { game, member } = visit;
      if (wantsJson(c)) return c.json(playerView(game, member));
      // A poll sets no cookie, or an open page would undo "Not Bob?" on the invite.
      if (!isPoll(c) && isBrowser(c)) {
        phones.rememberIfFree(c, game, member);
        phones.setWayBack(c, game, member);
      }
      // A poll with no `since` is another page's, and was redirected here. Nobody sees its answer.
      if (!isPoll(c) || c.req.query("since")) siteState.noteVisit(c, member);
      return replies.show(c, missionOf(visit));
    })
    .post("/phone", (c) => {
      const visit = visitOf(c);
      if (!visit) return c.notFound();
      phones.remember(c, visit.game, visit.member);
      const good = ["The invite now leads this phone to this page."];
      return replies.deliver(c, missionOf(visit), { good });
    })
    .post("/kill", (c) => act(c, report))
    .get("/surrender", (c) => ask(c, surrenderOf))
    .post("/surrender", (c) => act(c, surrender, surrenderOf))
    .get("/claim", (c) => ask(c, claimOf))
    .post("/claim", (c) => act(c, claim, claimOf))
    .post("/confirm", (c) => act(c, answer("confirm")))
    .post("/deny", (c) => act(c, answer("deny")))
    .get("/mail/off", (c) => c.redirect(`${homeOf(c)}#mail`, 303))
    .post("/mail/:wish{on|off}", chooseMail)
    .on(
      "GET",
      ["/kill", "/confirm", "/deny", "/phone", "/mail/:wish"],
      (c) => visitOf(c) ? c.redirect(homeOf(c), 303) : c.notFound(),
    );
}

function surrender({ member: { name } }: Visit, { text }: Form): Command {
  const [by, life] = [text("by") || undefined, text("life") || undefined];
  return { type: "surrender", name, by, life, seen: Number(text("seen") || Infinity) };
}

function answer(type: "confirm" | "deny"): (visit: Visit, form: Form) => Command {
  return ({ member: { name } }, { text }) => ({ type, name, seen: text("seen") || undefined });
}

function isHunting({ game, member }: Visit): boolean {
  return targetOf(game, member) !== null;
}

function homeOf(c: Context): string {
  return `${rootOf(c)}p/${c.req.param("token")}`;
}

/** One of the player's pages, at `path` below their link. */
function pageOf(
  { c, game, now }: Visit,
  path: string,
  noteKey: unknown,
  render: (frame: Frame & { bulletin: Bulletin }) => Markup,
): Destination {
  const [root, home, bulletin] = [rootOf(c), homeOf(c), bulletinOf(game, now)];
  return {
    address: home + path,
    // A note that the game is paused must go when the pause does.
    noteKey: `${noteKey} ${bulletin.pause !== null}`,
    render: (note, self) => render({ root, home, self, note, bulletin }),
  };
}

function missionOf(visit: Visit): Destination {
  const { game, member, now, getsMail, seen, phoneOwner } = visit;
  const [view, story] = [playerView(game, member), playerStory(game, member, seen)];
  return pageOf(visit, "", [story.serial, bulletinOf(game, now).safe.length], (frame) => {
    const self = withQuery(frame.self, "since", seen);
    const board = `${frame.root}board/${game.access.board}`;
    return playerPage({ ...frame, self, board, view, story, getsMail, phoneOwner });
  });
}

function surrenderOf(visit: Visit): Destination {
  const { game, member, now } = visit;
  const [life, seen, suspects] = [member.code!, game.ringMovedAt, suspectsOf(game, member, now)];
  return pageOf(visit, "/surrender", life, (it) => surrenderPage({ ...it, life, seen, suspects }));
}

function claimOf(visit: Visit): Destination {
  const { game, member, now } = visit;
  return pageOf(
    visit,
    "/claim",
    member.code,
    (it) => claimPage(it, claimableBy(game, member, now)),
  );
}
