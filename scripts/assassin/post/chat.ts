/** The public feed, to a Discord or Slack channel. */
import type { Game } from "../../../lib/assassin/game/state/game.ts";
import { feedOf } from "../../../lib/assassin/game/views/notices.ts";
import { counted } from "../../../lib/core/text.ts";
import type { GameStore } from "../store/store.ts";
import { type Channel, type ChannelStatus, CURSORS } from "./channel.ts";
import { Outbox, type Outcome } from "./outbox.ts";
import type { ChatSettings } from "./settings.ts";

interface Service {
  name: string;
  escape(text: string): string;
  body(escaped: string): object;
  /** Between two posts. */
  pauseMs: number;
}

const SERVICES: Record<ChatSettings["service"], Service> = {
  discord: {
    name: "Discord",
    // Marks that work anywhere, those that work at the start of a line, and the colon of a link or emoji.
    escape: (text) => text.replace(/[\\*_~`|<>[\]@]|^[#+-]|(?<=^\d+)\.|:(?=\S)/gm, "\\$&"),
    // The flag keeps a link from unfolding.
    body: (content) => ({ content, allowed_mentions: { parse: [] }, flags: 4 }),
    pauseMs: 0,
  },
  slack: {
    name: "Slack",
    escape: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    body: (text) => ({
      text,
      mrkdwn: false,
      parse: "none",
      link_names: false,
      unfurl_links: false,
      unfurl_media: false,
    }),
    pauseMs: 1000,
  },
};

/** Discord's limit, and within Slack's. */
const MOST_CHARACTERS = 2000;
/** A piece of a line that fits however it is escaped. */
const PIECE = /[^]{1,350}/gu;
const TIME_OUT_MS = 20_000;
const GONE = [401, 403, 404, 410];

export class ChatChannel implements Channel {
  readonly #outbox: Outbox<{ text: string }>;
  #followed: string[] = [];
  /** There is none when the chat is first turned on, and what happened before is then left untold. */
  #cursor: number | undefined;
  /** Of the posts that were refused, and so given up. */
  #refusal: string | null = null;
  #refused = 0;

  constructor(store: GameStore, readonly settings: ChatSettings) {
    this.#outbox = new Outbox(store, "chat");
    this.#cursor = store.ledger<number>(CURSORS).get("chat");
  }

  follow(game: Game): void {
    if (game.revision > (this.#cursor ?? Infinity)) this.#followed.push(...feedOf(game));
  }

  collect({ revision }: Game): void {
    if (revision === this.#cursor) return;
    const followed = this.#followed.length;
    this.#outbox.add(postsOf(this.#followed).map((text) => ({ text })), [[
      CURSORS,
      "chat",
      revision,
    ]]);
    this.#followed = this.#followed.slice(followed);
    this.#cursor = revision;
  }

  sendNext(): Promise<boolean> {
    return this.#outbox.sendNext(({ text }) => this.#post(text));
  }

  status(): ChannelStatus {
    return {
      waiting: this.#outbox.size,
      trouble: this.#outbox.trouble ?? this.#refusal,
      failures: [],
    };
  }

  close(): void {}

  /** The address is a secret, and the errors of `fetch` hold it, so none of them is passed on. */
  async #post(text: string): Promise<Outcome> {
    const { name, escape, body, pauseMs } = SERVICES[this.settings.service];
    const url = new URL(this.settings.url);
    // Without it, Discord answers before it knows whether the message was saved.
    if (this.settings.service === "discord") url.searchParams.set("wait", "true");
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body(escape(text))),
      redirect: "manual",
      signal: AbortSignal.timeout(TIME_OUT_MS),
    }).catch(() => null);
    if (!response) return { kind: "down", reason: `${name} cannot be reached` };
    const { ok, status, headers } = response;
    const answer = await response.json().catch(() => null);
    if (status === 429) {
      const asked = Math.max(msIn(headers.get("Retry-After")), msIn(answer?.retry_after));
      return { kind: "down", reason: `${name} asks us to slow down`, pauseMs: asked || undefined };
    }
    if (GONE.includes(status)) {
      // Both ask that such a hook is not tried again.
      const reason =
        `${name} no longer takes this webhook (${status}); make a new one, and start the server again`;
      return { kind: "down", reason, pauseMs: Infinity };
    }
    if (!ok && status !== 400) return { kind: "down", reason: `${name} answered ${status}` };
    if (!ok) {
      const code = Number.isInteger(answer?.code) ? `, the last with error ${answer.code}` : "";
      this.#refusal = `${name} has refused ${counted(++this.#refused, "post")}${code}`;
    }
    const isSpent = headers.get("X-RateLimit-Remaining") === "0";
    return {
      kind: "done",
      pauseMs: isSpent ? msIn(headers.get("X-RateLimit-Reset-After")) : pauseMs,
    };
  }
}

/** As few posts as hold the lines, in either service's escaping. */
function postsOf(lines: readonly string[]): string[] {
  const fits = (text: string): boolean =>
    Object.values(SERVICES).every(({ escape }) => escape(text).length <= MOST_CHARACTERS);
  const posts: string[] = [];
  for (const piece of lines.flatMap((line) => fits(line) ? line : line.match(PIECE)!)) {
    const joined = `${posts.at(-1)}\n${piece}`;
    if (posts.length > 0 && fits(joined)) posts[posts.length - 1] = joined;
    else posts.push(piece);
  }
  return posts;
}

function msIn(seconds: unknown): number {
  return 1000 * Number(seconds) || 0;
}
