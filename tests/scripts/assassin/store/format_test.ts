import { assertEquals, assertThrows } from "@std/assert";
import { DatabaseSync } from "node:sqlite";
import { GameStore, StoreError } from "../../../../scripts/assassin/store/store.ts";
import { entrant } from "../../../support/game.ts";

Deno.test("a game's format rises with its first newer event, and never falls", () => {
  const database = new DatabaseSync(":memory:");
  const format = () => database.prepare("PRAGMA user_version").get()!.user_version;
  using store = GameStore.begin(database, {
    label: "test.db",
    formatOf: ({ type }) => type === "kill" ? 2 : 1,
  });
  store.move({ type: "signUp", entrants: [..."ABCD"].map((name) => entrant(name)) });
  store.move({ type: "start", shuffles: false, words: null });
  assertEquals(format(), 1);

  // A deferred constraint fails the commit itself, after the format has been set.
  database.exec(`
    CREATE TABLE trap (seq REFERENCES events DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER spring AFTER INSERT ON events BEGIN INSERT INTO trap VALUES (-1); END;
  `);
  assertThrows(() => store.move({ type: "kill", name: "B" }), StoreError);
  assertEquals([format(), store.read().revision], [1, 3]);
  database.exec("DROP TRIGGER spring");

  store.move({ type: "kill", name: "B" });
  assertEquals(format(), 2);
  store.move({ type: "undo" });
  assertEquals(format(), 2);
});
