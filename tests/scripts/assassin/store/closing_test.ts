import { assertEquals, assertMatch } from "@std/assert";
import { DatabaseSync } from "node:sqlite";
import { openGame } from "../../../../scripts/assassin/store/files.ts";
import { main } from "../../../../scripts/umpire.ts";
import { entrant, memoryStore } from "../../../support/game.ts";
import { startServer, until } from "../../../support/server.ts";
import { doomedMove, runDeno, systemTest, task } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

/** A and C have kills, and the round that culls E and F ends `inMs` from now. */
async function dueGame(file: string, inMs = -1000) {
  using store = memoryStore({ ms: Date.now() + inMs - 3_600_000 }, new DatabaseSync(":memory:"));
  store.move({ type: "signUp", entrants: [..."ABCDEF"].map((name) => entrant(name)) });
  store.move({ type: "start", shuffles: false, words: null });
  store.move({ type: "round", ends: "1h", culls: true, every: "1h" });
  for (const name of "BD") store.move({ type: "kill", name });
  await store.copyTo(file);
  return file;
}

function closings(file: string) {
  using store = openGame(file);
  return store.read().counts.endRound ?? 0;
}

systemTest(
  "the next command closes a round that is due, but a dry run and a backup do not",
  async (inTemp) => {
    const file = await dueGame(inTemp("game.db"));
    const umpire = (...args: string[]) => run(main, [...args, "--game", file]);
    await umpire("close", "--cull", "--dry-run");
    await umpire("backup", inTemp("copy.db"));
    assertMatch((await umpire("undo", "--dry-run")).stdout, /takes back: The closing of round 1/);
    assertEquals([closings(file), closings(inTemp("copy.db"))], [0, 0]);
    const { stdout, stderr } = await umpire("status", "--json");
    assertMatch(stderr, /^Round 1 is over: E and F were culled\. Round 2 has started/);
    assertEquals([JSON.parse(stdout).alive, closings(file)], [["A", "C"], 1]);
  },
);

systemTest(
  "a server and three commands that meet one deadline close the round once",
  async (inTemp) => {
    const file = await dueGame(inTemp("game.db"));
    const statuses = Array.from(
      { length: 3 },
      () => runDeno(task("umpire", "status", "--json", "--game", file)),
    );
    await using _server = await startServer(file);
    for (const { stdout } of await Promise.all(statuses)) {
      assertEquals(JSON.parse(stdout).round.number, 2);
    }
    assertEquals(closings(file), 1);
  },
);

systemTest(
  "a store that is behind does not close a round that another has just closed",
  async (inTemp) => {
    const file = await dueGame(inTemp("game.db"));
    using first = openGame(file), second = openGame(file);
    const read = second.read.bind(second);
    // The other one gets in between the look at the deadline and the write.
    second.read = () => {
      const game = read();
      first.closeDueRound();
      return game;
    };
    assertEquals([second.closeDueRound(), closings(file)], [false, 1]);
  },
);

systemTest("a server closes a round at its deadline, with no request", async (inTemp) => {
  const file = await dueGame(inTemp("game.db"), 2500);
  await using _server = await startServer(file);
  await until(() => closings(file));
  using store = openGame(file);
  assertEquals([store.read().alive, store.read().history.at(-1)!.maker], [2, "clock"]);
});

systemTest("a round closes once, wherever kill -9 strikes its closing", async (inTemp) => {
  const deaths = [["after", "BEGIN", 0], ["after", "INSERT", 0], ["before", "COMMIT", 0], [
    "after",
    "COMMIT",
    1,
  ]] as const;
  await Promise.all(deaths.map(async ([when, statement, closed], at) => {
    const file = await dueGame(inTemp(`${at}.db`));
    const move = { type: "announce", text: "x" };
    const { code } = await doomedMove(file, move, when, statement);
    assertEquals([code, closings(file)], [137, closed]);
    await run(main, ["status", "--game", file]);
    assertEquals(closings(file), 1);
  }));
});
