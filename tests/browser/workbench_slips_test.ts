/** A game master's slips lose no work, and no changed figure goes unseen. */
import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { press, sees } from "./browser.ts";
import { field, look, openTab, settled, shows, startWorkbench } from "./workbench.ts";

const named = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();

/** The words on the page that are broken over two lines, but for the addresses in the credit. */
const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector("main")!, NodeFilter.SHOW_TEXT);
    const [broken, range] = [[] as string[], new Range()];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement!.closest(".unseen")) continue;
      for (const { 0: word, index } of text.textContent!.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });

Deno.test("slips in the workbench", async (t) => {
  await using bench = await startWorkbench();
  const page = await bench.blank({ deviceScaleFactor: 1 });
  await page.addInitScript(`navigator.storage.persist = async () => { sessionStorage.asked = 1 }`);
  await page.goto(bench.url);
  const value = (label: string) => field(page, label).inputValue();
  await page.getByText("More settings").click();
  await field(page, "Battles").fill("300");

  await t.step("lasting storage is asked for", async () => {
    assertEquals(await page.evaluate("sessionStorage.asked"), "1");
  });

  await t.step("an unsaved fight comes back, after other changes and a reload", async () => {
    await field(page, "Name of Rogue").pressSequentially("ish ");
    await openTab(page, "Keep");
    await press(page, "Open the example");
    await shows(page, "Opened the example.");
    await openTab(page, "Build");
    await press(page, "Sit out Cleric");
    await page.reload();
    await press(page, "Undo");
    await page.keyboard.press("Control+z");
    assertEquals([await value("Battles"), await field(page, "Name of Rogue").count()], ["300", 0]);
    await press(page, "Undo");
    assertEquals([await value("Battles"), await value("Name of Rogue")], ["300", "Rogue"]);
  });

  await t.step("a typed figure is marked, and an unknown spell is named", async () => {
    await field(page, "HP of Fighter").fill("50");
    await field(page, "Level of Fighter").selectOption("4");
    await shows(page, "Typed: HP 50 in place of 40");
    await field(page, "More: Wizard").click();
    await field(page, "Spells of Wizard").fill("Fireball, Frost Lance");
    await shows(page, /^Left out: .*Frost Lance/);
    await page.getByLabel("The sheet of Wizard").getByText(/Fireball/).first().waitFor();
    await settled(page);
    await sees(page, "rough figures");
    await look(page, "typed");
    await press(page, "Reset the typed figures of Fighter");
    assertEquals(await value("HP of Fighter"), "40");
  });

  await t.step("a second click adds nothing, and a werewolf is the hybrid", async () => {
    await page.getByLabel("Find a monster").fill("werewolf");
    await page.locator(".matches button").first().dblclick();
    await named(page, "Add hero").dblclick();
    await page.getByLabel("Paste a stat block").fill("name,side,hp\nAnn,player,9\nBrute,monster,7");
    await press(page, "Add all 2");
    await named(page, "All 2 are added").click({ force: true });
    assertEquals(
      [await value("Count of Werewolf, Hybrid Form"), await value("Count of Brute")],
      ["1", "1"],
    );
    assertEquals(await page.locator(".player .combatant").count(), 6);
  });

  await t.step("no name breaks mid-word on a phone", async () => {
    await page.getByLabel("Find a monster").fill("doppelganger");
    await shows(page, "1 monster");
    await page.keyboard.press("Enter");
    await field(page, "Count of Doppelganger").waitFor();
    for (const tab of ["Build", "See", "Table"]) {
      await openTab(page, tab);
      await (tab === "Table" ? shows(page, "Before the fight") : settled(page));
      assertEquals(await brokenWords(page), [], tab);
      await look(page, `names_${tab}`);
    }
  });

  await t.step("balance changes nothing if it cannot, and else marks what it changes", async () => {
    await openTab(page, "Build");
    for (const name of ["Troll", "Orc", "Werewolf", "Doppelganger"]) {
      await press(page, `Remove ${name}`);
    }
    await openTab(page, "Tune");
    await field(page, "Aim for").selectOption("dire");
    await field(page, "By changing").selectOption("damage");
    await named(page, /^Balance$/).dblclick();
    await shows(page, /cannot meet this wish.*nothing is changed/);
    assertEquals(await page.getByRole("button", { name: "Use these monsters" }).count(), 0);
    await look(page, "out_of_reach");
    await field(page, "By changing").selectOption("count");
    await press(page, /^Balance$/);
    await named(page, "Use these monsters").click({ timeout: 60_000 });
    await openTab(page, "Build");
    await shows(page, /Balanced: Count \d+ in place of 1/);
    await settled(page);
    assertEquals(await page.locator(".verdict").getAttribute("data-verdict"), "dire");
    await look(page, "balanced");
    await press(page, "Reset the balance");
    assertEquals(await value("Count of Brute"), "1");
  });

  await t.step("a browser that is too old is told what is needed", async () => {
    const old = await bench.blank({ deviceScaleFactor: 1 });
    await old.addInitScript("delete Promise.withResolvers");
    await old.goto(bench.url);
    assert((await old.getByRole("alert").innerText()).includes("too old"));
    await sees(old, "Safari 17.4");
    await look(old, "too_old");
  });
});
