/** The host's own page, and the page on which organisers make games. */
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { Refusal } from "../../../lib/assassin/game/state/checks.ts";
import { checkEmail } from "../../../lib/assassin/game/state/entrant.ts";
import { checkProse } from "../../../lib/assassin/game/state/prose.ts";
import { checkText } from "../../../lib/core/name.ts";
import { fault } from "../../../lib/core/problem.ts";
import { pageLink } from "../handouts/address.ts";
import type { HostPage } from "../hosting/register.ts";
import { type Form, SMALL_FORM_BYTES } from "../web/forms/form.ts";
import { onceAForm } from "../web/forms/once.ts";
import { type Destination, FormReplies } from "../web/forms/replies.ts";
import type { Note } from "../web/pages/fields.ts";
import { createShell } from "../web/shell.ts";
import { isToken, rootOf, wantsJson, withQuery } from "../web/site/site.ts";
import type { Games, NewGame } from "./games.ts";
import { gamePage, hostPage, newGamePage } from "./host_pages.ts";

export function createHostSite(games: Games): Hono {
  const { register, office, log } = games.options;
  const replies = new FormReplies({ now: Date.now, log });
  const requireLink = (page: HostPage): MiddlewareHandler => async (c, next) => {
    if (!isToken(c.req.param("token"), register.token(page))) return c.notFound();
    await next();
  };
  return createShell({ log })
    .get("/health", (c) => c.text("ok\n"))
    .use("/new/:token/*", requireLink("new"))
    .use("/h/:token/*", requireLink("host"))
    .route("/new/:token", newGameRoutes(games, replies, office.mail !== null))
    .route("/h/:token", hostRoutes(games, replies));
}

function newGameRoutes(games: Games, replies: FormReplies, hasMail: boolean): Hono {
  const once = onceAForm<NewGame>();

  function pageOf(c: Context): Destination {
    const [root, home] = [rootOf(c), `${rootOf(c)}new/${c.req.param("token")}`];
    return {
      address: home,
      noteKey: "",
      render: (note, self) => newGamePage({ root, home, self, note }, hasMail),
    };
  }

  async function make({ text }: Form): Promise<NewGame> {
    const title = checkProse(text("title"), "title");
    if (title === "") throw fault("missing-value", "give the game a title");
    const umpireEmail = text("email").trim() === "" ? null : checkText(text("email"));
    checkEmail(umpireEmail);
    const changes = { title, umpireEmail };
    return await games.add((store) => store.move({ type: "set", changes }), umpireEmail);
  }

  return new Hono()
    .get("/", (c) => replies.show(c, pageOf(c)))
    .post("/", async (c) => {
      const attempt = await replies.attempt(
        c,
        SMALL_FORM_BYTES,
        (form) => () => once(form, () => make(form)),
      );
      if (attempt.failure) return replies.refuse(c, pageOf(c), attempt.failure, attempt.note);
      const { id, way } = attempt.result;
      if (!wantsJson(c)) return c.redirect(rootOf(c) + way, 303);
      return games.use(id, ({ store, serving: { base } }) => {
        const pages = ["umpire", "invite", "board"] as const;
        return c.json(
          Object.fromEntries(
            pages.map((page) => [page, pageLink(base, page, store.read().access[page])]),
          ),
        );
      });
    });
}

function hostRoutes(games: Games, replies: FormReplies): Hono {
  const once = onceAForm<Note>();
  const homeOf = (c: Context): string => `${rootOf(c)}h/${c.req.param("token")}`;

  function pageOf(c: Context): Destination {
    const [root, home, search] = [rootOf(c), homeOf(c), c.req.query("q") ?? ""];
    const link = games.options.register.links().new;
    return {
      address: search ? withQuery(home, "q", search) : home,
      noteKey: "",
      render: (note, self) =>
        hostPage({ root, home, self, note }, {
          link,
          search,
          games: games.all(),
          archived: games.archived(),
        }),
    };
  }

  function requireGame(id: string, isThere: boolean): string {
    if (isThere) return id;
    throw new Refusal("unknown-name", "that game is no longer there");
  }

  const actions: Record<string, (id: string) => Promise<Note> | Note> = {
    async archive(id) {
      await games.archive(requireGame(id, games.has(id)));
      return { good: ["The game is archived, and its links do not work until you bring it back."] };
    },
    restore(id) {
      games.restore(requireGame(id, games.archived().has(id)));
      return { good: ["The game is served again."] };
    },
    rekey: (id) =>
      games.use(requireGame(id, games.has(id)), async ({ store, serving: { base } }) => {
        const { access, settings } = await store.whenFree(() =>
          store.move({ type: "rekey", page: "umpire" }, () => "host")
        );
        return {
          link: {
            label: `Send the organiser of ${
              settings.title ?? id
            } this link, which is shown only now`,
            url: pageLink(base, "umpire", access.umpire),
          },
        };
      }),
  };

  return new Hono()
    .get("/", (c) => {
      if (!wantsJson(c)) return replies.show(c, pageOf(c));
      return c.json(
        Array.from(
          games.all(),
          (
            [id, { title = null, players = null, bytes = null, lastMove = null, fault = null }],
          ) => ({ id, title, players, bytes, lastMove, fault }),
        ),
      );
    })
    .get("/game", (c) => {
      const [home, id] = [homeOf(c), c.req.query("id") ?? ""];
      const listing = games.all().get(id);
      if (!listing) return c.redirect(home, 303);
      return c.html(
        gamePage({ root: rootOf(c), home, self: withQuery(`${home}/game`, "id", id) }, id, listing),
      );
    })
    .post("/:action{archive|restore|rekey}", async (c) => {
      const act = actions[c.req.param("action")]!;
      const attempt = await replies.attempt(
        c,
        SMALL_FORM_BYTES,
        (form) => () => once(form, async () => await act(form.text("id"))),
      );
      return attempt.failure
        ? replies.refuse(c, pageOf(c), attempt.failure, attempt.note)
        : replies.deliver(c, pageOf(c), attempt.result);
    });
}
