/** What an organiser does with the game as a whole: its kind, its chat, a rematch, and deleting it. */
import { type Context, Hono } from "hono";
import {
  Refusal,
  requireLobby,
  requireStarted,
} from "../../../../lib/assassin/game/state/checks.ts";
import { ownAddressOf, rematchOf } from "../../../../lib/assassin/game/views/rematch.ts";
import { fillRematch } from "../../store/rematch.ts";
import { type Form, SMALL_FORM_BYTES } from "../forms/form.ts";
import { onceAForm } from "../forms/once.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import type { Note } from "../pages/fields.ts";
import { deletePage, rematchPage, webhookPage } from "../pages/keeping.ts";
import { KINDS } from "../pages/kinds.ts";
import type { Frame } from "../pages/layout.ts";
import { problemPage } from "../pages/problem.ts";
import type { Markup } from "../../../common/markup.ts";
import { rootOf, type Site, viewerOf } from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";
import { umpireFrame } from "./frames.ts";

export function keepingRoutes(
  site: Site,
  replies: FormReplies,
  siteState: SiteState,
  frontPage: (c: Context) => Destination,
): Hono {
  const { store, hosting, post } = site;
  const once = onceAForm<string>();
  const routes = new Hono();

  /** A page at `path` with one form. `act` gives the answer to that, or throws to show it again. */
  function addForm(
    path: string,
    page: (frame: Frame, c: Context) => Markup,
    act: (c: Context, form: Form) => Promise<Response>,
  ): void {
    const destination = (c: Context): Destination => ({
      address: `${umpireFrame(c).home}/${path}`,
      noteKey: path,
      render: (note: Note, self) =>
        page(
          { ...umpireFrame(c), self: c.req.query("done") ? self : umpireFrame(c).self, note },
          c,
        ),
    });
    routes.get(`/${path}`, (c) => replies.show(c, destination(c)));
    routes.post(`/${path}`, async (c) => {
      const attempt = await replies.attempt(c, SMALL_FORM_BYTES, (form) => () => {
        viewerOf(site, c.req.param("token"));
        return act(c, form);
      });
      // What was typed may be a webhook, which no page shows again.
      return attempt.failure
        ? replies.refuse(c, destination(c), attempt.failure, { error: attempt.note.error })
        : attempt.result;
    });
  }

  /** Rules that the organiser has written or changed stay. */
  function chooseKind(c: Context, { text }: Form): void {
    const { game, deputy } = viewerOf(site, c.req.param("token"));
    const kind = KINDS.find(({ id }) => id === text("kind"));
    requireLobby(game);
    if (!kind) throw new Refusal("bad-value", "choose a kind of game");
    siteState.choose({ kind: kind.id, teams: kind.hasTeams, words: kind.hasWords });
    const { rules } = game.settings;
    const isTheirs = rules !== null && KINDS.every((it) => it.rules !== rules);
    if (!isTheirs && rules !== kind.rules) {
      store.move({ type: "set", changes: { rules: kind.rules } }, () => deputy);
    }
  }

  routes.post("/kind", async (c) => {
    const attempt = await replies.attempt(c, SMALL_FORM_BYTES, (form) => () => chooseKind(c, form));
    return attempt.failure
      ? replies.refuse(c, frontPage(c), attempt.failure, attempt.note)
      : c.redirect(umpireFrame(c).home, 303);
  });
  if (!hosting) return routes;
  const { addGame, setWebhook, remove } = hosting;

  addForm("rematch", (frame) => {
    const game = store.read();
    requireStarted(game);
    const { players, leftOut } = rematchOf(game, false);
    return rematchPage(frame, players.length, leftOut);
  }, async (c, form) => {
    const game = store.read();
    requireStarted(game);
    const way = await once(
      form,
      () =>
        addGame(
          (fresh) => fillRematch(fresh, store, form.text("everyone") !== ""),
          ownAddressOf(game),
        ),
    );
    return c.redirect(rootOf(c) + way, 303);
  });
  if (setWebhook) {
    addForm(
      "webhook",
      (frame) => webhookPage(frame, post?.status.chat !== undefined),
      async (c, { text }) => {
        const { home } = umpireFrame(c);
        await setWebhook(text("off") === "" ? text("webhook") : null);
        return c.redirect(home, 303);
      },
    );
  }
  if (remove) {
    addForm(
      "delete",
      (frame, c) => deletePage(frame, store.read().settings.title, c.req.query("step") === "2"),
      async (c, { text }) => {
        if (text("sure") !== "yes") {
          throw new Refusal(
            "missing-value",
            "nothing was deleted, since you have not said so twice",
          );
        }
        await remove();
        return c.html(problemPage("deleted"));
      },
    );
  }
  return routes;
}
