import { assertEquals, assertThrows } from "@std/assert";
import { FULL_KEYS } from "../../../../lib/battle/sheet/sheet.ts";
import { exactOdds, InputError, Player, simulate } from "../../../../mod.ts";
import { hero, orc } from "../../../support/battle.ts";
import { hurt, strike } from "../../../support/powers.ts";

Deno.test("a free note under a key of the full rules is ignored", () => {
  const options = { seed: 1, trials: 20 };
  const plain = simulate([hero(), orc()], options);
  for (const key of FULL_KEYS) {
    for (const note of ["Longsword", null, [3], { owner: "Sam" }]) {
      const noted = hero({ [key]: note });
      assertEquals(new Player(noted).sheet, new Player(hero()).sheet);
      assertEquals(simulate([noted, orc()], options).characters, plain.characters);
    }
  }
  const small = { hitPoints: 3 };
  assertEquals(
    exactOdds([hero({ ...small, ...{ weapon: "Longsword" } as object }), orc(small)]).players,
    exactOdds([hero(small), orc(small)]).players,
  );
});

Deno.test("a slip in a power that is written out is no note", () => {
  const powers = [strike("Claw", 4, hurt("2d"))];
  assertThrows(() => new Player(hero({ powers })), InputError, "is not dice");
});
