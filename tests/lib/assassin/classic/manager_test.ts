import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  AssassinManager,
  IllegalArgumentException,
  IllegalStateException,
} from "../../../../mod.ts";
import { forAll } from "../../../support/property.ts";

function manage(names: readonly string[]) {
  const lines: string[] = [];
  const game = new AssassinManager(names, (line) => lines.push(line));
  const printed = (print: "printKillRing" | "printGraveyard") => (game[print](), lines.splice(0));
  return { game, ring: () => printed("printKillRing"), graves: () => printed("printGraveyard") };
}

Deno.test("an empty list, a blank name and a repeated name are illegal", () => {
  for (const names of [[], ["A", " \u200b"], ["Ann", "B", " ANN "], null, ["A", null]]) {
    assertThrows(() => new AssassinManager(names as string[]), IllegalArgumentException);
  }
});

Deno.test("a lone player has won, and stalks themself", () => {
  const { game, ring, graves } = manage(["Solo"]);
  assertEquals([game.gameOver(), game.winner()], [true, "Solo"]);
  assertEquals([ring(), graves()], [["    Solo is stalking Solo"], []]);
});

Deno.test("the game neither changes its list nor follows changes to it", () => {
  const names = ["A", "B"];
  const { game } = manage(names);
  game.kill("A");
  assertEquals(names, ["A", "B"]);
  names[1] = "C";
  assertEquals(game.winner(), "B");
});

Deno.test("a kill checks for the end of the game before it checks the name", () => {
  const { game } = manage(["A", "B", "C"]);
  assertThrows(() => game.kill("Zorro"), IllegalArgumentException, '"Zorro"');
  game.kill("A");
  assertThrows(() => game.kill("A"), IllegalArgumentException);
  game.kill("B");
  assertThrows(() => game.kill("Zorro"), IllegalStateException);
});

Deno.test("names match in any case, form or spacing, but accents count", () => {
  const { game, graves } = manage(["Straße", "José Ruiz", "Οδυσσεύς", "O'Hara", "__proto__"]);
  for (
    const name of ["STRASSE", "STRAẞE", " jose\u0301\u00a0 RUIZ", "ΟΔΥΣΣΕΎΣ", "o’hara", "__proto__"]
  ) {
    assert(game.killRingContains(name), name);
  }
  for (const name of ["Jose Ruiz", "constructor", ""]) assert(!game.killRingContains(name), name);
  game.kill("strasse");
  assertEquals(graves(), ["    Straße was killed by __proto__"]);
});

Deno.test("the ring behaves as a naive list does", () => {
  return forAll(fc.array(fc.nat(), { maxLength: 12 }), (picks) => {
    const alive = Array.from({ length: picks.length + 1 }, (_, at) => `P${at}`);
    const buried: string[] = [];
    const { game, ring, graves } = manage(alive);
    for (const pick of picks) {
      assertEquals([game.gameOver(), game.winner()], [false, null]);
      const at = pick % alive.length;
      const victim = alive[at]!;
      assertEquals([game.killRingContains(victim), game.graveyardContains(victim)], [true, false]);
      buried.unshift(`    ${victim} was killed by ${alive.at(at - 1)}`);
      alive.splice(at, 1);
      game.kill(victim);
      assertEquals([game.killRingContains(victim), game.graveyardContains(victim)], [false, true]);
      assertEquals(graves(), buried);
      assertEquals(
        ring(),
        alive.map((name, i) => `    ${name} is stalking ${alive[i + 1] ?? alive[0]}`),
      );
    }
    assertEquals(game.winner(), alive[0]);
  });
});
