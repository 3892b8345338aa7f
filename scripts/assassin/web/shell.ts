/** What every site of a server has: its assets, its headers, and its answers to a miss or a fault. */
import { type Context, Hono } from "hono";
import { getPath } from "hono/utils/url";
import morph from "idiomorph/dist/idiomorph.min.js" with { type: "text" };
import { CARDS_STYLE } from "../handouts/cards.ts";
import { StoreError } from "../store/faults.ts";
import comforts from "./assets/comforts.js" with { type: "text" };
import icon from "./assets/icon.svg" with { type: "text" };
import live from "./assets/live.js" with { type: "text" };
import print from "./assets/print.js" with { type: "text" };
import style from "./assets/style.css" with { type: "text" };
import { UNAVAILABLE } from "./forms/failure.ts";
import { PROBLEM_STYLE_SOURCE, problemPage } from "./pages/problem.ts";
import { type Site, wantsJson } from "./site/site.ts";

const ASSETS = {
  "style.css": [style, "text/css"],
  "cards.css": [CARDS_STYLE, "text/css"],
  "idiomorph.js": [morph, "text/javascript"],
  "live.js": [live, "text/javascript"],
  "comforts.js": [comforts, "text/javascript"],
  "print.js": [print, "text/javascript"],
  "icon.svg": [icon, "image/svg+xml"],
} as const;

const NOT_FOUND = "Not found. Check the link, or ask your umpire for a new one.";

/** On every answer. Hono's `secureHeaders` would add several that we have no use for. */
const PRIVACY_HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy": `default-src 'none'; style-src 'self' ${PROBLEM_STYLE_SOURCE}; ` +
    "script-src 'self'; img-src 'self'; connect-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Robots-Tag": "noindex, nofollow",
});

export function createShell({ prefix, log }: Pick<Site, "prefix" | "log">): Hono {
  const segments = prefix?.split("/").length;
  const app = new Hono(
    segments
      ? { getPath: (request) => `/${getPath(request).split("/").slice(segments).join("/")}` }
      : {},
  );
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
  app.notFound(notFound);
  app.onError((cause, c) => {
    log(cause instanceof StoreError ? cause.message : cause.stack ?? cause.message);
    return unavailable(c);
  });
  return app;
}

export function notFound(c: Context): Response | Promise<Response> {
  const [, last] = /\/(\w+)\/$/.exec(c.req.path) ?? [];
  if (last && c.req.method === "GET") return c.redirect(`../${last}`);
  if (wantsJson(c)) return c.json({ error: NOT_FOUND }, 404);
  return c.html(problemPage(c.req.path === "/" ? "root" : "missing"), 404);
}

export function unavailable(c: Context): Response | Promise<Response> {
  if (wantsJson(c)) return c.json({ error: UNAVAILABLE }, 503);
  return c.html(problemPage("unavailable"), 503);
}
