/** The Table tab, as a game master handles it. */
import type { Page } from "playwright-core";
import { openTab } from "./workbench.ts";

export const settled = (page: Page) => page.locator(".at-table[aria-busy=false]").waitFor();
export const seat = (page: Page, name: string) =>
  page.locator(".seat", { has: page.getByLabel(`Initiative of ${name}`, { exact: true }) });
export const turn = (page: Page) =>
  settled(page).then(() => page.locator(".turn h2").textContent());
export const order = (page: Page) =>
  settled(page).then(() => page.locator(".seat .who").allTextContents());
export const says = (page: Page, text: string) =>
  page.getByRole("alert").filter({ hasText: text }).waitFor();

export async function press(page: Page, name: string) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function reload(page: Page) {
  await page.reload();
  await openTab(page, "Table");
  await page.locator(".seat").first().waitFor();
}

export async function open(page: Page, name: string) {
  const who = seat(page, name).locator(".who");
  if (await who.getAttribute("aria-expanded") === "false") await who.press("Enter");
}

export async function hurt(page: Page, name: string, amount: number) {
  await open(page, name);
  await page.getByLabel("Amount").fill(String(amount));
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function leaveDiceToEngine(page: Page) {
  for (const whose of ["Heroes'", "Monsters'"]) {
    await page.getByLabel(`${whose} dice`).selectOption("engine");
  }
}
