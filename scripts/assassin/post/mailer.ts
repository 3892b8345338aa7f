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

/**
 * `refused` and `put off` are about this mail, and `down` is every mail's trouble. `dropped` may be
 * either: the server went away as it was offered this one.
 */
export interface MailFault {
  kind: "refused" | "put off" | "dropped" | "down";
  reason: string;
}

type SmtpError = Error & { command?: string; responseCode?: number; response?: string };

const TIME_OUT_MS = 20_000;
const FOOTER = "The link is yours alone, so do not pass this mail on. Your page can turn news off.";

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
    if (!ADDRESS.test(to.address)) return { kind: "refused", reason: "that is no e-mail address" };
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
      const token = link?.split("/").at(-1) ?? "";
      return faultOf(error as Error, [this.#password, unescape(this.#password), token]);
    }
  }

  close(): void {
    this.#transport.close();
  }
}

/** A server may quote what it was sent, so `secrets` are taken out of its words. */
export function faultOf(error: SmtpError, secrets: readonly string[]): MailFault {
  const { command, responseCode, response, message } = error;
  const kind = kindOf(error);
  if (command?.startsWith("AUTH")) {
    return { kind, reason: `the mail server refused the user or password (${responseCode})` };
  }
  if (/InvalidContentType|wrong version number/.test(message)) {
    return { kind, reason: "the mail server does not start with TLS on that port; try smtp://" };
  }
  if (command === "STARTTLS") return { kind, reason: "the mail server does not offer STARTTLS" };
  const said = secrets.filter(Boolean)
    .reduce((text, secret) => text.replaceAll(secret, "…"), response ?? message);
  const words = printable(said.replace(/\s+/g, " ").slice(0, 200));
  return { kind, reason: `the mail server ${response ? "said" : "cannot be reached"}: ${words}` };
}

function kindOf({ command, responseCode }: SmtpError): MailFault["kind"] {
  // 530 asks for a log-in, whatever it answers.
  if ((command !== "RCPT TO" && command !== "DATA") || !responseCode || responseCode === 530) {
    return "down";
  }
  return responseCode === 421 ? "dropped" : responseCode >= 500 ? "refused" : "put off";
}
