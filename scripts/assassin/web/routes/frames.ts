/** What the umpire's routes share. */
import type { Context } from "hono";
import { type Game, phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import type { Frame } from "../pages/layout.ts";
import { rootOf, unlessUnchanged } from "../site/site.ts";

/** Pages also depend on how the server was started. */
const THIS_RUN = crypto.randomUUID();

export function umpireFrame(c: Context, token = c.req.param("token")): Frame {
  const root = rootOf(c);
  return {
    root,
    home: `${root}u/${token}`,
    self: root + c.req.path.slice(1) + new URL(c.req.url).search,
  };
}

/** Answers 304 unless a move was made or `besides` has changed. */
export function whenMoved(
  c: Context,
  { revision }: Game,
  respond: () => Response | Promise<Response>,
  besides = "",
): Response | Promise<Response> {
  return unlessUnchanged(c, `${THIS_RUN}-${revision}-${besides}`, respond);
}

/** The start, the end, an undo, a new link and a forget can each make an earlier notice untrue. */
export function noteKeyOf(game: Game): string {
  const { undo, retract, relink, rekey, deputy, withdraw, remove, forget } = game.counts;
  return [phaseOf(game), undo, retract, relink, rekey, deputy, withdraw, remove, forget].join();
}

export function download(
  c: Context,
  name: string,
  type: string,
  body: string | Uint8Array<ArrayBuffer>,
): Response {
  const headers = { "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` };
  return c.newResponse(body, 200, headers);
}

export function downloadCsv(c: Context, name: string, csv: string): Response {
  // The byte-order mark tells Excel that this is UTF-8.
  return download(c, name, "text/csv; charset=utf-8", `\ufeff${csv}`);
}
