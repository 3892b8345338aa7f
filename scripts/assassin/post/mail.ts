/** Mail to the players: their links, the news that concerns them, and a reminder before a deadline. */
import { type Game, type Member, phaseOf } from "../../../lib/assassin/game/state/game.ts";
import { enrolled, sharersOf } from "../../../lib/assassin/game/state/members.ts";
import { type Notice, noticesOf, reminderOf } from "../../../lib/assassin/game/views/notices.ts";
import { playerLink } from "../handouts/address.ts";
import { type Entry, UNMAILED } from "../store/ledger.ts";
import type { GameStore } from "../store/store.ts";
import { type Channel, type ChannelStatus, CURSORS } from "./channel.ts";
import type { Mailer } from "./mailer.ts";
import { Outbox, type Outcome } from "./outbox.ts";

/** It gets the address and the link that its player has when it is sent. */
interface Letter {
  id: string;
  player: number;
  subject: string;
  lines: string[];
  /** Only on a link, of which one waiting is enough. */
  key?: string;
  /** It goes even if they have turned mail off. */
  isAskedFor?: boolean;
}

/** By player: which token went to which address. */
const LINKS = "links mailed";
const REMINDERS = "reminded of";
const REFUSED_PAUSE_MS = 6 * 3_600_000;

export class MailChannel implements Channel {
  readonly #outbox: Outbox<Letter>;
  readonly #links: Map<string, string>;
  readonly #failures = new Map<Member, { address: string; reason: string }>();
  #followed: Letter[] = [];
  /** There is none when mail is first turned on, and what happened before is then left untold. */
  #cursor: number | undefined;
  #reminded: string | undefined;

  constructor(
    readonly store: GameStore,
    readonly mailer: Pick<Mailer, "send" | "close">,
    readonly base: string,
  ) {
    this.#outbox = new Outbox(store, "mail");
    this.#links = store.ledger(LINKS);
    this.#cursor = store.ledger<number>(CURSORS).get("mail");
    this.#reminded = store.ledger<string>(REMINDERS).get("round");
  }

  follow(game: Game): void {
    if (game.revision <= (this.#cursor ?? Infinity)) return;
    for (const letter of lettersOf(noticesOf(game))) this.#followed.push(letter);
  }

  collect(game: Game): void {
    const due = reminderOf(game, this.store.now());
    const reminder = due?.id === this.#reminded ? null : due;
    const { revision } = game;
    if (revision === this.#cursor && !reminder) return;
    // One rule serves the start, a latecomer, a new link, a mended address and mail turned on late.
    const unlinked = phaseOf(game) !== "playing"
      ? []
      : enrolled(game).filter((it) =>
        it.email && this.#links.get(String(it.id)) !== deliveryOf(it)
      );
    const links = unlinked.map((it) => [String(it.id), deliveryOf(it)] as const);
    // Saving may bring in later events, which are then followed anew.
    const followed = this.#followed.length;
    this.#outbox.add([
      ...unlinked.map((member) => linkLetter(member, "You are in, and the game is on.")),
      ...this.#followed,
      ...lettersOf(reminder?.notices() ?? []),
    ], [
      ...links.map(([key, value]): Entry => [LINKS, key, value]),
      [CURSORS, "mail", revision],
      [REMINDERS, "round", reminder?.id ?? this.#reminded],
    ]);
    for (const [key, value] of links) this.#links.set(key, value);
    this.#followed = this.#followed.slice(followed);
    this.#cursor = revision;
    this.#reminded = reminder?.id ?? this.#reminded;
  }

  /** Mails everyone who gave that address their link, and does nothing if nobody did. */
  ask(address: string): void {
    const letters = sharersOf(this.store.read(), address).map((member) => ({
      ...linkLetter(member, "You, or someone who knows your address, asked for your link."),
      isAskedFor: true,
    }));
    if (letters.length > 0) this.#outbox.add(letters, []);
  }

  sendNext(): Promise<boolean> {
    return this.#outbox.sendNext((letter) => this.#send(letter));
  }

  status(): ChannelStatus {
    const failures = [...this.#failures]
      .filter(([{ email, isGone }, { address }]) => email === address && !isGone)
      .map(([{ name }, { reason }]) => ({ name, reason }));
    return { waiting: this.#outbox.size, trouble: this.#outbox.trouble, failures };
  }

  close(): void {
    this.mailer.close();
  }

  async #send({ id, player, subject, lines, key, isAskedFor }: Letter): Promise<Outcome> {
    const { members, settings: { title } } = this.store.read();
    const member = members[player]!;
    const { name, email: address, token, isGone } = member;
    if (isGone || !address || (!isAskedFor && this.store.ledger(UNMAILED).has(String(player)))) {
      return { kind: "done" };
    }
    const fault = await this.mailer.send({
      id,
      to: { name, address },
      subject: `${title ?? "Assassin"}: ${subject}`,
      lines: [`Hello ${name},`, ...lines],
      link: playerLink(this.base, token),
    });
    if (fault?.of === "server") return { kind: "down", reason: fault.reason };
    if (fault) this.#failures.set(member, { address, reason: fault.reason });
    else this.#failures.delete(member);
    if (fault?.of === "mail") return { kind: "held" };
    // A server that is set up wrongly refuses every address, so a link is never given up.
    return fault && key ? { kind: "held", leastMs: REFUSED_PAUSE_MS } : { kind: "done" };
  }
}

function deliveryOf({ token, email }: Member): string {
  return `${token} ${email}`;
}

function lettersOf(notices: readonly Notice[]): Letter[] {
  return notices.filter(({ member }) => member.email)
    .map(({ member, subject, lines }) => ({
      id: crypto.randomUUID(),
      player: member.id,
      subject,
      lines,
    }));
}

function linkLetter({ id }: Member, opening: string): Letter {
  const lines = [opening, "Your private page always has your latest orders, so bookmark it."];
  return { id: crypto.randomUUID(), key: `link ${id}`, player: id, subject: "your link", lines };
}
