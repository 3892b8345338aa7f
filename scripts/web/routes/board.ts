import { Hono } from "hono";
import { boardView } from "../../../lib/assassin/views.ts";
import type { Markup } from "../../report/markup.ts";
import { boardPage } from "../pages/board.ts";
import { requireToken, rootOf, type Site } from "../site.ts";

export function boardRoutes(site: Site): Hono {
  // Everyone polls the same page, so it is made once a move.
  let latest: { revision: number; page: Markup } | undefined;
  return new Hono().get("/", requireToken(site, "board"), (c) => {
    const game = site.store.read();
    if (latest?.revision !== game.revision) {
      latest = { revision: game.revision, page: boardPage(rootOf(c), boardView(game)) };
    }
    return c.html(latest.page);
  });
}
