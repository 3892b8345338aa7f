/** Where messages go. These hold passwords, so no error ever quotes them. */
import { fault } from "../../../lib/core/problem.ts";
import { isGranted } from "../../common/paths.ts";

export interface MailSettings {
  url: string;
  from: { name: string; address: string };
  /** The pause between two mails. */
  pauseMs: number;
}

export interface ChatSettings {
  url: string;
  service: "discord" | "slack";
}

export interface PostSettings {
  mail: MailSettings | null;
  chat: ChatSettings | null;
}

/** One address, with nothing that could make it two, end a header or be decoded as another. */
export const ADDRESS = /^(?!.*=\?)[^\s@,;:<>()[\]\\"]+@[^\s@,;:<>()[\]\\"]+$/;
const SMTP = "LAST_STANDING_SMTP", FROM = "LAST_STANDING_FROM", WEBHOOK = "LAST_STANDING_WEBHOOK";

const OPTION =
  /^(?:(?:require|ignore)TLS=(?:true|false)$|perMinute=[1-9]\d*$|(?:name|authMethod|tls\.\w+)=)/;
const OWN_WEBHOOK =
  /^https:\/\/(?:(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/\d+\/[\w-]+\/?(?:\?thread_id=\d+)?|hooks\.slack\.com\/services\/\w+\/\w+\/\w+)$/;
/** This is Microsoft's limit. A relay on this computer queues mail itself, so it gets no pause. */
const MAILS_A_MINUTE = 30;

type Variables = (name: string) => string | undefined;

export function postSettings(variable: Variables = fromEnvironment): PostSettings {
  return { mail: mailSettings(variable), chat: chatSettings(variable(WEBHOOK)?.trim()) };
}

export function mailSettings(variable: Variables = fromEnvironment): MailSettings | null {
  const [server, from] = [variable(SMTP)?.trim(), variable(FROM)?.trim()];
  if (!server && !from) return null;
  if (!server || !from) throw fault("missing-value", `mail needs both ${SMTP} and ${FROM}`);
  const url = mailServer(server);
  const perMinute = url.searchParams.get("perMinute") ??
    (isLoopback(url) ? Infinity : MAILS_A_MINUTE);
  return { url: url.href, from: sender(from), pauseMs: 60_000 / Number(perMinute) };
}

function mailServer(given: string): URL {
  const url = URL.parse(given);
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.length > 1 || url.hash) {
    throw fault(
      "bad-value",
      `${SMTP} is not like smtps://user:password@mail.example.org; in a password, write / as %2F, ` +
        "? as %3F and # as %23",
    );
  }
  const options = url.searchParams;
  // Nodemailer would ignore a misspelt requireTLS.
  if (options.entries().some((option) => !OPTION.test(option.join("=")))) {
    const known = "perMinute=30, requireTLS=true, ignoreTLS=true, name=, authMethod= and tls.*";
    throw fault("bad-value", `${SMTP} takes only these options, in just this spelling: ${known}`);
  }
  if (url.protocol === "smtps:" || !url.password || isLoopback(url)) return url;
  if (options.has("requireTLS", "false") || options.has("ignoreTLS", "true")) {
    const advice = "take out requireTLS=false and ignoreTLS=true";
    throw fault("bad-value", `${SMTP} would send its password in the clear; ${advice}`);
  }
  options.set("requireTLS", "true");
  return url;
}

function isLoopback({ hostname }: URL): boolean {
  // Under http, a number above 255 does not parse. It would be looked up as a name.
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/i.test(hostname) &&
    URL.canParse(`http://${hostname}`);
}

function sender(from: string): MailSettings["from"] {
  const [, name = "", address = from] = /^"?([^<>"\r\n]*?)"? *<(.*)>$/.exec(from) ?? [];
  if (ADDRESS.test(address)) return { name, address };
  throw fault("bad-value", `${FROM} is not like umpire@example.org or Umpire <umpire@example.org>`);
}

/** A webhook that an organiser pasted. Any other address would let them have the server call it. */
export function pastedChat(given: string): ChatSettings {
  const url = given.trim();
  if (OWN_WEBHOOK.test(url)) return chatSettings(url)!;
  throw fault(
    "bad-value",
    "that is no webhook of Discord or Slack, which starts with https://discord.com/api/webhooks/ or https://hooks.slack.com/services/",
  );
}

function chatSettings(url: string | undefined): ChatSettings | null {
  if (!url) return null;
  const { protocol = "", pathname = "" } = URL.parse(url) ?? {};
  const service = /^\/api\/(?:v\d+\/)?webhooks\/[^/]+\/[^/]+\/?$/.test(pathname)
    ? "discord"
    : pathname.startsWith("/services/") && "slack";
  if (service && /^https?:$/.test(protocol)) return { url, service };
  throw fault(
    "bad-value",
    `${WEBHOOK} is neither Discord's, with /api/webhooks/ in its path, nor Slack's, with /services/`,
  );
}

function fromEnvironment(variable: string): string | undefined {
  return isGranted({ name: "env", variable }) ? Deno.env.get(variable) : undefined;
}
