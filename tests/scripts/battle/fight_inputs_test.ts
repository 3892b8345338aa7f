import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { readParty } from "../../../mod.ts";
import { main as balance } from "../../../scripts/balance.ts";
import { main as battle } from "../../../scripts/battle.ts";
import { main as odds } from "../../../scripts/odds.ts";
import { hero, orc } from "../../support/battle.ts";
import { ROOT, systemTest } from "../../support/system.ts";
import { run } from "../../support/terminal.ts";

const fixture = (name: string) => join(ROOT, "tests/fixtures/inputs", name);

systemTest("a party pasted from stat blocks is read", () => {
  assertEquals(readParty(Deno.readFileSync(fixture("party_pasted_cells.csv"))), {
    value: [
      hero({ name: "Scout", hitPoints: 18, armorClass: 16, toHit: 3, damage: "1d8+1" }),
      orc({ name: "Kobold", hitPoints: 5, armorClass: 12, toHit: 4, damage: "1d6-1" }),
    ],
    warnings: [],
  });
});

systemTest("the last healer wakes the fighter, who wins", async () => {
  const { stdout } = await run(battle, [fixture("party_last_healer.json"), "--json"]);
  const { winner, rounds } = JSON.parse(stdout);
  assertEquals([winner, rounds], ["players", 2]);
});

systemTest("balance starts from the fight that odds sees, whatever it adjusts", async () => {
  // The orc fells a guard and takes 10, then the mage and takes 1, then the last guard.
  const file = fixture("party_row_order.csv");
  assertMatch((await run(odds, [file, "--trials", "100"])).stdout, /Players win +0\.00%/);
  for (const adjust of ["hp", "count", "damage"]) {
    const wish = ["--win", "0.5", "--adjust", adjust];
    const { stdout } = await run(balance, [file, ...wish, "--workers", "1"]);
    assertStringIncludes(stdout, "As given, the players win 0.0%");
  }
});
