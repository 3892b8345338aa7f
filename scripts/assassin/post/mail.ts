/** Mail to the players, with their links, news and reminders, and to the umpire when they are needed. */
import { claimOn } from "../../../lib/assassin/game/state/claims.ts";
import { type Game, type Member, phaseOf } from "../../../lib/assassin/game/state/game.ts";
import { enrolled, sharersOf } from "../../../lib/assassin/game/state/members.ts";
import { bulletinOf } from "../../../lib/assassin/game/views/bulletin.ts";
import {
  getsNews,
  needsOf,
  type Notice,
  noticesOf,
  reminderOf,
} from "../../../lib/assassin/game/views/notices.ts";
import { figure } from "../../../lib/core/text.ts";
import { pageLink, playerLink } from "../handouts/address.ts";
import { type Entry, LINKS_MAILED, MAIL_OPT_OUTS, mailboxOf } from "../store/ledger.ts";
import type { GameStore } from "../store/store.ts";
import type { Mail, Mailer } from "./mailer.ts";
import { Channel, type ChannelStatus, type SendResult } from "./outbox.ts";
import { QUOTA_PAUSE_MS } from "./paced_mailer.ts";

/** A queued mail. Its address and link are looked up when it is sent. */
interface PlayersLetter extends Omit<Notice, "member"> {
  id: string;
  player: number;
  /** A letter replaces a queued one with the same key. Links and claims have one. */
  key?: string;
  /** When it was written. A mail with a link has no time, never expires and ignores an opt-out. */
  at?: number;
}

/** It brings the umpire's link to `address`, or else says what the game needs as it is sent. */
interface UmpiresLetter {
  id: string;
  player?: undefined;
  key: string;
  address?: string;
}

type Letter = PlayersLetter | UmpiresLetter;

const REMINDERS = "reminded of";
/** The topic that has how much mail went today, and when the umpire was last nudged. */
const COUNTS = "mail counts";
const NUDGE = "nudge";
const FOR_THE_UMPIRE =
  "Your game of Assassin is ready. This link is the only way to run it, so keep this mail.";
const WELCOME = "You are in a game of Assassin, and it has started.";
const REPLACED = "Here is your link as it is now. Use it in place of any earlier one.";
const MINUTE = 60_000, HOUR = 60 * MINUTE, DAY = 24 * HOUR;
/** A server that is set up wrongly, or over its quota, refuses good mail too, so none goes at once. */
const REFUSED_PAUSE_MS = 6 * HOUR, REFUSED_NEWS_KEPT_MS = 72 * HOUR;
const DROPPED_PAUSE_MS = 10 * MINUTE;

export class MailChannel extends Channel<Letter> {
  readonly #links: Map<string, string>;
  readonly #failures = new Map<Member | null, { address: string; reason: string }>();
  #reminded: string | undefined;
  #today: { day: number; mails: number };
  #nudges: { at: number; needs: string[] };
  /** The bulletin's edition at which the needs were last compared. */
  #needsSeenAt = "";

  constructor(
    store: GameStore,
    readonly mailer: Pick<Mailer, "send">,
    readonly base: string,
    readonly mailsADay = Infinity,
  ) {
    super(store, "mail");
    this.#links = store.readTopic(LINKS_MAILED);
    this.#reminded = store.readTopic<string>(REMINDERS).get("round");
    const counts = store.readTopic<never>(COUNTS);
    this.#today = counts.get("today") ?? { day: 0, mails: 0 };
    this.#nudges = counts.get(NUDGE) ?? { at: 0, needs: [] };
  }

  protected itemsOf(game: Game): Letter[] {
    return this.#lettersOf(noticesOf(game));
  }

  collect(game: Game): void {
    this.#collectNeeds(game);
    const due = reminderOf(game, this.store.now());
    const reminder = due?.id === this.#reminded ? null : due;
    if (!this.isBehind(game) && !reminder) return;
    // Mail a link to whoever has not had their present link at their present address.
    const unlinked = phaseOf(game) !== "playing"
      ? []
      : enrolled(game).filter((it) =>
        it.email && getsNews(it) && this.#links.get(String(it.id)) !== this.#deliveryOf(it)
      );
    const links = unlinked.map((it) => [String(it.id), this.#deliveryOf(it)] as const);
    this.save(game, (followed) => [
      ...unlinked.map((member) =>
        linkLetter(member, this.#links.has(String(member.id)) ? REPLACED : WELCOME)
      ),
      ...followed,
      ...this.#lettersOf(reminder?.notices() ?? []),
    ], [
      ...links.map(([key, value]): Entry => [LINKS_MAILED, key, value]),
      [REMINDERS, "round", reminder?.id ?? this.#reminded],
    ]);
    for (const [key, value] of links) this.#links.set(key, value);
    this.#reminded = reminder?.id ?? this.#reminded;
  }

  /** Mails everyone who gave that address their link, and does nothing if nobody did. */
  ask(address: string): void {
    const letters = sharersOf(this.store.read(), address).map((member) =>
      linkLetter(member, "You, or someone who knows your address, asked for your link.")
    );
    if (letters.length > 0) this.add(letters);
  }

  /** Mails the umpire's link to whoever has just made the game. */
  welcome(address: string): void {
    this.add([{ id: crypto.randomUUID(), key: "welcome", address }]);
  }

  override status(): ChannelStatus {
    const failures = [...this.#failures]
      .filter(([reader, { address }]) => !reader || (reader.email === address && !reader.isGone))
      .map(([reader, failure]) => ({ name: reader?.name ?? "the umpire", ...failure }));
    return { ...super.status(), failures, ...this.#isCapped() && { isCapped: true } };
  }

  protected async send(letter: Letter): Promise<SendResult> {
    const game = this.store.read();
    const mail = letter.player === undefined
      ? this.#umpiresMail(letter, game)
      : this.#playersMail(letter, game);
    if (!mail) return { kind: "done" };
    const now = this.store.now();
    const isNudge = letter.key === NUDGE;
    if (isNudge && now < this.#nudges.at + HOUR) {
      return { kind: "held", leastMs: this.#nudges.at + HOUR - now };
    }
    if (this.#isCapped()) {
      const reason = `this game has sent its ${
        figure(this.mailsADay)
      } mails for today; the rest go after midnight, UTC`;
      return { kind: "down", reason, pauseMs: DAY - now % DAY };
    }

    const subject = `${game.settings.title ?? "Assassin"}: ${mail.subject}`;
    const fault = await this.mailer.send({ ...mail, id: letter.id, subject });
    const reader = letter.player === undefined ? null : game.members[letter.player]!;
    if (!fault) {
      this.#failures.delete(reader);
      this.#today = { day: Math.floor(now / DAY), mails: this.#sentToday() + 1 };
      if (isNudge) this.#nudges = { ...this.#nudges, at: now };
      const notes: Entry[] = [[COUNTS, "today", this.#today], [COUNTS, NUDGE, this.#nudges]];
      return { kind: "done", notes };
    }
    const { kind, reason } = fault;
    if (kind === "down") return { kind, reason };
    if (kind === "quota") return { kind: "down", reason, pauseMs: QUOTA_PAUSE_MS };
    if (kind === "dropped") return { kind: "down", reason, heldMs: DROPPED_PAUSE_MS };
    this.#failures.set(reader, { address: mail.to.address, reason });
    if (kind === "put off") return { kind: "held" };
    const isGivenUp = letter.player === undefined ||
      this.store.now() - (letter.at ?? Infinity) >= REFUSED_NEWS_KEPT_MS;
    if (isGivenUp) return { kind: "done" };
    return { kind: "held", leastMs: REFUSED_PAUSE_MS };
  }

  #playersMail(letter: PlayersLetter, game: Game): Omit<Mail, "id"> | null {
    const member = game.members[letter.player]!;
    const { name, email: address, token } = member;
    if (!address || !this.#isWorthSending(letter, game, member)) return null;
    const lines = [`Hello ${name},`, ...letter.lines];
    return {
      to: { name, address },
      subject: letter.subject,
      lines,
      link: playerLink(this.base, token),
    };
  }

  /** A nudge has no link, since any deputy who does not play can change where it goes. */
  #umpiresMail({ address }: UmpiresLetter, game: Game): Omit<Mail, "id"> | null {
    if (address) {
      const link = pageLink(this.base, "umpire", game.access.umpire);
      return {
        to: { name: "", address },
        subject: "your umpire's page",
        lines: [FOR_THE_UMPIRE],
        link,
        isForUmpire: true,
      };
    }
    const { lines } = needsOf(game, this.store.now());
    const { umpireEmail } = game.setup;
    if (!umpireEmail || lines.length === 0) return null;
    const to = { name: "", address: umpireEmail };
    return {
      to,
      subject: "the game needs you",
      lines: [...lines, "Open your umpire's page to decide."],
    };
  }

  /** Queues a nudge if the game has a need that the last one did not know of. */
  #collectNeeds(game: Game): void {
    const now = this.store.now();
    const { edition } = bulletinOf(game, now);
    if (!game.setup.umpireEmail || edition === this.#needsSeenAt) return;
    const known = new Set(this.#nudges.needs);
    const { ids: needs } = needsOf(game, now);
    if (needs.some((need) => !known.has(need))) {
      this.add([{ id: crypto.randomUUID(), key: NUDGE }], [[COUNTS, NUDGE, {
        ...this.#nudges,
        needs,
      }]]);
      this.#nudges = { ...this.#nudges, needs };
    }
    this.#needsSeenAt = edition;
  }

  #sentToday(): number {
    return this.#today.day === Math.floor(this.store.now() / DAY) ? this.#today.mails : 0;
  }

  #isCapped(): boolean {
    return this.#sentToday() >= this.mailsADay;
  }

  #isWorthSending(letter: PlayersLetter, game: Game, member: Member): boolean {
    const { at, expiresAt = Infinity, isAboutClaim } = letter;
    const claim = claimOn(game, member);
    if (member.isGone || this.store.now() >= expiresAt) return false;
    if (isAboutClaim && (!claim || claim.isDenied)) return false;
    if (at === undefined) return true;
    return getsNews(member) && this.store.readTopic(MAIL_OPT_OUTS, mailboxOf(member)).size === 0;
  }

  #deliveryOf({ token, email }: Member): string {
    return `${playerLink(this.base, token)} ${email}`;
  }

  #lettersOf(notices: readonly Notice[]): Letter[] {
    const at = this.store.now();
    return notices.filter(({ member }) => member.email)
      .map(({ member, ...notice }) => ({
        ...notice,
        id: crypto.randomUUID(),
        key: notice.isAboutClaim ? `claim ${member.id}` : undefined,
        player: member.id,
        at,
      }));
  }
}

function linkLetter({ id }: Member, opening: string): Letter {
  const lines = [opening, "Your private page always has your latest orders, so bookmark it."];
  return { id: crypto.randomUUID(), key: `link ${id}`, player: id, subject: "your link", lines };
}
