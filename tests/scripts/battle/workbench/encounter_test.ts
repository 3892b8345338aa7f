/** The bench keeps a whole encounter. */
import { assertEquals } from "@std/assert";
import { describeEncounter, describeStep } from "../../../../lib/battle/sheet/plan.ts";
import { parseHeroes, parsePlan, type PartyEntry } from "../../../../mod.ts";
import { packFight, unpackFight } from "../../../../scripts/battle/workbench/jobs/link.ts";
import {
  EMPTY,
  optionsOf,
  partyOf,
  withEntries,
} from "../../../../scripts/battle/workbench/state/fight.ts";
import { planOf, withSteps } from "../../../../scripts/battle/workbench/state/night.ts";
import { entryOf, sheetRow, withFigure } from "../../../../scripts/battle/workbench/state/row.ts";

const ORC: PartyEntry = { name: "Orc", side: "monster", hitPoints: 15 };

Deno.test("a link holds waves, allies, the fight's options and those of a day's fights", async () => {
  const late = { ...ORC, arrives: 3 };
  const entries = [...parseHeroes("bard 2, orc, orc", [ORC]), ORC, late, late];
  const setting = { ambush: "monsters", lair: true, morale: true } as const;
  const step = "Orc, Orc in round 2 --surprise Bard --morale";
  const built = withSteps(withEntries({ ...EMPTY, ...setting }, entries), parsePlan(step, [ORC]));

  const fight = await unpackFight(await packFight(built));
  assertEquals(describeEncounter(partyOf(fight)), "Bard, 2 Orcs, Orc, 2 Orcs in round 3");
  assertEquals(partyOf(fight)[1]!.isAlly, true);
  assertEquals(optionsOf(fight), { rules: "full", style: "typical", ...setting });
  assertEquals(planOf(fight).map(describeStep), [step]);
});

Deno.test("a row's wave can be typed over, and taken away", () => {
  const row = sheetRow({ ...ORC, arrives: 3 });
  const typed = ["5", "1", ""].map((text) => entryOf(withFigure(row, "arrives", text)).arrives);
  assertEquals(typed, [5, undefined, undefined]);
});
