import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { NEWEST_FORMAT } from "../../../../lib/assassin/game/moves/play.ts";
import { InputError } from "../../../../mod.ts";
import { openGame } from "../../../../scripts/assassin/store/files.ts";
import { main } from "../../../../scripts/umpire.ts";
import expected from "../../../fixtures/format_1.json" with { type: "json" };
import { numbered } from "../../../support/game.ts";
import { ROOT, runDeno, spawnDeno, systemTest, task } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

const umpire = (game: string, ...args: string[]) => run(main, [...args, "--game", game]);
const filesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

async function newGame(inTemp: (file: string) => string, players = 12) {
  Deno.writeTextFileSync(inTemp("names.txt"), numbered(players).join("\n"));
  assertEquals(
    (await umpire(inTemp("game.db"), "new", inTemp("names.txt"), "--no-shuffle")).code,
    0,
  );
  return inTemp("game.db");
}

function revisionOf(game: string) {
  using store = openGame(game);
  return store.read().revision;
}

function alter(game: string, sql: string) {
  const database = new DatabaseSync(game);
  database.exec(sql);
  database.close();
}

systemTest("a format 1 game opens whole, and can be played on", async (inTemp) => {
  const game = inTemp("old.db");
  Deno.writeFileSync(game, Deno.readFileSync(join(ROOT, "tests/fixtures/format_1.db")));
  for (const command of ["status", "ring", "links", "history"] as const) {
    const { stdout } = await umpire(game, command, "--json");
    // The fixture has the keys of its own release.
    const later = [
      "struck",
      "round",
      "isPaused",
      "isPurge",
      "safe",
      "bounties",
      "announcements",
      "paid",
      "pot",
    ];
    const released = JSON.parse(stdout, (key, value) => later.includes(key) ? undefined : value);
    assertEquals(released, expected[command]);
  }
  {
    using store = openGame(game);
    const { access, members } = store.read();
    assertEquals(access, expected.access);
    assertEquals(
      members.map(({ name, group, code, word }) => ({ name, group, code, word })),
      expected.members,
    );
  }
  assertEquals((await umpire(game, "undo")).code, 0);
});

systemTest("games and backups are private, and never overwrite a file", async (inTemp) => {
  const game = await newGame(inTemp);
  assertEquals((await umpire(game, "backup", inTemp("copy.db"))).code, 0);
  await umpire(game, "kill", "P1");
  for (
    const args of [["new", inTemp("names.txt")], ["backup", inTemp("copy.db")], ["backup", game]]
  ) {
    assertStringIncludes((await umpire(game, ...args)).stderr, "already exists");
  }
  assertEquals([revisionOf(inTemp("copy.db")), revisionOf(game)], [3, 4]);
  for (const file of [game, inTemp("copy.db")]) {
    assertEquals(Deno.statSync(file).mode! & 0o777, 0o600);
  }
  assertEquals(filesIn(inTemp()), ["copy.db", "game.db", "names.txt"]);
});

systemTest("a game that does not exist, or fails to start, leaves no file", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("one.txt"), "Solo");
  for (const args of [["status"], ["kill", "A"], ["new", inTemp("one.txt")], ["new", "none.txt"]]) {
    assertEquals((await umpire(inTemp("game.db"), ...args)).code, 1);
  }
  assertMatch(
    (await umpire(inTemp("no/game.db"), "new", "names.txt")).stderr,
    /^error: cannot create/,
  );
  assertEquals(filesIn(inTemp()), ["one.txt"]);
});

const SPOILERS: [string, string, (game: string) => void][] = [
  ["text", "not a saved game", (game) => Deno.writeTextFileSync(game, "Ann\nBo\n")],
  ["empty", "not a saved game", (game) => Deno.truncateSync(game)],
  ["another program's", "not a saved game", (game) => alter(game, "PRAGMA application_id = 0")],
  [
    "newer",
    `format ${NEWEST_FORMAT + 1}, newer`,
    (game) => alter(game, `PRAGMA user_version = ${NEWEST_FORMAT + 1}`),
  ],
  ["read-only", "read-only", (game) => Deno.chmodSync(game, 0o400)],
  ["cut short", "damaged", (game) => Deno.truncateSync(game, 5000)],
  [
    "missing a row",
    "damaged",
    (game) => alter(game, "DROP TRIGGER no_delete; DELETE FROM events WHERE seq = 2"),
  ],
  ["one letter off", "damaged", (game) => {
    const bytes = Deno.readFileSync(game);
    bytes[new TextDecoder("latin1").decode(bytes).lastIndexOf('"P7"') + 1]!++;
    Deno.writeFileSync(game, bytes);
  }],
];

for (const [kind, reason, spoil] of SPOILERS) {
  systemTest(`a file that is ${kind} gets one line and is left untouched`, async (inTemp) => {
    const game = await newGame(inTemp);
    spoil(game);
    const before = Deno.readFileSync(game);
    const { code, stderr } = await umpire(game, "kill", "P1");
    assertEquals(code, 1);
    assertMatch(stderr, new RegExp(`^error: .*game.db: .*${reason}.*\n$`));
    assertEquals([Deno.readFileSync(game), filesIn(inTemp())], [before, ["game.db", "names.txt"]]);
  });
}

systemTest(
  "of rival reports of one kill, one counts and the others are told why",
  async (inTemp) => {
    const game = await newGame(inTemp);
    const kill = (name: string) =>
      runDeno(task("umpire", "kill", name, "--game", "game.db"), { cwd: inTemp() });
    const results = await Promise.all(["P1", "P1", "P1", "P1", "P5", "P7", "P9"].map(kill));
    assertEquals(
      results.map(({ stderr }) => stderr).filter(Boolean),
      Array(3).fill("error: P1 is already dead, killed by P0\n"),
    );
    assertEquals(revisionOf(game), 3 + 4);
  },
);

systemTest(
  "a writer killed at any moment loses no reported move, nor spoils a backup",
  async (inTemp) => {
    const game = await newGame(inTemp, 2000);
    for (let crash = 0; crash < 8; crash++) {
      const child = spawnDeno([
        "run",
        "--allow-read",
        "--allow-write",
        "tests/support/busy_umpire.ts",
        game,
      ]);
      let reported = "";
      for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
        if (reported === "") {
          if (crash === 0) {
            assertEquals(
              (await umpire(game, "backup", inTemp("copy.db"))).stderr,
              "",
            );
          }
          setTimeout(() => child.kill("SIGKILL"), 3 * crash);
        }
        reported += text;
      }
      await Promise.all([child.status, child.stdin.close(), child.stderr.cancel()]);
      const unreported = revisionOf(game) - Number(reported.trim().split("\n").at(-1));
      assert(unreported === 0 || unreported === 1, `${unreported} moves were not reported`);
    }
    assert(revisionOf(inTemp("copy.db")) > 3);
  },
);

systemTest("a backup restored under a running server is not written to", async (inTemp) => {
  const game = await newGame(inTemp);
  for (const restore of [Deno.copyFileSync, Deno.renameSync]) {
    await umpire(game, "backup", inTemp("copy.db"));
    using store = openGame(game);
    store.move({ type: "kill", name: "P1" });
    restore(inTemp("copy.db"), game);
    assertThrows(
      () => store.move({ type: "kill", name: "P5" }),
      InputError,
      "replaced while in use",
    );
    assertEquals(revisionOf(game), 3);
  }
});
