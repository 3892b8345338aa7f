/** Installs each script as a command that works in any folder. */
import { fileURLToPath } from "node:url";
import { fault } from "../lib/core/problem.ts";
import {
  defineCommand,
  INSTALLED_FLAG,
  INSTALLED_PREFIX,
  type Main,
  runScript,
} from "./common/command.ts";
import { text } from "./common/flags.ts";
import { userPath } from "./common/paths.ts";
import { denoFlagsOf } from "./common/task_flags.ts";
import { printLines } from "./common/terminal.ts";

const SCRIPTS = [
  "assassin",
  "umpire",
  "serve",
  "battle",
  "odds",
  "balance",
  "suggest",
  "day",
  "workbench",
  "bestiary",
] as const;

export const main: Main = defineCommand({
  name: "install",
  about:
    `Installs each script as a command, such as ${INSTALLED_PREFIX}odds, with its task's permissions.\n` +
    "The commands run from this folder's source, so keep it.",
  flags: { root: text("FOLDER", "install into FOLDER/bin, instead of Deno's own") },
  examples: ["", "--root ~/.local"],
  run({ root }, _operands, terminal): void {
    let advice: string[] = [];
    for (const script of SCRIPTS) {
      const name = INSTALLED_PREFIX + script;
      const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
        args: [
          ...["install", "--global", "--force", "--config", "deno.json", "--name", name],
          ...(root === undefined ? [] : ["--root", userPath(root)]),
          ...[...denoFlagsOf(script), `scripts/${script}.ts`, "--", INSTALLED_FLAG],
        ],
        cwd: fileURLToPath(new URL("..", import.meta.url)),
        env: { NO_COLOR: "1" },
      }).outputSync();
      const said = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("\n")
        .trim();
      if (!success) throw fault("unavailable", `cannot install ${name}:\n${said}`);
      printLines(terminal, [`Installed ${name}`]);
      advice = said.split("\n").filter((line) => line.includes("PATH"));
    }
    printLines(terminal, advice);
  },
});

if (import.meta.main) await runScript(main);
