import { assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { rearrange } from "../../../../lib/assassin/game/state/groups.ts";
import { Random } from "../../../../mod.ts";
import { entrant, numbered, startedGame } from "../../../support/game.ts";
import { forAll } from "../../../support/property.ts";

type Player = { group: string | null };

function* orders<T>(rest: T[], order: T[]): Generator<T[]> {
  if (rest.length === 0) yield order;
  for (const next of rest) yield* orders(rest.filter((it) => it !== next), [...order, next]);
}

/** Group-mates in a row count first, and then targets that stay. */
function flaws(ring: Player[], order: Player[]) {
  const next = (of: Player[], player: Player) => of[(of.indexOf(player) + 1) % of.length]!;
  return 100 * order.filter((it) => it.group && it.group === next(order, it).group).length +
    order.filter((it) => next(order, it) === next(ring, it)).length;
}

Deno.test("a reshuffle changes as many targets as the best of all orders does", () => {
  const groups = fc.array(fc.constantFrom(null, "Red", "Blue"), { minLength: 2, maxLength: 7 });
  return forAll(fc.tuple(groups, fc.nat()), ([names, seed]) => {
    const ring = names.map((group) => ({ group }));
    const best = Math.min(...orders(ring.slice(1), [ring[0]!]).map((order) => flaws(ring, order)));
    assertEquals(flaws(ring, rearrange(ring, new Random(seed))), best);
  });
});

Deno.test("in a large ring of two groups, every target changes and the groups stay apart", () => {
  const ring = numbered(600).map((_, at) => ({ group: at % 2 ? "Red" : "Blue" }));
  for (let seed = 0; seed < 10; seed++) {
    assertEquals(flaws(ring, rearrange(ring, new Random(seed))), 0);
  }
});

Deno.test("a join or a revival that must put group-mates in a row says so", () => {
  const { make } = startedGame(["A", "B"]);
  const join = (name: string) => make({ type: "join", entrant: entrant(name, "Red") }).warning;
  assertEquals([join("R1"), join("R2")], [null, null]);
  assertStringIncludes(join("R3")!, 'keeps R3 apart from the rest of "Red"');
  make({ type: "kill", name: "R3" });
  assertStringIncludes(make({ type: "revive", name: "R3", isVoid: false }).warning!, "in a row");
});
