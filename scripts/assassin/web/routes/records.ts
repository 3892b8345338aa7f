/** The umpire's pages that only look at the game, and show no secret unless they are asked to. */
import { Hono } from "hono";
import { findMember } from "../../../../lib/assassin/game/state/game.ts";
import { teamCalled } from "../../../../lib/assassin/game/state/team_names.ts";
import { targetOf } from "../../../../lib/assassin/game/state/teams.ts";
import { playerView } from "../../../../lib/assassin/game/views/player.ts";
import { historyView } from "../../../../lib/assassin/game/views/public.ts";
import { resultsView } from "../../../../lib/assassin/game/views/results.ts";
import { memberView, teamView } from "../../../../lib/assassin/game/views/umpire.ts";
import { playerLink } from "../../handouts/address.ts";
import { resultsCsv } from "../../handouts/results.ts";
import { auditOf } from "../../store/looks.ts";
import { outdatedPage } from "../pages/confirm.ts";
import { auditPage } from "../pages/oversight.ts";
import { historyPage, memberPage, resultsPage, teamPage } from "../pages/records.ts";
import { type Site, viewerOf, wantsJson } from "../site/site.ts";
import type { SiteState } from "../site/site_state.ts";
import { downloadCsv, umpireFrame, whenMoved } from "./frames.ts";

export function recordRoutes(site: Site, siteState: SiteState): Hono {
  const { store, base } = site;
  return new Hono()
    .get("/player", async (c) => {
      const viewer = viewerOf(site, c.req.param("token"));
      const { game, deputy } = viewer;
      const member = findMember(game, c.req.query("name") ?? "");
      if (!member) {
        return c.html(outdatedPage(umpireFrame(c), "That player is not in the game.", null), 409);
      }
      const asked = c.req.query("reveal");
      const mission = asked === "yes" && targetOf(game, member) ? playerView(game, member) : null;
      const link = asked === "link" ? playerLink(base, member.token) : null;
      if (mission || link) {
        await siteState.noteLook(c, deputy, {
          secret: link ? "the link" : "the target",
          player: member.id,
        });
      }
      return c.html(
        memberPage(
          umpireFrame(c),
          memberView(viewer, member),
          link,
          mission,
          siteState.wantsMail(member),
        ),
      );
    })
    .get("/team", (c) => {
      const viewer = viewerOf(site, c.req.param("token"));
      const team = viewer.game.hasTeams && teamCalled(viewer.game, c.req.query("name") ?? "");
      if (team) return c.html(teamPage(umpireFrame(c), teamView(viewer, team)));
      return c.html(outdatedPage(umpireFrame(c), "No team has that name.", null), 409);
    })
    .get("/history", (c) => {
      const game = store.read();
      return whenMoved(c, game, () => c.html(historyPage(umpireFrame(c), historyView(game))));
    })
    .get("/audit", (c) => {
      const audit = auditOf(store.read(), siteState.looks.values());
      return wantsJson(c) ? c.json(audit) : c.html(auditPage(umpireFrame(c), audit));
    })
    .get("/results", (c) => {
      const game = store.read();
      return whenMoved(c, game, () => c.html(resultsPage(umpireFrame(c), resultsView(game))));
    })
    .get(
      "/results.csv",
      (c) => downloadCsv(c, "results.csv", resultsCsv(resultsView(store.read()))),
    );
}
