/** The cookie by which the invite knows a phone. It holds the player's token, and goes nowhere else. */
import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import type { Game, Member } from "../../../../lib/assassin/game/state/game.ts";
import { digest } from "./form.ts";

const SECONDS_KEPT = 365 * 24 * 3600;

export class Remembering {
  readonly #base: URL;
  #name: string | undefined;

  constructor(base: string) {
    this.#base = new URL(base);
  }

  recall(c: Context, game: Game): Member | undefined {
    return game.byToken.get(getCookie(c, this.#nameIn(game)) ?? "");
  }

  /** With no `member`, the phone is forgotten. */
  remember(c: Context, game: Game, member: Member | null): void {
    const { pathname, protocol } = this.#base;
    const path = pathname.replace(/\/$|;.*/, "");
    c.header(
      "Set-Cookie",
      `${this.#nameIn(game)}=${member?.token ?? ""}; Max-Age=${member ? SECONDS_KEPT : 0}; ` +
        `Path=${path}/join; HttpOnly; SameSite=Lax` +
        (protocol === "https:" ? "; Secure" : ""),
    );
  }

  /** Games that share a host, on any ports, share its cookies. */
  #nameIn({ id }: Game): string {
    this.#name ??= `assassin-${digest(id).slice(0, 12)}`;
    return this.#name;
  }
}
