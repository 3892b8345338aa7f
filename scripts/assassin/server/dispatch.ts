/** Hands each request to the site that it is for. */
import type { Hono } from "hono";
import { createShell, unavailable } from "../web/shell.ts";
import type { Games } from "./games.ts";

export type Handler = (request: Request) => Response | Promise<Response>;

const GAME_PATH = /^https?:\/\/[^/]*\/g\/([^/?#]+)\//;

/** A request below `/g/ID/` goes to that game, if there is one, and any other to `rest`. */
export function dispatch(games: () => Games | undefined, rest: Handler): Handler {
  const down: Hono = createShell({ log() {} }).all("*", unavailable);
  return (request) => {
    const id = idOf(request);
    if (id === undefined || !games()?.has(id)) return rest(request);
    // Why a game cannot be opened is logged as that is found, and is on the host's page.
    return games()!.use(id, (game) => game.fetch(request)).catch(() => down.fetch(request));
  };
}

function idOf({ url }: Request): string | undefined {
  const [, id] = GAME_PATH.exec(url) ?? [];
  try {
    return id && decodeURIComponent(id);
  } catch {
    return undefined;
  }
}
