/** A list of names, from the lobby's form through its preview. Saving it is the move `add`. */
import { type Context, Hono } from "hono";
import { requireLobby } from "../../../../lib/assassin/game/state/checks.ts";
import { phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { previewRoster } from "../../../../lib/assassin/read/preview.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { type Drafts, listOf } from "../forms/drafts.ts";
import { digest } from "../forms/form.ts";
import type { Destination, FormReplies } from "../forms/replies.ts";
import { outdatedPage } from "../pages/confirm.ts";
import type { Frame } from "../pages/layout.ts";
import { type ListChoice, previewPage } from "../pages/preview.ts";
import type { Site } from "../site/site.ts";
import { umpireFrame } from "./frames.ts";

const LIST_GONE = "The server no longer has that list. Paste or upload it again.";

export function listRoutes(
  site: Site,
  replies: FormReplies,
  drafts: Drafts,
  front: (c: Context) => Destination,
): Hono {
  return new Hono()
    .post("/", async (c) => {
      const attempt = await replies.attempt(c, LIMITS.fileBytes, async (form) => {
        requireLobby(site.store.read());
        const id = drafts.add(await listOf(form));
        return () => id;
      });
      if (!attempt.failure) return c.redirect(`${umpireFrame(c).home}/list/${attempt.result}`, 303);
      return replies.refuse(c, front(c), attempt.failure, { ...attempt.note, form: "add" });
    })
    .get("/:list", (c) => {
      const choice = { ...c.req.query(), ...c.req.param(), roles: c.req.queries("roles")?.join() };
      return replies.show(c, previewOf(site, drafts, umpireFrame(c), choice));
    });
}

export function previewOf(
  site: Site,
  drafts: Drafts,
  frame: Frame,
  { list = "", roles = "", restores = "", all = "" }: Partial<ListChoice>,
): Destination {
  const game = site.store.read();
  const query = new URLSearchParams({ roles, restores, all });
  return {
    address: `${frame.home}/list/${encodeURIComponent(list)}?${query}`,
    noteKey: phaseOf(game),
    render(note, self) {
      const [noted, draft] = [{ ...frame, self, note }, drafts.read(list, roles)];
      if (phaseOf(game) !== "lobby") return outdatedPage(noted, "The game has started.", null);
      if (!draft) return outdatedPage(noted, LIST_GONE, null);
      const preview = previewRoster(game, draft.review, restores !== "");
      return previewPage(noted, { list, roles, restores, all }, draft, preview, digest(preview));
    },
  };
}
