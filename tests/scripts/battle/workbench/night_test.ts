import { assertEquals } from "@std/assert";
import { EMPTY } from "../../../../scripts/battle/workbench/state/fight.ts";
import {
  placeOf,
  rearranged,
  restsDue,
  withSteps,
} from "../../../../scripts/battle/workbench/state/night.ts";
import { monsters } from "../../../lib/battle/table/support.ts";

const NIGHT = withSteps(EMPTY, [
  monsters("2 orcs"),
  "short rest",
  "long rest",
  monsters("ogre"),
  monsters("troll"),
]);

Deno.test("a fight at the table is found again in a night that was rearranged", () => {
  assertEquals(placeOf(rearranged(NIGHT, [3, 4]).plan, monsters("ogre"), 3), 0);
  // One that was edited stays where it was.
  assertEquals(placeOf(NIGHT.plan, monsters("2 ogres"), 3), 3);
  assertEquals(placeOf([], monsters("ogre"), 3), undefined);
});

Deno.test("a short rest does not stand for a long one", () => {
  assertEquals(restsDue(NIGHT.plan, 3, []), ["short rest", "long rest"]);
  assertEquals(restsDue(NIGHT.plan, 3, ["short rest", "short rest"]), ["long rest"]);
  assertEquals(restsDue(NIGHT.plan, 3, ["long rest"]), []);
});
