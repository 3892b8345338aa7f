import type { Main } from "../../scripts/common/command.ts";
import type { Terminal } from "../../scripts/common/terminal.ts";
import { sparingOneWorker } from "./one_worker.ts";

/** A terminal that is fed `input` through a pipe and records what it is shown. */
export function pipedTerminal(input = "") {
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  const shown = { stdout: "", stderr: "" };
  const terminal: Terminal = {
    out: (text) => shown.stdout += text,
    err: (text) => shown.stderr += text,
    readLine: () => lines.shift() ?? null,
    isTyped: false,
    showsProgress: false,
    usesColour: false,
    commandPrefix: "deno task ",
  };
  return { terminal, shown };
}

/** Runs a script in this process. */
export async function run(main: Main, args: string[] = [], input = "") {
  const { terminal, shown } = pipedTerminal(input);
  const code = await sparingOneWorker(args, () => main(args, terminal));
  return { code, ...shown };
}
