import { assertEquals } from "@std/assert";
import * as INTERNAL_MOVES from "../../../../lib/assassin/game/moves/internal.ts";
import * as MOVES from "../../../../lib/assassin/game/moves/table.ts";
import { walk } from "../../../support/walk.ts";

/** For a longer search: `deno test tests/lib/assassin/game/walk_test.ts -- 2000`. */
const GAMES = Number(Deno.args[0] ?? 40);

for (const hasTeams of [false, true]) {
  Deno.test(`every move ${hasTeams ? "with" : "without"} teams leaves a sound game, undoes and replays`, () => {
    const accepted = Array.from({ length: GAMES }, (_, seed) => walk(seed, hasTeams, 150)).flat();
    const neverMade = Object.keys({ ...MOVES, ...INTERNAL_MOVES })
      .filter((type) => !accepted.includes(type) && (hasTeams || type !== "team"));
    assertEquals(neverMade, [], "each move needs a row in tests/support/walk_commands.ts");
    if (Deno.args.length > 0) console.log(`${accepted.length} moves were accepted`);
  });
}
