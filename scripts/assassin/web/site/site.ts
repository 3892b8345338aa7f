import type { Context, MiddlewareHandler } from "hono";
import { timingSafeEqual } from "node:crypto";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import type { Deputy, Game } from "../../../../lib/assassin/game/state/game.ts";
import type { Viewer } from "../../../../lib/assassin/game/views/umpire.ts";
import type { Post } from "../../post/post.ts";
import type { GameStore } from "../../store/store.ts";

export interface Site {
  store: GameStore;
  /** The address at which players reach the server. */
  base: string;
  /** The start of every request's path, such as `/g/ID`, if the game is not at the server's root. */
  prefix?: string;
  hosting?: Hosting;
  /** Absent unless mail or a chat is set up. */
  post?: Pick<Post, "status" | "ask">;
  /** In milliseconds, for rate limits and deadlines. */
  now(): number;
  /** Tells whoever runs the server of a fault. It never gets a URL, which holds a token. */
  log(message: string): void;
}

/** What the server can do for a game besides serving it. */
export interface Hosting {
  /** Makes another game, and gives the way from this site's root to its umpire's page. */
  addGame(setUp: (store: GameStore) => void, umpiresAddress: string | null): Promise<string>;
  /** Deletes the game and its backups. Only a game in a host's folder has it. */
  remove?(): Promise<void>;
  /** Only where the organiser chooses the chat. `null` turns it off. */
  setWebhook?(url: string | null): Promise<void>;
}

/** It takes as long whichever character differs. */
export function isToken(given: string | undefined, token: string): boolean {
  const [a, b] = [given ?? "", token].map((text) => new TextEncoder().encode(text));
  return a!.length === b!.length && timingSafeEqual(a!, b!);
}

/** Lets through only the holder of one of the game's own tokens. */
export function requireToken({ store }: Site, role: "board" | "invite"): MiddlewareHandler {
  return async (c, next) => {
    if (!isToken(c.req.param("token"), store.read().access[role])) return c.notFound();
    await next();
  };
}

/** Whose link it is: a deputy's, the umpire's as `null`, or nobody's. */
export function umpireWith(game: Game, token: string | undefined): Deputy | null | undefined {
  if (isToken(token, game.access.umpire)) return null;
  return game.deputies.find((deputy) => deputy.token !== null && isToken(token, deputy.token));
}

/** Call it again as a move is made, since the link may have been replaced meanwhile. */
export function viewerOf(
  { store, now }: Site,
  token: string | undefined,
  game = store.read(),
): Viewer {
  const deputy = umpireWith(game, token);
  if (deputy === undefined) throw replacedLink();
  return { game, deputy, now: now() };
}

export function replacedLink(): Refusal {
  return new Refusal("out-of-date", "this link has been replaced");
}

export function wantsJson(c: Context): boolean {
  return c.req.header("Accept")?.includes("application/json") ?? false;
}

/** Whether a browser asks. It gets a redirect after a form, while a program gets a status. */
export function isBrowser(c: Context): boolean {
  return !wantsJson(c) && (c.req.header("Accept")?.includes("text/html") ?? false);
}

/** Whether an open page is asking for news. */
export function isPoll(c: Context): boolean {
  return c.req.header("X-Poll") !== undefined;
}

/** The way from this page up to the site's root. Links are relative, to work under any proxy path. */
export function rootOf(c: Context): string {
  return "../".repeat(c.req.path.split("/").length - 2);
}

export function withQuery(address: string, name: string, value: string | number): string {
  return `${address}${address.includes("?") ? "&" : "?"}${name}=${encodeURIComponent(value)}`;
}

/** Answers 304 if a polling page already has this version. */
export function unlessUnchanged(
  c: Context,
  version: string,
  respond: () => Response | Promise<Response>,
): Response | Promise<Response> {
  const tag = `"${version}"`;
  c.header("ETag", tag);
  // A proxy that compresses makes the tag weak.
  return c.req.header("If-None-Match")?.endsWith(tag) ? c.body(null, 304) : respond();
}
