/** What all of a server's games share of the mail server: its pace, and its being down. */
import type { MailFault } from "./mail_faults.ts";
import type { Mail, Mailer } from "./mailer.ts";
import { backOff } from "./outbox.ts";

/** A daily quota is counted over the last 24 hours, so room may come at any time. */
export const QUOTA_PAUSE_MS = 3_600_000;

export class PacedMailer {
  #readyAt = 0;
  #outage: { fault: MailFault; tries: number; until: number } | null = null;

  constructor(
    readonly mailer: Pick<Mailer, "send">,
    readonly pauseMs: number,
    readonly now: () => number = Date.now,
  ) {}

  /** How long to wait before the next mail. */
  get waitMs(): number {
    return Math.max(0, this.#readyAt - this.now());
  }

  /** In an outage every game is told of it, but a wrong password is not tried once for each. */
  async send(mail: Mail): Promise<MailFault | null> {
    if (this.#outage && this.now() < this.#outage.until) return this.#outage.fault;
    const fault = await this.mailer.send(mail);
    const [now, tries] = [this.now(), (this.#outage?.tries ?? 0) + 1];
    this.#readyAt = now + this.pauseMs;
    const pauseMs = fault?.kind === "quota" ? QUOTA_PAUSE_MS : backOff(tries, "down");
    const isOutage = fault?.kind === "down" || fault?.kind === "quota";
    this.#outage = isOutage ? { fault, tries, until: now + pauseMs } : null;
    return fault;
  }
}
