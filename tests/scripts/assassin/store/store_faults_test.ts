import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { DatabaseSync } from "node:sqlite";
import { StoreError } from "../../../../scripts/assassin/store/faults.ts";
import { backUpGame, createGame, openGame } from "../../../../scripts/assassin/store/files.ts";
import { checksum } from "../../../../scripts/assassin/store/format.ts";
import { GameStore } from "../../../../scripts/assassin/store/store.ts";
import { main } from "../../../../scripts/umpire.ts";
import { entrant, NOON, numbered } from "../../../support/game.ts";
import { filesIn, umpireOnSmallDisk } from "../../../support/shell.ts";
import { spawnDeno, systemTest } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

const KILL = { type: "kill", name: "P1" } as const;
const HELD = "another program is holding the game";

/** A started game, at revision 3. */
async function newGame(file: string, players = 12) {
  await createGame(file, (store) => {
    store.move({ type: "signUp", entrants: numbered(players).map((name) => entrant(name)) });
    store.move({ type: "start", shuffles: false, words: null });
  });
  return file;
}

function otherProgram(game: string, sql: string) {
  const database = new DatabaseSync(game);
  database.exec(sql);
  return database;
}

systemTest("a game cut to any length gets one line, and is left as it is", async (inTemp) => {
  const game = await newGame(inTemp("game.db"), 100);
  const whole = Deno.readFileSync(game);
  const lengths = Array.from({ length: whole.length / 512 }, (_, at) => 512 * at);
  for (const length of [...lengths, 1, 99, 100, 101, 4095, 4097]) {
    Deno.writeFileSync(game, whole.subarray(0, length));
    const { code, stderr } = await run(main, ["kill", "P1", "--game", game]);
    assertMatch(stderr, /^error: .*game.db: .*(damaged|not a saved game).*\n$/);
    assertEquals([code, Deno.readFileSync(game)], [1, whole.slice(0, length)]);
  }
});

systemTest("an event that cannot be replayed refuses the game for good", async (inTemp) => {
  const halfApplied = '{"type":"signUp","players":[{"name":"Zed","token":"t"},null]}';
  const events = ['{"type":"dance"}', "{", "null", '{"type":"undo"}', halfApplied];
  for (const [at, event] of events.entries()) {
    const game = await newGame(inTemp(`${at}.db`));
    using store = openGame(game, { blocks: false });
    const row = `4, '${NOON}', '${event}', ${checksum(NOON, event)}`;
    using other = otherProgram(game, `INSERT INTO events VALUES (${row})`);
    assertThrows(() => openGame(game), StoreError, "event 4 is damaged");
    assertThrows(() => store.read(), StoreError, "event 4 is damaged");
    other.exec("DROP TRIGGER no_delete; DELETE FROM events WHERE seq = 4");
    assertThrows(() => store.read(), StoreError, "event 4 is damaged");
    assertThrows(() => store.move(KILL), StoreError, "event 4 is damaged");
  }
});

systemTest("a lock that outlasts a command's patience gets one line", async (inTemp) => {
  const game = await newGame(inTemp("game.db"));
  using store = openGame(game, { patienceMs: 1 });
  using _other = otherProgram(game, "BEGIN EXCLUSIVE");
  assertThrows(() => openGame(game, { patienceMs: 1 }), StoreError, HELD);
  assertThrows(() => store.read(), StoreError, HELD);
  assertThrows(() => store.move(KILL), StoreError, HELD);
  assertMatch(await backUpGame(store, inTemp("copy.db")).then(String, String), RegExp(HELD));
  assertEquals(filesIn(inTemp()), ["game.db"]);
});

for (const lock of ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT count(*) FROM events"]) {
  systemTest(`a store that does not block reads and waits through ${lock}`, async (inTemp) => {
    const game = await newGame(inTemp("game.db"));
    using store = openGame(game, { blocks: false });
    using hasty = openGame(game, { blocks: false, patienceMs: 20 });
    using other = otherProgram(game, lock);
    const before = Deno.inspect(store.read(), { depth: 9 });
    assertThrows(() => store.move(KILL), StoreError, HELD);
    const waiting = store.whenFree(() => store.move(KILL).revision);
    assertMatch(await hasty.whenFree(() => hasty.move(KILL)).then(String, String), RegExp(HELD));
    assertEquals(Deno.inspect(store.read(), { depth: 9 }), before);
    other.exec("ROLLBACK");
    assertEquals([await waiting, hasty.read().revision], [4, 4]);
  });
}

systemTest("whenFree does not retry a refusal, and ends when the store closes", async (inTemp) => {
  const game = await newGame(inTemp("game.db"));
  const store = openGame(game, { blocks: false });
  let tries = 0;
  await store.whenFree(() => {
    tries++;
    store.move({ type: "kill", name: "Nobody" });
  }).catch(() => {});
  assertEquals(tries, 1);
  using _other = otherProgram(game, "BEGIN EXCLUSIVE");
  const waiting = store.whenFree(() => store.move(KILL)).catch((error) => error);
  store[Symbol.dispose]();
  assert(await waiting instanceof StoreError);
});

const REPLACEMENTS: Record<string, (other: string, game: string) => void> = {
  "deleted": (_other, game) => Deno.removeSync(game),
  "moved": (other, game) => Deno.renameSync(game, other),
  "renamed over": Deno.renameSync,
  "copied over by a game with as many moves": Deno.copyFileSync,
};

for (const [kind, replace] of Object.entries(REPLACEMENTS)) {
  systemTest(`a game that is ${kind} is no longer shown`, async (inTemp) => {
    const [other, game] = [await newGame(inTemp("other.db")), await newGame(inTemp("game.db"))];
    using store = openGame(game, { blocks: false });
    replace(other, game);
    assertThrows(() => store.read(), StoreError, "replaced while in use");
    assertThrows(() => store.move(KILL), StoreError, "replaced while in use");
  });
}

Deno.test("a full disk refuses a move, and the game goes on once there is room", () => {
  const database = new DatabaseSync(":memory:");
  using store = GameStore.begin(database, { label: "test.db" });
  const signUp = { type: "signUp", entrants: numbered(200).map((name) => entrant(name)) } as const;
  database.exec("PRAGMA max_page_count = 1");
  assertThrows(() => store.move(signUp), StoreError, "the disk is full");
  database.exec("PRAGMA max_page_count = 100");
  assertEquals(store.move(signUp).revision, 2);
});

systemTest("a write that fails at the commit gets one line, and leaves nothing", async (inTemp) => {
  const game = await newGame(inTemp("game.db"), 2000);
  Deno.writeTextFileSync(inTemp("names.txt"), numbered(2000).join("\n"));
  const before = Deno.readFileSync(game);
  for (const line of ["reshuffle", "backup copy.db", "new names.txt"]) {
    const file = line.startsWith("new") ? "new.db" : "game.db";
    const args = [...line.split(" "), "--game", file];
    const { code, stderr } = await umpireOnSmallDisk(args, inTemp());
    assertMatch(stderr, /^error: .*the disk (failed|is full); nothing was saved\n$/);
    assertEquals(code, 1);
    openGame(game)[Symbol.dispose]();
    assertEquals([Deno.readFileSync(game), filesIn(inTemp())], [before, ["game.db", "names.txt"]]);
  }
});

systemTest("a large game is backed up while moves never stop", async (inTemp) => {
  const game = await newGame(inTemp("game.db"), 10_000);
  const permissions = ["--allow-read", "--allow-write"];
  await using writer = spawnDeno(["run", ...permissions, "tests/support/busy_umpire.ts", game]);
  const reports = writer.stdout.getReader();
  await reports.read();
  assertEquals((await run(main, ["backup", inTemp("copy.db"), "--game", game])).stderr, "");
  await Promise.all([reports.cancel(), writer.stdin.close(), writer.stderr.cancel()]);
  using copy = openGame(inTemp("copy.db"));
  assert(copy.read().revision > 3);
});
