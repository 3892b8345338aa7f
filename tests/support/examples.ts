/** Runs a command line of the manual as its reader would, from a folder of their own. */
import { assert } from "@std/assert";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { sparingOneWorker } from "./one_worker.ts";
import { ROOT, spawnDeno } from "./system.ts";
import { pipedTerminal } from "./terminal.ts";

/** All that is not run. Any other line must be one of our scripts. */
const SKIPPED = {
  "sets up a machine": /^(apt-get|cd|git|install|mv|npm|runuser|sudo|useradd) | \/(etc|var)\//,
  "needs systemd or another host": /^(journalctl|scp|ssh|systemctl|tailscale) /,
  "would reach a mail server or a chat": /^export LAST_STANDING_|^deno task umpire mail /,
  "checks or installs the project":
    /^(bash \.ci\/|deno test\b|deno task (bench|check|coverage|install|test|test:browser)( |$))/,
  "rewrites files of the project": /^deno task (bestiary:import|diagram|fit|golden)( |$)/,
};

/** What shortens a simulation whose output is not shown. The seed keeps a search from failing. */
const BRIEF = { trials: "300", seed: "1", workers: "1" };
const SHORTCUTS: Record<string, Record<string, string>> = {
  odds: BRIEF,
  balance: BRIEF,
  day: BRIEF,
  suggest: { ...BRIEF, count: "1" },
};

/** What the line printed and its exit code, or `null` if it is one to skip. */
export async function runExample(typed: string, folder: string, { isOutputShown = false } = {}) {
  const line = typed.replace(/^npx -y deno@\S+/, "deno").replace(/ +# .*/, "")
    .replace(/^deno task (-q|--quiet)/, "deno task");
  if (Object.values(SKIPPED).some((rule) => rule.test(line))) return null;

  const { script, args, redirect } = parse(line);
  const isServer = script === "serve" && !args.includes("--print-service") ||
    script === "workbench" && !args.includes("--export");
  const shortcut = isOutputShown || args.includes("--exact") ? {} : SHORTCUTS[script] ?? {};
  const result = isServer
    ? await startAndStop(script, withFlags(args, { host: "127.0.0.1", port: "0" }), folder)
    : await runInProcess(script, withFlags(args, shortcut), folder);
  if (redirect) Deno.writeTextFileSync(join(folder, redirect), result.stdout);
  return result;
}

function parse(line: string) {
  const [, task, file, rest = "", redirect] =
    /^deno (?:task (\S+)|run scripts\/(\w+)\.ts)(.*?)(?: > ([\w.]+))?$/.exec(line) ?? [];
  const script = task ?? file;
  const isPlain = !/[$`]/.test(rest) && !/[|&;<>*\\'"]/.test(rest.replace(/"[^"]*"/g, ""));
  assert(script && script in config.tasks && isPlain, `neither run nor skipped: ${line}`);
  const args = [...rest.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  return { script, args, redirect };
}

function withFlags(args: string[], flags: Record<string, string>) {
  const changed = [...args];
  for (const [name, value] of Object.entries(flags)) {
    const at = changed.indexOf(`--${name}`);
    changed.splice(at < 0 ? changed.length : at, 2, `--${name}`, value);
  }
  return changed;
}

async function runInProcess(script: string, args: string[], folder: string) {
  const { main } = await import(`../../scripts/${script}.ts`);
  const { terminal, shown } = pipedTerminal();
  // Setting the variable would also move the tests that run in this process's other threads.
  const { get } = Deno.env;
  Deno.env.get = (name) => name === "INIT_CWD" ? folder : get(name);
  try {
    const code: number = await sparingOneWorker(
      args,
      () => main(args, { ...terminal, readLine: () => answerTo(shown.stdout) }),
    );
    return { code, ...shown };
  } finally {
    Deno.env.get = get;
  }
}

/** Plays a game in the console to its end. */
function answerTo(screen: string) {
  const question = screen.slice(screen.lastIndexOf("\n"));
  if (/name file/i.test(question)) return "names3.txt";
  if (/shuffle/i.test(question)) return "n";
  if (/victim/i.test(question)) return [...screen.matchAll(/is stalking (.*)/g)].at(-1)![1]!;
  return "1";
}

/** It may reach loopback alone, and cannot see the variables of mail and chat. */
async function startAndStop(script: string, args: string[], folder: string) {
  const allowed = ["read", "write", "net=127.0.0.1", "env=INIT_CWD"].map((it) => `--allow-${it}`);
  const child = spawnDeno(["run", ...allowed, join(ROOT, `scripts/${script}.ts`), ...args], folder);
  const decoder = new TextDecoder();
  let stdout = "";
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    stdout += decoder.decode(bytes);
    if (!stdout.includes("Ctrl-C stops")) continue;
    child.kill("SIGINT");
    break;
  }
  await child.stdin.close();
  const { code, stderr } = await child.output();
  return { code, stdout, stderr: decoder.decode(stderr) };
}
