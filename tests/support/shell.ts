import { join } from "node:path";
import { ROOT } from "./system.ts";

/** Runs a line of `sh` in `cwd`, in which `"$@"` is Deno with `args`. */
export async function runInShell(line: string, args: string[], cwd: string) {
  const { code, stdout, stderr } = await new Deno.Command("sh", {
    args: ["-c", line, "sh", Deno.execPath(), ...args],
    cwd,
    env: { NO_COLOR: "1", INIT_CWD: cwd },
    stdin: "null",
  }).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Runs `umpire` where no file can grow past a few pages. A task would reset the signal. */
export function umpireOnSmallDisk(args: string[], cwd: string) {
  const script = ["run", "--allow-read", "--allow-write", join(ROOT, "scripts/umpire.ts")];
  return runInShell(`trap '' XFSZ; ulimit -f 64; exec "$@"`, [...script, ...args], cwd);
}

export function filesIn(folder: string) {
  return [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
}
