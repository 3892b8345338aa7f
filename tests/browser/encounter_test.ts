import { assertMatch } from "@std/assert";
import { field, inspectStrictly, openTab, settled, shows, startWorkbench } from "./workbench.ts";

Deno.test("the workbench builds, keeps and runs a fight with an ally and a wave", async () => {
  await using workbench = await startWorkbench();
  const page = await workbench.open();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.getByText("Add an ally").click();
  await page.getByLabel("Find a monster").first().fill("guard");
  await page.getByRole("button", { name: /^Add Guard CR/ }).click();
  await page.getByLabel(/^More.*: Orc$/).click();
  await field(page, "Arrives in round of Orc").fill("2");
  await page.getByText("More settings").click();
  await field(page, "Morale").selectOption("may run");
  await field(page, "Battles").fill("200");
  await settled(page);
  await inspectStrictly(page, "workbench_encounter");

  await page.reload();
  await openTab(page, "See");
  for (const text of ["Guard (ally)", "Orc 1 (round 2)", "Flees"]) await shows(page, text);
  await inspectStrictly(page, "workbench_encounter_odds");

  await openTab(page, "Table");
  await press("Begin");
  await press("Roll the rest");
  await shows(page, "cast Mage Armor");
  await press("Yes");
  await shows(page, "Round 1");
  await page.locator(".seat .who", { hasText: "Troll" }).click();
  await press("Runs away");
  await shows(page, "Troll gets away.");
  const seats = (await page.locator(".seat .who").allTextContents()).join("\n");
  for (const seat of [/Troll.*fled/, /Orc 1.*arrives in round 2/, /Guard.*ally/]) {
    assertMatch(seats, seat);
  }
  await inspectStrictly(page, "table_encounter");
});
