/** The text of a systemd unit, quoted as systemd.syntax(7) and systemd.service(5) describe. */
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";

export interface Service {
  /** Paths are absolute. */
  program: string;
  args: readonly string[];
  user: string;
  environmentFile: string;
}

/** A unit that starts at boot, and again whenever the program ends. */
export function unitText({ program, args, user, environmentFile }: Service): string {
  const unwritable = [program, ...args, user, environmentFile].find((text) => /\p{Cc}/u.test(text));
  if (unwritable !== undefined) {
    const reason = "it has a line break or another control character";
    throw fault("bad-value", `a unit cannot hold ${printable(unwritable)}: ${reason}`);
  }
  if (/["'\\]/.test(program)) {
    const advice = "move it to a path with no quote or backslash";
    throw fault("bad-value", `systemd will not run ${printable(program)}; ${advice}`);
  }
  // Variables are expanded in the arguments, but not in the program's path.
  const command = [program, ...args.map((arg) => arg.replaceAll("$", () => "$$"))].map(quoted);
  return `[Unit]
Description=Last Standing: a game of Assassin
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
User=${withoutSpecifiers(user)}
Environment=NO_COLOR=1 DENO_NO_UPDATE_CHECK=1
# Optional, for LAST_STANDING_SMTP, LAST_STANDING_FROM and, with --game, LAST_STANDING_WEBHOOK.
EnvironmentFile=-${withoutSpecifiers(withoutWildcards(environmentFile))}
ExecStart=${withoutSpecifiers(command.join(" "))}
Restart=always
RestartSec=5
UMask=0077
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
}

function quoted(word: string): string {
  return /^[\w/.,:=@+-]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`;
}

function withoutSpecifiers(text: string): string {
  return text.replaceAll("%", "%%");
}

/** `EnvironmentFile=` takes no quotes, but is a pattern for glob(3). */
function withoutWildcards(path: string): string {
  return path.replace(/[*?[\\]/g, "\\$&");
}
