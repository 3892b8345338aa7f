/** A whole game night: prepared on a laptop, and run with real dice on a phone and by keyboard. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { hurt, open, press, reload, says, seat, settled, turn } from "./table.ts";
import {
  field,
  inspectStrictly,
  LAPTOP,
  look,
  openTab,
  shows,
  startWorkbench,
} from "./workbench.ts";

const click = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const question = (page: Page) => settled(page).then(() => page.locator("#question").textContent());

async function addMonster(page: Page, name: string, count = 1) {
  await page.getByLabel("How many").fill(String(count));
  await page.getByLabel("Find a monster").fill(name);
  await click(page, new RegExp(`^Add (\\d+ × )?${name} CR`));
}

/** Downloads the fight and its map, and runs the command that the page gives for them. */
async function inTheTerminal(page: Page) {
  const cwd = Deno.makeTempDirSync();
  await openTab(page, "Keep");
  for (const what of ["fight", "map"]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      click(page, `Download the ${what}`),
    ]);
    Deno.copyFileSync(await file.path(), join(cwd, file.suggestedFilename()));
  }
  const words = (await page.locator("code").innerText()).trim().split(/\s+/).slice(3);
  const script = fileURLToPath(new URL("../../scripts/odds.ts", import.meta.url));
  const args = ["run", "--allow-read", script, ...words];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd, stderr: "inherit" })
    .output();
  Deno.removeSync(cwd, { recursive: true });
  return new TextDecoder().decode(stdout);
}

async function begin(page: Page, ...names: string[]) {
  for (const [at, name] of names.entries()) {
    await seat(page, name).locator(".score").fill(String(20 - at));
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await press(page, "Begin");
}

/** `targets` may say who saved. */
async function fill(page: Page, targets: string[], amounts: number[]) {
  for (const target of targets) {
    await page.locator(".action").getByLabel(target, { exact: true }).check();
  }
  for (const [at, it] of amounts.entries()) {
    await page.locator(`[name="amount ${at}"]`).fill(`${it}`);
  }
}

async function cast(
  page: Page,
  caster: string,
  spell: string,
  targets: string[],
  amounts: number[] = [],
) {
  await field(page, `Spell or action of ${caster}`).selectOption(spell);
  await fill(page, targets, amounts);
}

async function slotsOf(page: Page, name: string) {
  await open(page, name);
  await page.getByText("Slots and uses").click();
  const slots = await page.locator(".pools li", { hasText: /level \d slots/ }).locator("b")
    .allTextContents();
  await page.keyboard.press("Escape");
  return slots.join(" ");
}

Deno.test("a game night", async (t) => {
  await using bench = await startWorkbench();
  const laptop = await bench.open(LAPTOP);
  const page = await bench.open({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 1 });
  const step = async (name: string, run: () => Promise<void>) => assert(await t.step(name, run));
  /** The tally on paper. */
  const paper = { Fighter: 50, Cleric: 40, Rogue: 30, Wizard: 28 };
  async function agrees() {
    await settled(page);
    for (const [name, hitPoints] of Object.entries(paper)) {
      assertEquals([name, Number(await seat(page, name).locator(".points b").textContent())], [
        name,
        hitPoints,
      ]);
    }
  }

  await step(
    "three fights and a rest are prepared, on three grounds and with a wave",
    async () => {
      for (const [name, it] of Object.entries(paper)) {
        await field(laptop, `HP of ${name}`).fill(
          `${it}`,
        );
      }
      await openTab(laptop, "Night");
      await click(laptop, "Empty the night");
      await click(laptop, "+ a new fight");
      await addMonster(laptop, "Orc", 2);
      await addMonster(laptop, "Ogre");
      await laptop.getByLabel(/^More.*: Ogre$/).click();
      await field(laptop, "Arrives in round of Ogre").fill("2");
      await field(laptop, "Ground").selectOption("forest");
      await click(laptop, "Add the next fight");
      await addMonster(laptop, "Young Red Dragon");
      await field(laptop, "Ground").selectOption("my own map");
      const map = laptop.getByRole("application");
      await map.click({ position: { x: 200, y: 200 } });
      await map.press("ArrowRight");
      await map.press("Space");
      await look(laptop, "painter");

      await openTab(laptop, "See");
      await laptop.getByText("A typical loss").click();
      const places = () =>
        laptop.locator(".token").evaluateAll((all) => all.map((it) => it.outerHTML).join());
      await laptop.locator(".replay").waitFor();
      const first = await places();
      await laptop.getByRole("slider").press("End");
      assert(await places() !== first);
      await laptop.locator('.token.player:not([data-state="up"])').first().waitFor();
      await laptop.getByRole("slider").fill("12");
      await laptop.getByText(/^Without|No one spell/).first().waitFor({ timeout: 60_000 });
      await look(laptop, "replay");
      const [wins] = await laptop.locator(".outcomes b").allInnerTexts();
      assertStringIncludes(await inTheTerminal(laptop), wins!);

      await openTab(laptop, "Night");
      await laptop.getByLabel("Or type steps").fill("short rest; troll --ground corridor");
      await laptop.keyboard.press("Enter");
      await shows(laptop, "Troll · corridor");
      await laptop.locator(".night-odds[aria-busy=false]").waitFor({ timeout: 60_000 });
      await look(laptop, "night");
    },
  );

  await step("it goes to a phone as one file, and a damaged file changes nothing", async () => {
    await openTab(laptop, "Keep");
    const [file] = await Promise.all([
      laptop.waitForEvent("download"),
      click(laptop, "Download everything"),
    ]);
    const buffer = Buffer.from(Deno.readFileSync(await file.path()));
    await laptop.close();
    const load = (buffer: Buffer) =>
      page.getByLabel("Load everything from a file").setInputFiles({
        name: "all.json",
        mimeType: "text/plain",
        buffer,
      });
    await openTab(page, "Keep");
    await load(buffer.subarray(0, 500));
    await shows(page, /all.json cannot be loaded.*Nothing was changed/);
    await load(buffer);
    await shows(page, "Loaded the file");
    await openTab(page, "Night");
    await look(page, "night_phone");
    await click(page, "Run it at the table");
  });

  await step("the first fight, by keyboard, with a mistake and a wave", async () => {
    await begin(page, "Cleric", "Orc 1", "Fighter", "Wizard", "Rogue", "Orc 2");
    assertEquals(await question(page), "Ogre: initiative -1");
    await page.keyboard.type("3\n");
    assert((await question(page))!.startsWith("Wizard: cast Mage Armor"));
    await page.keyboard.press("Enter");
    await cast(page, "Cleric", "Bless (level 1)", ["Fighter", "Cleric", "Rogue"]);
    await press(page, "Do it");
    await page.keyboard.press("n");
    assertEquals(await turn(page), "Round 1Orc 1's turn");
    await page.locator(".advice[aria-busy=false] li").first().waitFor();
    await look(page, "table_monster");

    await click(page, "Greataxe");
    await fill(page, ["Cleric"], [11]);
    await press(page, "Hit");
    await reload(page);
    assert(
      (await question(page))!.startsWith("Cleric: DC 10 CON save against losing concentration"),
    );
    await page.evaluate("scrollTo(0, 9999)");
    const { y, height } = (await page.locator(".prompt").boundingBox())!;
    assert(y >= 0 && y + height < 370);
    await look(page, "table_prompt");
    await page.locator(".prompt input").fill("14");
    await page.keyboard.press("Enter");
    paper.Cleric -= 11;
    await agrees();

    // The third name, 15 damage: the wrong one.
    await page.keyboard.type("n315\n");
    await settled(page);
    await press(page, "Undo");
    for (const keys of ["215\n", "615\n"]) {
      await page.keyboard.press("Escape");
      await page.keyboard.type(keys);
      await settled(page);
    }
    await page.keyboard.press("Escape");
    for (const next of ["1Wizard", "1Rogue", "2Cleric"]) {
      await page.keyboard.press("n");
      assertEquals(await turn(page), `Round ${next}'s turn`);
    }
    await hurt(page, "Fighter", 19);
    await page.keyboard.type("4h");
    paper.Fighter -= 19 - 4;
    await hurt(page, "Ogre", 59);
    assertEquals(await turn(page), "Round 2The players have won");
    await agrees();
    await page.locator(".night-ahead[aria-busy=false]").waitFor();
    await look(page, "table_won");
  });

  await step("the second, with a breath in one form, a death, and a way back", async () => {
    await press(page, "Seat it");
    await agrees();
    await begin(page, "Young Red Dragon", "Wizard", "Rogue", "Fighter", "Cleric");
    await click(page, "Fire Breath");
    await fill(page, ["Fighter", "Rogue", "Wizard", "Wizard saved"], [34]);
    await look(page, "table_breath");
    await press(page, "Do it");
    await press(page, "Undo");
    await agrees();
    await press(page, "Redo");
    Object.assign(paper, { Fighter: paper.Fighter - 34, Rogue: 0, Wizard: paper.Wizard - 17 });
    await agrees();
    await hurt(page, "Wizard", 99);
    await page.locator(".remedies").waitFor({ timeout: 20_000 });
    await look(page, "table_worse");
    await page.getByRole("button", { name: /^Do it: .*fewer hit points/ }).click();
    await settled(page);
    assert(Number(await seat(page, "Young Red Dragon").locator(".points b").textContent()) < 178);
    for (const _ of ["the remedy", "the death"]) await press(page, "Undo");
    await page.getByText("The map", { exact: true }).click();
    const token = page.getByRole("button", { name: /^Fighter, at square/ });
    const was = await token.getAttribute("aria-label");
    await token.dragTo(page.getByRole("group", { name: "The table's map" }), {
      targetPosition: { x: 90, y: 90 },
    });
    await settled(page);
    assert(await token.getAttribute("aria-label") !== was);
    await inspectStrictly(page, "table_map");

    await page.getByRole("button", { name: "Next turn" }).dblclick();
    assertEquals(await turn(page), "Round 1Wizard's turn");
    await cast(page, "Wizard", "Magic Missile (level 2)", ["Young Red Dragon"], [4]);
    await press(page, "Do it");
    assertEquals(
      await seat(page, "Young Red Dragon").locator(".points b").textContent(),
      `${178 - 4 * 4}`,
    );
    await press(page, "Next turn");
    await press(page, "Next turn");
    assertEquals(await question(page), "Rogue: death save ");
    await page.keyboard.type("41\n");
    await page.locator(".prompt input").fill("1");
    await page.keyboard.press("Enter");
    await hurt(page, "Rogue", 3);
    await shows(page, "Another hero dies");
    await hurt(page, "Young Red Dragon", 200);
    await press(page, "Seat it");
  });

  await step("a rest with typed hit dice, and a troll that would rise", async () => {
    await reload(page);
    await shows(page, "Planned here: a short rest");
    await press(page, "Short rest");
    for (
      const [name, count, healed] of [["Fighter", 4, 30], ["Cleric", 1, 6], [
        "Wizard",
        9,
        12,
      ]] as const
    ) {
      await field(page, `Dice of ${name}`).fill(`${count}`);
      await field(page, `Healed of ${name}`).fill(`${healed}`);
      paper[name] += healed;
    }
    await press(page, "Take the rest");
    await field(page, "Dice of Wizard").fill("2");
    await look(page, "table_rest");
    await press(page, "Take the rest");
    assert((await question(page))!.startsWith("Wizard: recover"));
    await press(page, "No");
    await agrees();

    await begin(page, "Fighter", "Troll", "Cleric", "Wizard", "Rogue");
    await hurt(page, "Troll", 84);
    assertEquals(await question(page), "Troll: down, but will rise again ");
    await press(page, "Finish it off");
    await reload(page);
    assertEquals(await turn(page), "Round 1The players have won");
    await agrees();
    assertEquals(await seat(page, "Rogue").getAttribute("data-fate"), "dead");
    // Bless; and Mage Armor and Magic Missile.
    assertEquals([await slotsOf(page, "Cleric"), await slotsOf(page, "Wizard")], [
      "3/4 3/3 2/2",
      "3/4 2/3 2/2",
    ]);
    await page.getByText("Earlier fights").click();
    await inspectStrictly(page, "table_night_over");
    await page.getByRole("button", { name: "Seat it", disabled: true }).waitFor();
    await field(page, "Next fight").selectOption("0");
    await press(page, "Seat it");
    await press(page, "Undo");
    assertEquals(await turn(page), "Round 1The players have won");
    await page.getByLabel("Open a downloaded fight").setInputFiles({
      name: "a.json",
      mimeType: "text/plain",
      buffer: Buffer.from("["),
    });
    await says(page, "a.json cannot be opened");
  });
});
