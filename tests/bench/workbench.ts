import { measure, report, ROOT } from "./measure.ts";

const BATTLES = 100_000;
/** The page's example. */
const FIGHT = ["--party", "fighter 5, cleric 5, rogue 5, wizard 5", "--vs", "troll, 4 orcs"];

export async function workbench() {
  const terminal = async (trials: number) =>
    (await measure("scripts/odds.ts", [...FIGHT, "--json", "--trials", `${trials}`], { runs: 1 }))
      .ms;
  // Neither side's start counts.
  const terminalMs = await terminal(BATTLES + 100) - await terminal(100);
  const { allMs, firstMs, longestMs, moveMs, slowestMoveMs } = await pageTimes(BATTLES);
  report("the example in the terminal", 1000 * BATTLES / terminalMs, "/s");
  report("the example in Chromium", 1000 * BATTLES / allMs, "/s");
  report("  against the terminal", terminalMs / allMs, "x", { atLeast: 0.5 });
  report("from an edit to the first estimate", firstMs, "ms", { under: 600 });
  report("a move at the table, the median of 21", moveMs, "ms", { under: 100 });
  report("  the slowest", slowestMoveMs, "ms");
  report("the page's longest task, editing and at the table (0 if under 50)", longestMs, "ms", {
    under: 100,
  });
}

export async function pageTimes(battles: number, cwd = ROOT) {
  const permissions = ["read", "write", "run", "env", "sys", "net=127.0.0.1"];
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "--config", "tests/browser/deno.json"],
      ...permissions.map((name) => `--allow-${name}`),
      ...["tests/browser/workbench_speed.ts", `${battles}`],
    ],
    cwd,
    stderr: "inherit",
  }).output();
  return JSON.parse(new TextDecoder().decode(stdout));
}
