/** Where messages go. These hold passwords, so no error ever quotes them. */
import { fault } from "../../../lib/core/problem.ts";
import { isGranted } from "../../common/paths.ts";

export interface MailSettings {
  url: string;
  from: { name: string; address: string };
}

export interface ChatSettings {
  url: string;
  service: "discord" | "slack";
}

export interface PostSettings {
  mail: MailSettings | null;
  chat: ChatSettings | null;
}

/** One address, with nothing that could make it two or end a header. */
export const ADDRESS = /^[^\s@,;:<>()[\]\\"]+@[^\s@,;:<>()[\]\\"]+$/;
const SMTP = "LAST_STANDING_SMTP", FROM = "LAST_STANDING_FROM", WEBHOOK = "LAST_STANDING_WEBHOOK";

const OPTION = /^(?:(?:require|ignore)TLS=(?:true|false)$|(?:name|authMethod|tls\.\w+)=)/;

type Variables = (name: string) => string | undefined;

export function postSettings(variable: Variables = fromEnvironment): PostSettings {
  return { mail: mailSettings(variable), chat: chatSettings(variable(WEBHOOK)?.trim()) };
}

export function mailSettings(variable: Variables = fromEnvironment): MailSettings | null {
  const [url, from] = [variable(SMTP)?.trim(), variable(FROM)?.trim()];
  if (!url && !from) return null;
  if (!url || !from) throw fault("missing-value", `mail needs both ${SMTP} and ${FROM}`);
  const { protocol, hostname, pathname = "", hash, searchParams } = URL.parse(url) ?? {};
  if (!/^smtps?:$/.test(protocol ?? "") || !hostname || pathname.length > 1 || hash) {
    throw fault(
      "bad-value",
      `${SMTP} is not like smtps://user:password@mail.example.org; in a password, write / as %2F, ` +
        "? as %3F and # as %23",
    );
  }
  // A misspelt requireTLS would be ignored, and the password sent in the clear.
  if (searchParams!.entries().some((option) => !OPTION.test(option.join("=")))) {
    const known = "requireTLS=true, ignoreTLS=true, name=, authMethod= and tls.*";
    throw fault("bad-value", `${SMTP} takes only these options, in just this spelling: ${known}`);
  }
  const [, name = "", address = from] = /^"?([^<>"\r\n]*?)"? *<(.*)>$/.exec(from) ?? [];
  if (ADDRESS.test(address)) return { url, from: { name, address } };
  throw fault("bad-value", `${FROM} is not like umpire@example.org or Umpire <umpire@example.org>`);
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
