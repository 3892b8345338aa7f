import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isGranted } from "../../scripts/common/paths.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const isPermitted = (["read", "write", "run", "env"] as const).every((name) => isGranted({ name }));

/** A test that needs files, ports or processes. `inTemp` gives paths in a folder of its own. */
export function systemTest(name: string, test: (inTemp: (file?: string) => string) => unknown) {
  Deno.test({
    name,
    ignore: !isPermitted,
    async fn() {
      const folder = Deno.realPathSync(Deno.makeTempDirSync());
      try {
        await test((file = "") => join(folder, file));
      } finally {
        Deno.removeSync(folder, { recursive: true });
      }
    },
  });
}

/** Starts Deno as a user would from `cwd`. */
export function spawnDeno(args: string[], cwd = ROOT, env: Record<string, string> = {}) {
  return new Deno.Command(Deno.execPath(), {
    args,
    cwd,
    env: { NO_COLOR: "1", INIT_CWD: cwd, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

export async function runDeno(args: string[], { input = "", cwd = ROOT } = {}) {
  const child = spawnDeno(args, cwd);
  const writer = child.stdin.getWriter();
  if (input !== "") await writer.write(new TextEncoder().encode(input));
  await writer.close();
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** The arguments of `deno task NAME`, from any folder. */
export function task(name: string, ...args: string[]) {
  return ["task", "--quiet", "--config", join(ROOT, "deno.json"), name, ...args];
}

/** Runs `doomed_move.ts`, which says what `death` holds. */
export function doomedMove(file: string, move: object, ...death: string[]) {
  return runDeno([
    "run",
    "-A",
    "tests/support/doomed_move.ts",
    file,
    JSON.stringify(move),
    ...death,
  ]);
}
