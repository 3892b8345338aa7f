import { assertEquals, assertThrows } from "@std/assert";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { NEWEST_FORMAT, OTHER_EVENTS } from "../../../../lib/assassin/game/moves/play.ts";
import * as INTERNAL_MOVES from "../../../../lib/assassin/game/moves/internal.ts";
import * as MOVES from "../../../../lib/assassin/game/moves/table.ts";
import { historyView } from "../../../../lib/assassin/game/views/public.ts";
import { openGame } from "../../../../scripts/assassin/store/files.ts";
import { StoreError } from "../../../../scripts/assassin/store/faults.ts";
import { GameStore } from "../../../../scripts/assassin/store/store.ts";
import { main } from "../../../../scripts/umpire.ts";
import released from "../../../fixtures/format_1.json" with { type: "json" };
import second from "../../../fixtures/format_2.json" with { type: "json" };
import third from "../../../fixtures/format_3.json" with { type: "json" };
import { entrant } from "../../../support/game.ts";
import { ROOT, runDeno, systemTest } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

function eventsMissing(store: GameStore, format: number) {
  const own = Object.entries({ ...MOVES, ...INTERNAL_MOVES }).map(([type, { event }]) =>
    [type, event] as const
  );
  return [...own, ...Object.entries(OTHER_EVENTS)]
    .filter(([type, rule]) => rule?.format === format && !store.read().counts[type]).map(([type]) =>
      type
    );
}

systemTest(
  "a format 3 game, which has every event of its format, opens whole and plays on",
  async (inTemp) => {
    const file = inTemp("game.db");
    Deno.writeFileSync(file, Deno.readFileSync(join(ROOT, "tests/fixtures/format_3.db")));
    for (const [command, expected] of Object.entries(third)) {
      assertEquals(
        JSON.parse((await run(main, [command, "--json", "--game", file])).stdout),
        expected,
      );
    }
    using store = openGame(file);
    assertEquals(eventsMissing(store, 3), []);
    assertEquals(store.move({ type: "undo" }).declaredWinners, null);
  },
);

Deno.test("a game's format rises with its first newer event, and never falls", () => {
  const database = new DatabaseSync(":memory:");
  const format = () => database.prepare("PRAGMA user_version").get()!.user_version;
  using store = GameStore.begin(database, { label: "test.db" });
  store.move({ type: "signUp", entrants: [..."ABCD"].map((name) => entrant(name)) });
  store.move({ type: "start", shuffles: false, words: null });
  assertEquals(format(), 1);

  // A deferred constraint fails the commit itself, after the format has been set.
  database.exec(`
    CREATE TABLE trap (seq REFERENCES events DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER spring AFTER INSERT ON events BEGIN INSERT INTO trap VALUES (-1); END;
  `);
  const edit = { type: "edit", name: "B", changes: { name: "Bea" } } as const;
  assertThrows(() => store.move(edit), StoreError);
  assertEquals([format(), store.read().revision], [1, 3]);
  database.exec("DROP TRIGGER spring");

  store.move({ type: "kill", name: "C" });
  store.record([["opened", "token", true]]);
  assertEquals(format(), 1);
  store.move(edit);
  assertEquals(format(), 2);
  store.move({ type: "undo" });
  store.move({ type: "undo" });
  assertEquals(format(), 3);

  database.exec(`PRAGMA user_version = ${NEWEST_FORMAT + 1}`);
  assertThrows(() => store.read(), StoreError, `format ${NEWEST_FORMAT + 1}, newer`);
  assertThrows(
    () => store.move({ type: "kill", name: "C" }),
    StoreError,
    `format ${NEWEST_FORMAT + 1}, newer`,
  );
});

systemTest(
  "a released game that is killed as it becomes format 2 is one or the other",
  async (inTemp) => {
    const deaths = [
      ["before", "PRAGMA user_version =", 1],
      ["before", "COMMIT", 1],
      ["after", "COMMIT", 2],
    ] as const;
    await Promise.all(deaths.map(async ([when, statement, format], at) => {
      const file = inTemp(`${at}.db`);
      Deno.writeFileSync(file, Deno.readFileSync(join(ROOT, "tests/fixtures/format_1.db")));
      using running = openGame(file);
      const { code } = await runDeno([
        "run",
        "-A",
        "tests/support/doomed_move.ts",
        file,
        JSON.stringify({ type: "rekey", page: "invite" }),
        when,
        statement,
      ]);
      assertEquals(code, 137);

      const texts = historyView(running.read()).map(({ text }) => text);
      const added = format === 2 ? ["The invite link was replaced"] : [];
      assertEquals(texts, [...released.history.map(({ text }) => text), ...added]);
      assertEquals(new DataView(Deno.readFileSync(file).buffer).getUint32(60), format);
      assertEquals(running.move({ type: "undo" }).history.at(-1)!.type, "undo");
    }));
  },
);

systemTest(
  "a format 2 game, which has every event of its format, opens whole and plays on",
  async (inTemp) => {
    const file = inTemp("game.db");
    Deno.writeFileSync(file, Deno.readFileSync(join(ROOT, "tests/fixtures/format_2.db")));
    for (const [command, expected] of Object.entries(second)) {
      const { stdout } = await run(main, [command, "--json", "--game", file]);
      // The fixture has the keys of its own release.
      const later = command === "claims" ? ["word"] : ["paid", "pot"];
      assertEquals(JSON.parse(stdout, (key, it) => later.includes(key) ? undefined : it), expected);
    }
    using store = openGame(file);
    assertEquals(eventsMissing(store, 2), []);
    assertEquals(
      store.move({ type: "uphold", name: second.claims[0]!.victim }).alive,
      second.status.alive.length - 1,
    );
  },
);

systemTest(
  "a released game with a ghost in a team opens without it, and plays on",
  async (inTemp) => {
    const file = inTemp("game.db");
    Deno.writeFileSync(file, Deno.readFileSync(join(ROOT, "tests/fixtures/ghost.db")));
    const umpire = async (...args: string[]) =>
      JSON.parse((await run(main, [...args, "--json", "--game", file])).stdout);
    assertEquals((await umpire("status")).alive, ["Ann", "Cy", "Di", "Zed"]);
    assertEquals((await umpire("eliminate", "Ann", "Cy", "Di")).winners, ["Zed"]);
  },
);
