import { type Context, Hono } from "hono";
import { type Command, requireAlive } from "../../../lib/assassin/decide.ts";
import { type Game, type Member, targetOf } from "../../../lib/assassin/game.ts";
import { normalCode } from "../../../lib/assassin/secrets.ts";
import { playerStory, playerView } from "../../../lib/assassin/views.ts";
import { batchedRead } from "../batched_read.ts";
import { playerPage, type PlayerPageProps, surrenderPage } from "../pages/player.ts";
import { RateLimit } from "../rate_limit.ts";
import {
  failureOf,
  FORM_KIBIBYTES,
  limitBody,
  readForm,
  Rejection,
  rootOf,
  type Site,
  wantsJson,
} from "../site.ts";

const WRONG_CODES_A_MINUTE = 5;

class AlreadyCounted extends Rejection {}

export function playerRoutes({ store, now }: Site): Hono {
  const wrongCodes = new RateLimit<Member>(WRONG_CODES_A_MINUTE, now);
  // Every open page polls, and asking SQLite for news is a large part of the cost.
  const newestGame = batchedRead(() => store.read());
  const holder = (c: Context, game: Game): Member | undefined =>
    game.byToken.get(c.req.param("token")!);

  function propsFor(c: Context, game: Game, member: Member): PlayerPageProps {
    const root = rootOf(c);
    return {
      root,
      home: `${root}p/${member.token}`,
      board: `${root}board/${game.access.board}`,
      view: playerView(game, member),
      story: playerStory(game, member),
    };
  }

  /** Makes the player's move, which is decided under the write lock, and answers for it. */
  function act(
    c: Context,
    commandFor: (game: Game, member: Member) => Command,
    after = "",
  ): Response | Promise<Response> {
    const game = store.read();
    const member = holder(c, game);
    if (!member) return c.notFound();
    const failure = failureOf(() =>
      store.move((newest) => {
        if (holder(c, newest) !== member) throw new Rejection(409, "this link has been replaced");
        return commandFor(newest, member);
      })
    );
    if (holder(c, game) !== member) return c.notFound();
    if (wantsJson(c)) {
      return failure
        ? c.json({ error: failure.lines.join(" ") }, failure.status)
        : c.json(playerView(game, member));
    }
    const props = propsFor(c, game, member);
    if (!failure) return c.redirect(props.home + after, 303);
    // The browser shows the second of two taps, which must not read as if the first had failed.
    const hasJustKilled = failure.cause instanceof AlreadyCounted;
    const errors = hasJustKilled || member.death ? [] : failure.lines;
    return c.html(playerPage({ ...props, errors, hasJustKilled }), failure.status);
  }

  /** The code names the victim, so that a double tap or a stale page can never kill another. */
  function claimKill(game: Game, member: Member, code: string): Command {
    const victim = member.credits.at(-1)?.victim;
    if (victim?.death && victim.code === code) {
      throw new AlreadyCounted(409, `your kill of ${victim.name} is already counted`);
    }
    requireAlive(game, member);
    if (wrongCodes.isSpent(member)) throw new Rejection(429, "too many wrong codes; wait a minute");
    const target = targetOf(game, member)!;
    if (code === target.code) return { type: "kill", name: target.name };
    wrongCodes.spend(member);
    throw new Rejection(
      400,
      code === member.code
        ? "that is your own code; enter your target's"
        : "that is not your target's code",
    );
  }

  return new Hono()
    .get("/", async (c) => {
      const game = await newestGame();
      const member = holder(c, game);
      if (!member) return c.notFound();
      if (wantsJson(c)) return c.json(playerView(game, member));
      const hasJustKilled = c.req.query("done") === "kill";
      return c.html(playerPage({ ...propsFor(c, game, member), hasJustKilled }));
    })
    .post("/kill", limitBody(FORM_KIBIBYTES), async (c) => {
      const code = normalCode((await readForm(c)).text("code"));
      return act(c, (game, member) => claimKill(game, member, code), "?done=kill");
    })
    // A wrong code leaves this address in the browser, where it may be bookmarked.
    .get(
      "/kill",
      (c) => holder(c, store.read()) ? c.redirect(`../${c.req.param("token")}`, 303) : c.notFound(),
    )
    .get("/surrender", (c) => {
      const game = store.read();
      const member = holder(c, game);
      if (!member) return c.notFound();
      const props = propsFor(c, game, member);
      return props.view.target === null
        ? c.redirect(props.home, 303)
        : c.html(surrenderPage(props));
    })
    .post("/surrender", limitBody(FORM_KIBIBYTES), async (c) => {
      // A player's code changes with each life, so it tells a form that is left from an earlier one.
      const life = (await readForm(c)).text("life");
      return act(c, (_game, { name, code }) => {
        if (life === "" || life === code) return { type: "kill", name };
        throw new Rejection(409, "that page was out of date, so nothing was changed");
      });
    });
}
