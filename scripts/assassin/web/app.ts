import type { Hono } from "hono";
import { PhoneCookies } from "./forms/phone_cookies.ts";
import { FormReplies } from "./forms/replies.ts";
import { boardRoutes } from "./routes/board.ts";
import { joinRoutes } from "./routes/join.ts";
import { playerRoutes } from "./routes/player.ts";
import { umpireRoutes } from "./routes/umpire.ts";
import { createShell, notFound } from "./shell.ts";
import type { Site } from "./site/site.ts";
import { SiteState } from "./site/site_state.ts";

/** One game's whole site, as a handler of requests. */
export function createApp(site: Site): Hono {
  const app = createShell(site);
  app.get("/health", (c) => {
    site.store.read();
    return c.text("ok\n");
  });
  const replies = new FormReplies(site);
  const [phones, siteState] = [new PhoneCookies(site.base), new SiteState(site.store, site.now)];
  app.route("/p/:token", playerRoutes(site, replies, phones, siteState));
  app.route("/board/:token", boardRoutes(site, phones));
  app.route("/join/:token", joinRoutes(site, replies, phones));
  app.route("/u/:token", umpireRoutes(site, replies, siteState));

  app.notFound(async (c) => {
    // The link may be newer than the state that was at hand while the file was locked.
    const { store } = site, known = store.revision;
    await store.whenFree(() => store.read({ isStrict: true }));
    if (store.revision > known && !c.req.raw.bodyUsed) return app.fetch(c.req.raw);
    return notFound(c);
  });
  return app;
}
