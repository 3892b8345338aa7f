/** Serves the workbench, or writes it out for a static host. */
import { counted, printable } from "../lib/core/text.ts";
import { exportSite } from "./battle/workbench/server/export.ts";
import { createHandler } from "./battle/workbench/server/handler.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { text, UsageError, whole } from "./common/flags.ts";
import { onInterrupt } from "./common/interrupt.ts";
import { addressesOf, listen } from "./common/listen.ts";
import { printLines } from "./common/terminal.ts";

const DEFAULT_HOST = "127.0.0.1";
/** What a browser keeps belongs to the address, so the port stays the same from run to run. */
const DEFAULT_PORT = 8020;

export const main: Main = defineCommand({
  name: "workbench",
  about: "Serves one page to build, tune and run a fight. The browser does the simulating.",
  flags: {
    host: text("ADDRESS", `where to listen (${DEFAULT_HOST}); 0.0.0.0 lets your network in`),
    port: whole(`the port (${DEFAULT_PORT}); 0 picks a free one`, [0, 65_535]),
    export: text("FOLDER", "write the page's files for any static host, and serve nothing"),
  },
  examples: ["", "--host 0.0.0.0", "--export site"],
  async run({ host, port, export: folder }, _operands, terminal): Promise<void> {
    if (folder !== undefined) {
      if ((host ?? port) !== undefined) {
        throw new UsageError("--export serves nothing, so it takes no --host or --port");
      }
      const written = counted(exportSite(folder), "file");
      return printLines(terminal, [
        `Wrote ${written} to ${printable(folder)}. Any static web server can serve that folder.`,
      ]);
    }
    using stop = onInterrupt();
    const server = listen(host ?? DEFAULT_HOST, port ?? DEFAULT_PORT, createHandler(), stop.signal);
    const { local, shared } = addressesOf(server.addr);
    printLines(terminal, [
      `Workbench: ${local}/`,
      ...(shared === local ? [] : [`On your network: ${shared}/`]),
      "Your work is kept in the browser. Ctrl-C stops the server.",
    ]);
    await server.finished;
  },
});

if (import.meta.main) await runScript(main);
