import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { readBackup, writeBackup } from "../../../../scripts/battle/workbench/jobs/backup.ts";
import { packFight, unpackFight } from "../../../../scripts/battle/workbench/jobs/link.ts";
import { canvasOf, painted, textOf } from "../../../../scripts/battle/workbench/state/canvas.ts";
import {
  against,
  EMPTY,
  type Prepared,
  readFight,
} from "../../../../scripts/battle/workbench/state/fight.ts";
import {
  facing,
  keptInStep,
  placeOf,
  rearranged,
  restsDue,
  withSteps,
} from "../../../../scripts/battle/workbench/state/night.ts";
import { partsOf } from "../../../../scripts/battle/workbench/state/parts.ts";
import { entryOf, type Row, withPart } from "../../../../scripts/battle/workbench/state/row.ts";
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

Deno.test("a painted map stays with its own fight of the night, and goes into a link", async () => {
  const map = textOf(painted(canvasOf("P..\n..M")!, [1, 0], "#"));
  assertEquals(map, "P#.\n..M");
  const night = keptInStep({ ...facing(NIGHT, NIGHT.plan[3] as Prepared, 3), map });
  const { plan } = await unpackFight(await packFight(night));
  assertEquals([0, 3, 4].map((at) => (plan[at] as Prepared).map), [undefined, map, undefined]);
});

Deno.test("in version 4, the bench's ambush held for every fight of its day", () => {
  const { plan } = readFight({
    ...EMPTY,
    ambush: "monsters",
    plan: [(NIGHT.plan[0] as Prepared).rows],
  }, 4);
  assertEquals((plan[0] as Prepared).ambush, "monsters");
});

Deno.test("a monster's attack is edited in a form, and a fault is told without its path", () => {
  const ogre = against(EMPTY, monsters("ogre")).monster[0]!;
  const valueIn = (row: Row) =>
    partsOf(entryOf(row)).find(({ label }) => label === "Greatclub: damage")!;
  const { path, value } = valueIn(ogre);
  const edited = withPart(ogre, path, "3d8+4 fire");
  assertEquals([value, valueIn(edited).value], ["2d8+4 bludgeoning", "3d8+4 fire"]);
  assertEquals(withPart(edited, path, ""), ogre);
  assertEquals(
    String(assertThrows(() => withPart(ogre, path, "banana"), Error)).includes("steps"),
    false,
  );
});

Deno.test("a file of everything opens but for its damaged parts, and any other file is refused", async () => {
  const saves = [{ name: "Friday", kind: "fight", fight: NIGHT }, { name: "Torn" }];
  const text = writeBackup(
    { fight: NIGHT, saves, table: { version: 1 }, earlier: [], habits: {} } as never,
  );
  const read = await readBackup(new File([`\uFEFF${text}`], "all.json"));
  assertEquals([read.fight, read.saves, read.table, read.skipped], [NIGHT, [saves[0]], null, 2]);
  const refusal = await readBackup(new File(["{}"], "party.json")).then(() => "", String);
  assertStringIncludes(refusal, "not made by Download everything");
});
