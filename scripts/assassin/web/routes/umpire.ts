/** The part of the site below an umpire's link: who may enter where, and the front page. */
import { type Context, Hono } from "hono";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { requireMayDo } from "../../../../lib/assassin/game/state/deputies.ts";
import { bulletinOf } from "../../../../lib/assassin/game/views/bulletin.ts";
import { umpireView } from "../../../../lib/assassin/game/views/umpire.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { auditOf } from "../../store/looks.ts";
import { Drafts } from "../forms/drafts.ts";
import { failureOf } from "../forms/failure.ts";
import { digest } from "../forms/form.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import { outdatedPage } from "../pages/confirm.ts";
import { type Listing, umpireAddress } from "../pages/player_list.ts";
import { umpirePage } from "../pages/umpire.ts";
import { type Site, umpireWith, viewerOf, wantsJson } from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";
import { noteKeyOf, umpireFrame, whenMoved } from "./frames.ts";
import { keepingRoutes } from "./keeping.ts";
import { listRoutes } from "./lists.ts";
import { moveRoutes } from "./moves.ts";
import { recordRoutes } from "./records.ts";
import { secretRoutes } from "./secrets.ts";

/** The pages that every deputy has. Any other page or move needs the right of its name. */
const FOR_ALL = ["", "claims", "audit"];

export function umpireRoutes(site: Site, replies: FormReplies, siteState: SiteState): Hono {
  const { store, base, now, post, hosting } = site;
  const drafts = new Drafts();

  function frontPage(
    c: Context,
    token = c.req.param("token"),
    listing = listingOf(c),
  ): Destination {
    const [frame, viewer] = [umpireFrame(c, token), viewerOf(site, token)];
    const { game } = viewer;
    const { invite, board } = game.access;
    const props = {
      ...frame,
      ...listing,
      base,
      token: token!,
      invite,
      board,
      hosting,
      post: post?.status,
    };
    return {
      address: umpireAddress(frame.home, listing),
      noteKey: noteKeyOf(game),
      render: (note, self) =>
        umpirePage({
          ...props,
          self,
          note,
          bulletin: bulletinOf(game, now()),
          lobby: siteState.lobby,
          audit: auditOf(game, siteState.looks.values()),
        }, umpireView(viewer, listing.search, siteState.opened, listing.ticked)),
    };
  }

  const moves = moveRoutes(site, replies, siteState, drafts, frontPage);
  return new Hono()
    .post("/move/rekey", moves.repeatedRekey)
    .use(async (c, next) => {
      const deputy = umpireWith(store.read(), c.req.param("token"));
      if (deputy === undefined) return c.notFound();
      const [page = "", move = ""] = c.req.path.split("/").slice(3);
      if (!FOR_ALL.includes(page)) requireMayDo(deputy, page === "move" ? move : page);
      await next();
    })
    .route("/list", listRoutes(site, replies, drafts, frontPage))
    .route("/move", moves.routes)
    .route("/", recordRoutes(site, siteState))
    .route("/", secretRoutes(site, replies, siteState))
    .route("/", keepingRoutes(site, replies, siteState, frontPage))
    .get("/", (c) => {
      const [game, { opened, looks, lobby }] = [store.read(), siteState];
      const besides = digest([
        bulletinOf(game, now()).edition,
        opened.size,
        looks.size,
        lobby,
        post?.status,
      ]);
      return whenMoved(c, game, () => replies.show(c, frontPage(c)), besides);
    })
    .onError((error, c) => {
      if (!(error instanceof Refusal)) throw error;
      const { lines, status } = failureOf(error, site.log);
      if (wantsJson(c)) return c.json({ error: lines.join(" ") }, status);
      return c.html(outdatedPage(umpireFrame(c), lines.join(" "), null), status);
    });
}

function listingOf(c: Context): Listing {
  return {
    search: (c.req.query("q") ?? "").slice(0, LIMITS.nameLength),
    showsAll: c.req.query("all") === "yes",
    showsTicks: c.req.query("ticks") === "yes",
    ticked: new Set(c.req.queries("name")),
  };
}
