import { Hono } from "hono";
import { CARDS_STYLE } from "../report/cards.ts";
import { StoreError } from "../store/store.ts";
import icon from "./assets/icon.svg" with { type: "text" };
import script from "./assets/live.js" with { type: "text" };
import style from "./assets/style.css" with { type: "text" };
import { boardRoutes } from "./routes/board.ts";
import { joinRoutes } from "./routes/join.ts";
import { playerRoutes } from "./routes/player.ts";
import { umpireRoutes } from "./routes/umpire.ts";
import { type Site, wantsJson } from "./site.ts";

const ASSETS = {
  "style.css": [style, "text/css"],
  "cards.css": [CARDS_STYLE, "text/css"],
  "live.js": [script, "text/javascript"],
  "icon.svg": [icon, "image/svg+xml"],
} as const;

/** On every answer. Hono's `secureHeaders` would add several that we have no use for. */
const PRIVACY_HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; " +
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Robots-Tag": "noindex, nofollow",
});

/** The whole site, as a handler of requests. */
export function createApp(site: Site): Hono {
  const app = new Hono();
  app.use((c, next) => {
    for (const [name, value] of PRIVACY_HEADERS) c.header(name, value);
    return next();
  });

  for (const [name, [text, type]] of Object.entries(ASSETS)) {
    app.get(
      `/assets/${name}`,
      (c) => c.body(text, 200, { "Content-Type": `${type}; charset=utf-8` }),
    );
  }
  app.route("/p/:token", playerRoutes(site));
  app.route("/board/:token", boardRoutes(site));
  app.route("/join/:token", joinRoutes(site));
  app.route("/u/:token", umpireRoutes(site));

  app.notFound((c) => {
    const [, last] = /\/(\w+)\/$/.exec(c.req.path) ?? [];
    if (last && c.req.method === "GET") return c.redirect(`../${last}`);
    return c.text("Not found. Check the link, or ask your umpire for a new one.", 404);
  });
  app.onError((cause, c) => {
    site.log(cause instanceof StoreError ? cause.message : cause.stack ?? cause.message);
    const error = "The game could not be read or saved. Try again, or tell your umpire.";
    return wantsJson(c) ? c.json({ error }, 503) : c.text(error, 503);
  });
  return app;
}
