/** One connection to the mail server. */
import { unescape } from "node:querystring";
import nodemailer from "nodemailer";
import { printable } from "../../../lib/core/text.ts";
import { html, htmlDocument } from "../../common/markup.ts";
import { ADDRESS, type MailSettings } from "./settings.ts";

export interface Mail {
  /** The same for a repeat, so that a mailbox can show it once. */
  id: string;
  to: { name: string; address: string };
  subject: string;
  /** Plain paragraphs, and then the reader's page. */
  lines: readonly string[];
  link?: string;
}

/** `address` is refused for good, `mail` may go later, and `server` is every mail's trouble. */
export interface MailFault {
  of: "address" | "mail" | "server";
  reason: string;
}

const TIME_OUT_MS = 20_000;
const FOOTER = "The link is yours alone, so do not pass this mail on. Your page can turn mail off.";

export class Mailer {
  readonly #transport: ReturnType<typeof nodemailer.createTransport>;
  readonly #from: MailSettings["from"];
  readonly #password: string;

  constructor({ url, from }: MailSettings) {
    this.#from = from;
    this.#password = new URL(url).password;
    this.#transport = nodemailer.createTransport({
      url,
      pool: true,
      maxConnections: 1,
      // The outbox does the retrying, and would not know of these.
      maxRequeues: 0,
      name: from.address.split("@")[1],
      connectionTimeout: TIME_OUT_MS,
      greetingTimeout: TIME_OUT_MS,
      socketTimeout: 3 * TIME_OUT_MS,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  /** Gives `null` once the server has taken it. */
  async send({ id, to, subject, lines, link }: Mail): Promise<MailFault | null> {
    if (!ADDRESS.test(to.address)) return { of: "address", reason: "that is no e-mail address" };
    const paragraphs = lines.map((line) => html`<p dir="auto">${line}</p>`);
    const page = link && html`
      <p><a href="${link}">Open your page</a></p>
      <p><small>${FOOTER}</small></p>
    `;
    try {
      await this.#transport.sendMail({
        from: this.#from,
        to,
        envelope: { from: this.#from.address, to: [to.address] },
        messageId: `<${id}@${this.#from.address.split("@")[1]}>`,
        subject,
        text: [...lines, ...link ? [`Your page: ${link}`, FOOTER] : []].join("\n\n") + "\n",
        html: String(await htmlDocument(subject, html``, html`<body>${paragraphs}${page}</body>`)),
        headers: {
          "Auto-Submitted": "auto-generated",
          ...link && {
            "List-Unsubscribe": `<${link}/mail/off>`,
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
          },
        },
      });
      return null;
    } catch (error) {
      return this.#explain(error as Error);
    }
  }

  close(): void {
    this.#transport.close();
  }

  #explain(
    error: Error & { command?: string; responseCode?: number; response?: string },
  ): MailFault {
    const { command, responseCode = 0, response, message } = error;
    // 421 is the server going away, whatever it was asked.
    const isAboutThis = responseCode > 0 && responseCode !== 421 &&
      (command === "RCPT TO" || command === "DATA");
    const of = !isAboutThis
      ? "server"
      : command === "RCPT TO" && responseCode >= 500
      ? "address"
      : "mail";
    // A server may echo what it was sent as it refuses a log-in.
    if (command?.startsWith("AUTH")) {
      return { of, reason: `the mail server refused the user or password (${responseCode})` };
    }
    const said = [this.#password, unescape(this.#password)].filter(Boolean)
      .reduce((text, secret) => text.replaceAll(secret, "…"), response ?? message);
    const words = printable(said.replace(/\s+/g, " ").slice(0, 200));
    return {
      of,
      reason: response
        ? `the mail server said: ${words}`
        : `the mail server cannot be reached: ${words}`,
    };
  }
}
