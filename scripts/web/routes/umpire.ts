import { type Context, Hono } from "hono";
import { findMember, phaseOf } from "../../../lib/assassin/game.ts";
import { historyView, playerView, ringView } from "../../../lib/assassin/views.ts";
import { LIMITS } from "../../../lib/read/limits.ts";
import { cardsPage } from "../../report/cards.ts";
import { linksCsv, linksOf } from "../../report/links.ts";
import { playerLink } from "../address.ts";
import { CONFIRMATIONS, confirmPage, isConfirmable, startPage } from "../pages/confirm.ts";
import { type Desk, deskPage, type DeskPageProps } from "../pages/desk.ts";
import { historyPage, memberPage, ringPage } from "../pages/records.ts";
import { failureOf, limitBody, readForm, requireToken, rootOf, type Site } from "../site.ts";
import { type Outcome, prepareMove } from "../umpire_moves.ts";

export function umpireRoutes(site: Site): Hono {
  const { store, base } = site;
  /** The last move's outcome, shown by the page that it redirects to. */
  let latest: (Outcome & { revision: number; request: string }) | undefined;

  function deskOf(c: Context): Desk {
    const root = rootOf(c);
    return { root, home: `${root}u/${c.req.param("token")}` };
  }

  function showDesk(
    c: Context,
    props: Partial<DeskPageProps>,
    status: 200 | 400 | 409 | 429 = 200,
  ): Response | Promise<Response> {
    return c.html(deskPage({ ...deskOf(c), game: store.read(), base, ...props }), status);
  }

  return new Hono()
    .use(requireToken(site, "umpire"))
    .get("/", (c) => {
      const outcome = c.req.query("done") === String(latest?.revision) ? latest : undefined;
      return showDesk(c, { outcome, search: c.req.query("q") });
    })
    .get("/player", (c) => {
      const game = store.read();
      const member = findMember(game, c.req.query("name") ?? "");
      if (!member) return showDesk(c, { errors: ["That player is not in the game."] }, 409);
      return c.html(memberPage({
        ...deskOf(c),
        view: playerView(game, member),
        phase: phaseOf(game),
        group: member.group,
        link: playerLink(base, member.token),
        showsSecrets: c.req.query("reveal") === "yes",
      }));
    })
    .get("/history", (c) => c.html(historyPage(deskOf(c), historyView(store.read()))))
    .get("/ring", (c) => {
      const ring = c.req.query("reveal") === "yes" ? ringView(store.read()) : null;
      return c.html(ringPage(deskOf(c), ring));
    })
    .get("/links.csv", (c) =>
      // The byte-order mark tells Excel that this is UTF-8.
      c.body(`\ufeff${linksCsv(linksOf(store.read(), base))}`, 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="links.csv"',
      }))
    .get("/cards", (c) => {
      const game = store.read();
      if (phaseOf(game) === "lobby") return showDesk(c, { errors: ["Start the game first."] }, 409);
      return c.html(cardsPage(game, base, `${rootOf(c)}assets/cards.css`));
    })
    .get("/move/start", (c) => c.html(startPage(deskOf(c), store.read().byName.size)))
    .get("/move/:type", (c) => {
      const type = c.req.param("type");
      // A refused form leaves its address in the browser.
      if (!isConfirmable(type)) return c.redirect(deskOf(c).home, 303);
      const game = store.read();
      const name = c.req.query("name") ?? "";
      const confirmation = CONFIRMATIONS[type](name, game);
      return c.html(
        confirmPage({ ...deskOf(c), ...confirmation, type, name, seen: game.revision }),
      );
    })
    .post("/move/:type", limitBody(LIMITS.fileBytes / 1024), async (c) => {
      const form = await readForm(c);
      const type = c.req.param("type");
      const typed = isConfirmable(type) ? undefined : form;
      const move = await prepareMove(type, form);
      if (!move) return c.notFound();
      const request = JSON.stringify([type, form.text("name"), form.text("seen")]);
      const failure = failureOf(() =>
        latest = { ...move(store), revision: store.read().revision, request }
      );
      // The browser shows the second of two taps, which must not read as if the first had failed.
      const isSecondTap = failure?.status === 409 && type !== "add" && latest?.request === request;
      if (isSecondTap && latest?.revision === store.read().revision) {
        return showDesk(c, { outcome: latest }, failure.status);
      }
      if (failure) return showDesk(c, { errors: failure.lines, form: typed }, failure.status);
      return c.redirect(`${deskOf(c).home}?done=${latest!.revision}`, 303);
    });
}
