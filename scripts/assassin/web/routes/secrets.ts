/** The umpire's pages and downloads that are secrets. Each look is recorded before it is answered. */
import { type Context, Hono } from "hono";
import { join } from "node:path";
import { OFFERS } from "../../../../lib/assassin/game/moves/play.ts";
import { findMember } from "../../../../lib/assassin/game/state/game.ts";
import { cardsView, claimQueue, ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { blankCommand, questionFor } from "../../../../lib/assassin/game/views/umpire.ts";
import { cardsPage } from "../../handouts/cards.ts";
import { linksCsv, linksOf } from "../../handouts/links.ts";
import { backUpGame } from "../../store/files.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import { seenOf } from "../forms/umpire_form.ts";
import { queuePage } from "../pages/queue.ts";
import { cardsHead, ringPage, secretPage } from "../pages/records.ts";
import { isBrowser, rootOf, type Site, viewerOf } from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";
import { download, downloadCsv, noteKeyOf, umpireFrame, whenMoved } from "./frames.ts";

/** About ten milliseconds of QR codes. */
const CARDS_AT_A_TIME = 10;

export function secretRoutes(site: Site, replies: FormReplies, siteState: SiteState): Hono {
  const { store, base, now } = site;
  const look = (c: Context, secret: string, player?: number): Promise<void> =>
    siteState.noteLook(c, viewerOf(site, c.req.param("token")).deputy, { secret, player });

  return new Hono()
    .get("/ring", async (c) => {
      if (!isRevealed(c)) return c.html(secretPage(umpireFrame(c), "ring"));
      await look(c, "the ring");
      const game = store.read();
      return whenMoved(c, game, () => c.html(ringPage(umpireFrame(c), ringView(game))));
    })
    .get("/claims", async (c) => {
      if (!isRevealed(c)) return c.html(secretPage(umpireFrame(c), "claims"));
      const { game, deputy } = viewerOf(site, c.req.param("token"));
      // The page is made first, so that it holds no claim that came while the look was being saved.
      const [isEmpty, page] = [
        claimQueue(game, deputy).length === 0,
        replies.show(c, queueOf(c, site)),
      ];
      // Every umpire sees the looks, so this one does not say whose claims they were.
      if (!isEmpty) await look(c, "the claims");
      return page;
    })
    .get("/backup", async (c) => {
      await look(c, "the whole game");
      const folder = await Deno.makeTempDir();
      try {
        const name = `assassin-${new Date(now()).toISOString().slice(0, 16).replace(":", "")}.db`;
        await store.whenFree(() => backUpGame(store, join(folder, name)));
        return download(
          c,
          name,
          "application/vnd.sqlite3",
          await Deno.readFile(join(folder, name)),
        );
      } finally {
        await Deno.remove(folder, { recursive: true });
      }
    })
    .get("/links.csv", async (c) => {
      await look(c, "every player's link");
      return downloadCsv(c, "links.csv", linksCsv(linksOf(store.read(), base)));
    })
    .get("/cards", async (c) => {
      const [game, name] = [store.read(), c.req.query("name")];
      const cards = cardsView(game, name);
      if (isBrowser(c) && !isRevealed(c)) return c.html(secretPage(umpireFrame(c), "cards", name));
      await (name ? look(c, "the card", findMember(game, name)!.id) : look(c, "every card"));
      const page = ReadableStream.from(
        withPauses(cardsPage(cards, base, game.settings, cardsHead(rootOf(c)))),
      );
      return c.body(page, 200, { "Content-Type": "text/html; charset=utf-8" });
    });
}

/** The claims, each with its rulings. Whoever renders it must record the look. */
export function queueOf(c: Context, site: Site): Destination {
  const frame = umpireFrame(c);
  const viewer = viewerOf(site, c.req.param("token"));
  const seenFor = (type: string, victim: string): string =>
    seenOf(type, questionFor(viewer, blankCommand(OFFERS.get(type)!, victim))!);
  return {
    address: `${frame.home}/claims?reveal=yes`,
    noteKey: noteKeyOf(viewer.game),
    render: (note, self) =>
      queuePage({ ...frame, self, note }, claimQueue(viewer.game, viewer.deputy), seenFor),
  };
}

function isRevealed(c: Context): boolean {
  return c.req.query("reveal") === "yes";
}

/** Lets other requests in while a long page is made. */
async function* withPauses(pieces: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let made = 0;
  for await (const piece of pieces) {
    yield encoder.encode(piece);
    made++;
    if (made % CARDS_AT_A_TIME === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}
