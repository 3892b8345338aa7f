/** Players' sheets in the workbench. */
import { assert, assertEquals } from "@std/assert";
import { actor, SECRET } from "../support/character_sheets.ts";
import { field, openTab, settled, shows, startWorkbench } from "./workbench.ts";

Deno.test("dropped sheets join the fight, and outlast a reload and a link", async () => {
  await using bench = await startWorkbench();
  const page = await bench.open();
  await page.getByText("More settings").click();
  await field(page, "Battles").fill("100");
  const files = {
    "ana.json": JSON.stringify(actor("Ana <b>Bold</b>")),
    "bo.json": JSON.stringify(actor("Bo")),
    "cut.json": JSON.stringify(actor("Cy")).slice(0, -40),
  };
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, Object.entries(files));
  await shows(page, "Understood 2 characters in 3 files.");
  await shows(page, /Not read: cut\.json.*cut off/);
  assertEquals(await page.locator("b", { hasText: "Bold" }).count(), 0);
  await page.getByRole("button", { name: "Add all 2" }).click();
  await field(page, "HP of Bo").waitFor();
  await settled(page);

  await page.reload();
  assertEquals(await field(page, "HP of Bo").inputValue(), "47");
  const stored = await page.evaluate(() => JSON.stringify({ ...localStorage }));
  assert(stored.includes("Longsword") && !stored.includes(SECRET));

  await openTab(page, "Keep");
  const link = page.getByLabel("Link to this fight");
  await page.waitForFunction(
    (box) => (box as HTMLInputElement).value.includes("#"),
    await link.elementHandle(),
  );
  const other = await bench.blank();
  await other.goto(await link.inputValue());
  assertEquals(await field(other, "HP of Bo").inputValue(), "47");
});
