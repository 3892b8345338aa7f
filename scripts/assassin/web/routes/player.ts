import { type Context, Hono } from "hono";
import { type Command, refusalOf } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import type { Game, Member } from "../../../../lib/assassin/game/state/game.ts";
import { playerStory, playerView } from "../../../../lib/assassin/game/views/player.ts";
import type { Courier, Destination } from "../forms/courier.ts";
import { Rejection } from "../forms/failure.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import { playerPage, surrenderPage } from "../pages/player.ts";
import { batchedRead } from "../site/batched_read.ts";
import type { Openings } from "../site/openings.ts";
import { RateLimit } from "../site/rate_limit.ts";
import type { Remembering } from "../forms/remembering.ts";
import { isBrowser, rootOf, type Site, wantsJson } from "../site/site.ts";

const WRONG_CODES_A_MINUTE = 5;

export function playerRoutes(
  { store, now }: Site,
  courier: Courier,
  phones: Remembering,
  openings: Openings,
): Hono {
  const wrongCodes = new RateLimit<Member>(WRONG_CODES_A_MINUTE, now);
  // Every open page polls, and asking SQLite for news is a large part of the cost.
  const newestGame = batchedRead(() => store.read());

  /** Makes the player's move, which is decided under the write lock, and answers for it. */
  async function act(
    c: Context,
    commandFor: (game: Game, member: Member, form: Form) => Command,
  ): Promise<Response> {
    const game = store.read();
    const member = holder(c, game);
    if (!member) return c.notFound();
    const attempt = await courier.attempt(
      c,
      SMALL_FORM_BYTES,
      (form) => () =>
        store.move((newest) => {
          if (holder(c, newest) === member) return commandFor(newest, member, form);
          throw new Refusal("out-of-date", "this link has been replaced");
        }),
    );
    if (holder(c, game) !== member) return c.notFound();

    const page = missionOf(c, game, member);
    const { failure } = attempt;
    if (!failure) {
      if (wantsJson(c)) return c.json(playerView(game, member));
      return courier.deliver(c, page, { uncovers: true });
    }
    // The browser shows the second of two taps, which must not read as if the first had failed.
    if (failure.code === "already-done") {
      return courier.refuse(c, page, attempt, { good: failure.lines, uncovers: true });
    }
    if (member.death && c.req.path.endsWith("/surrender")) {
      return courier.refuse(c, page, attempt, {});
    }
    const isAskedAgain = failure.code === "out-of-date";
    return courier.refuse(c, isAskedAgain ? surrenderOf(c, game, member) : page, attempt);
  }

  function report(game: Game, member: Member, form: Form): Command {
    const command = { type: "report", name: member.name, code: form.text("code") } as const;
    const verdict = refusalOf(game, command)?.code;
    const isGuess = [undefined, "wrong-code", "former-code"].includes(verdict);
    if (isGuess && wrongCodes.isSpent(member)) {
      throw new Rejection(429, "too many wrong codes; wait a minute");
    }
    if (verdict === "wrong-code") wrongCodes.spend(member);
    return command;
  }

  return new Hono()
    .get("/", async (c) => {
      const game = await newestGame();
      const member = holder(c, game);
      if (!member) return c.notFound();
      if (wantsJson(c)) return c.json(playerView(game, member));
      // A page that was left open must not undo "Not Bob?".
      if (!c.req.header("X-Poll") && isBrowser(c)) phones.remember(c, game, member);
      openings.note(c, member.token);
      return courier.show(c, missionOf(c, game, member));
    })
    .post("/kill", (c) => act(c, report))
    .get("/kill", (c) => holder(c, store.read()) ? c.redirect(homeOf(c), 303) : c.notFound())
    .get("/surrender", (c) => {
      const game = store.read();
      const member = holder(c, game);
      if (!member) return c.notFound();
      if (playerView(game, member).target === null) return c.redirect(homeOf(c), 303);
      return courier.show(c, surrenderOf(c, game, member));
    })
    .post("/surrender", (c) =>
      act(c, (_game, { name }, { text }) => ({
        type: "surrender",
        name,
        life: text("life") || undefined,
        seen: Number(text("seen") || Infinity),
      })));
}

function holder(c: Context, game: Game): Member | undefined {
  return game.byToken.get(c.req.param("token")!);
}

function homeOf(c: Context): string {
  return `${rootOf(c)}p/${c.req.param("token")}`;
}

function missionOf(c: Context, game: Game, member: Member): Destination {
  const [root, home] = [rootOf(c), homeOf(c)];
  const [view, story] = [playerView(game, member), playerStory(game, member)];
  const board = `${root}board/${game.access.board}`;
  return {
    address: home,
    epoch: String(story.serial),
    render: (note, self) => playerPage({ root, self, note, home, board, view, story }),
  };
}

function surrenderOf(c: Context, game: Game, member: Member): Destination {
  const [root, home] = [rootOf(c), homeOf(c)];
  const [life, seen] = [member.code!, game.ringMovedAt];
  return {
    address: `${home}/surrender`,
    epoch: life,
    render: (note, self) => surrenderPage({ root, self, note, home, life, seen }),
  };
}
