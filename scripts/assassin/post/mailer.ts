/** One connection to the mail server. */
import { unescape } from "node:querystring";
import nodemailer from "nodemailer";
import { html, htmlDocument } from "../../common/markup.ts";
import { faultOf, type MailFault } from "./mail_faults.ts";
import { ADDRESS, type MailSettings } from "./settings.ts";

export interface Mail {
  /** The same for a repeat, so that a mailbox can show it once. */
  id: string;
  to: { name: string; address: string };
  subject: string;
  /** Plain paragraphs, and then the reader's page. */
  lines: readonly string[];
  link?: string;
  /** The umpire's page has no switch for news. */
  isForUmpire?: boolean;
}

const TIME_OUT_MS = 20_000;
const KEEP_IT = "The link is yours alone, so do not pass this mail on.";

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
  async send({ id, to, subject, lines, link, isForUmpire }: Mail): Promise<MailFault | null> {
    if (!ADDRESS.test(to.address)) return { kind: "refused", reason: "that is no e-mail address" };
    const paragraphs = lines.map((line) => html`<p dir="auto">${line}</p>`);
    const footer = isForUmpire ? KEEP_IT : `${KEEP_IT} Your page can turn news off.`;
    const unsubscribe = link && !isForUmpire && `${link}/mail/off`;
    const page = link && html`
      <p><a href="${link}">Open your page</a></p>
      <p><small>${footer}</small></p>
    `;
    try {
      await this.#transport.sendMail({
        from: { ...this.#from, name: literal(this.#from.name) },
        to: { ...to, name: literal(to.name) },
        envelope: { from: this.#from.address, to: [to.address] },
        messageId: `<${id}@${this.#from.address.split("@")[1]}>`,
        subject: literal(subject),
        text: [...lines, ...link ? [`Your page: ${link}`, footer] : []].join("\n\n") + "\n",
        html: String(await htmlDocument(subject, html``, html`<body>${paragraphs}${page}</body>`)),
        headers: {
          "Auto-Submitted": "auto-generated",
          ...unsubscribe && { "List-Unsubscribe": `<${unsubscribe}>` },
          // RFC 8058 allows one click only over HTTPS.
          ...unsubscribe && unsubscribe.startsWith("https:") &&
            { "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" },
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

/**
 * In a header, "=?" starts an encoded word, which Nodemailer passes on and mail programs decode,
 * even within quotes. An invisible word joiner between the two keeps the text as it was typed.
 */
function literal(text: string): string {
  return text.replaceAll("=?", "=\u2060?");
}
