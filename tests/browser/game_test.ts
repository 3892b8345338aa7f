/** A whole game in which every form is first refused or sent twice, and a poll then passes. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { startServer } from "../support/server.ts";
import { inspect, launch, phone, poll, press, sees } from "./browser.ts";
import { startProxy } from "./proxy.ts";

const NAMES = ["Athos", "Porthos", "Aramis", "Milady de Winter", "長谷川 美智子"];

const textOf = async (page: Page, id: string) => (await page.locator(id).textContent())!.trim();
const upload = (text: string) => ({
  name: "list.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});

async function playThrough(prefix: string) {
  const folder = Deno.makeTempDirSync();
  await using proxy = startProxy(prefix);
  await using server = await startServer(join(folder, "game.db"), "--url", proxy.base);
  proxy.origin = server.origin;
  await using browser = await launch();
  const faults: string[] = [];
  const look = (page: Page, name: string) => prefix === "" ? inspect(page, name) : null;
  const home = proxy.base + new URL(server.link).pathname;

  /** Sends a form, and checks that the page stays put, with its message, over a poll. */
  async function send(page: Page, button: string, message: string | RegExp, address = page.url()) {
    await press(page, button);
    await sees(page, message);
    await poll(page);
    await sees(page, message);
    assertEquals(page.url(), address);
  }
  function sendTwice(page: Page, button: string, message: string | RegExp, address?: string) {
    proxy.repeatsNext = true;
    return send(page, button, message, address);
  }
  async function umpireMove(
    name: string | null,
    link: string,
    button: string,
    message: string | RegExp,
  ) {
    if (name) await umpire.locator("#players").getByRole("link", { name }).click();
    await press(umpire, link);
    await look(umpire, `confirm_${link.replace(/\W/g, "")}`);
    await sendTwice(umpire, button, message, home);
  }

  const umpire = await phone(browser, faults, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await umpire.goto(home);
  await press(umpire, "Copy");
  await sees(umpire, "Copied");
  const invite = await umpire.evaluate<string>("navigator.clipboard.readText()");

  // Porthos's browser runs no scripts.
  const phones = new Map<string, Page>();
  for (const name of NAMES) {
    const page = await phone(browser, faults, { javaScriptEnabled: name !== "Porthos" });
    await page.goto(invite);
    if (name === "Aramis") {
      await page.getByLabel("Your name").fill("athos");
      await send(page, "Join the game", "is taken");
      assertEquals(await page.getByLabel("Your name").inputValue(), "athos");
      await look(page, "invite");
    }
    await page.getByLabel("Your name").fill(name);
    proxy.repeatsNext = true;
    await press(page, "Join the game");
    await sees(page, "You are in.");
    phones.set(name, page);
  }
  const [athos, porthos, aramis, milady, michiko] = [...phones.values()] as [
    Page,
    Page,
    Page,
    Page,
    Page,
  ];
  await look(athos, "waiting");
  await sees(umpire, "The lobby: 5 players");

  await umpire.getByLabel("Paste names").fill("Rochefort, Planchet, Grimaud");
  await send(umpire, "Preview the list", "all names are on one line");
  assertEquals(await umpire.getByLabel("Paste names").inputValue(), "Rochefort, Planchet, Grimaud");
  await umpire.getByLabel("Paste names").fill("");
  await umpire.getByLabel("Or upload").setInputFiles(
    upload(`Name;Team\nRochefort;Red\nrochefort;Red\n${"W".repeat(200)};Red`),
  );
  await press(umpire, "Preview the list");
  await sees(umpire, "are the same name");
  await sendTwice(umpire, "Save: add 2 players", "2 players signed up", home);
  await look(umpire, "lobby");
  await umpireMove("WWW", "Remove…", "Take them out", "was taken off the list");

  const latecomer = await phone(browser, faults);
  await latecomer.goto(invite);
  await press(umpire, "Start the game…");
  await umpire.getByLabel("Shuffle").uncheck();
  await umpire.getByLabel("Your own words").setInputFiles(upload("only"));
  await send(umpire, "Start the game", "needs two words");
  await look(umpire, "start");
  await sendTwice(umpire, "Start the game", "The game started with 6 players", home);
  await sees(latecomer, "The game has started");

  await sees(athos, "The game has started.");
  assert(!await athos.locator("#target").isVisible());
  await look(athos, "covered");

  await umpire.getByLabel("Find a player").fill("nobody");
  await umpire.getByText("Nobody found").waitFor();
  await umpire.getByLabel("Find a player").fill("roche");
  await umpire.getByRole("link", { name: "Rochefort" }).waitFor();
  assertEquals(await umpire.locator("#players li").count(), 1);
  await umpireMove("Rochefort", "Dropped out…", "Take them out", "Rochefort left the game");
  await look(umpire, "umpire");
  await sees(michiko, "Rochefort left the game. You have a new target");

  const board = await phone(browser, faults);
  await board.goto(athos.url());
  await press(board, "See the board");

  const codeOf = async (page: Page) => {
    await page.reload();
    return (await textOf(page, "#own-code")).toLowerCase();
  };
  await porthos.reload();
  await porthos.getByLabel("Enter their code").fill("oops");
  await press(porthos, "Report kill");
  await sees(porthos, "not your target's code");
  await porthos.getByLabel("Enter their code").fill(await codeOf(aramis));
  await press(porthos, "Report kill");
  await sees(porthos, "You got Aramis.");
  assert(await porthos.locator("#target").isVisible());
  await sees(aramis, "Porthos got you.");
  await look(aramis, "dead");
  await sees(board, "Aramis was killed by Porthos");

  await umpireMove(null, "Undo…", "Undo it", "so is their assassin's");
  await sees(aramis, "You are back in");
  await umpireMove("Aramis", "Was killed…", "Record the kill", "Aramis was killed by Porthos");

  // A wrong code, a real wait for the next poll, and then news while Athos is typing.
  await athos.getByLabel("Enter their code").fill("OOOOOO");
  await send(athos, "Report kill", "not your target's code");
  await look(athos, "wrong_code");
  await athos.getByText("Tap to see your target").click();
  await athos.getByLabel("Enter their code").fill("HALF");
  await athos.evaluate("scrollTo(0, 9999)");
  await umpireMove("Porthos", "New link…", "Replace the link", "Send Porthos this link");
  await look(umpire, "new_link");
  await sees(athos, "The umpire gave your target a new code and word.");
  await athos.keyboard.type("WAY");
  assertEquals(await athos.getByLabel("Enter their code").inputValue(), "HALFWAY");
  assert(!await athos.locator("#target").isVisible());
  await porthos.reload();
  await sees(porthos, "This link does not work");
  await porthos.goto(await umpire.locator("#new-link").inputValue());
  await athos.getByLabel("Enter their code").fill(await codeOf(porthos));
  await sendTwice(athos, "Report kill", "You got Porthos.");
  await look(athos, "new_target");

  // The ring moves under a surrender.
  await michiko.getByText("Been caught?").click();
  await press(michiko, "I was caught");
  await sees(michiko, "Were you caught?");
  await athos.getByLabel("Enter their code").fill(await codeOf(milady));
  await send(athos, "Report kill", "You got Milady de Winter.");
  await send(michiko, "Yes, I was caught", "someone else may now get the kill");
  await look(michiko, "surrender");
  await sendTwice(
    michiko,
    "Yes, I was caught",
    "Athos got you.",
    michiko.url().replace("/surrender", ""),
  );
  await sees(athos, "You won.");
  await sees(umpire, "Athos wins");

  await umpireMove(null, "Undo…", "Undo it", "Undone:");
  await umpireMove("Milady de Winter", "Revive…", "Revive", "Milady de Winter was revived");
  await umpire.getByText("Add a latecomer").click();
  await umpire.getByLabel("Name", { exact: true }).fill("Athos");
  await send(umpire, "Add to the ring", "is taken");
  await umpire.getByLabel("Name", { exact: true }).fill(
    "Constance Bonacieux of the Rue des Fossoyeurs",
  );
  await sendTwice(umpire, "Add to the ring", /Send Constance .* this link/);
  await umpireMove(null, "Reshuffle…", "Reshuffle", "The ring was reshuffled");
  await sees(milady, "The umpire reshuffled the ring. You have a new target");
  await look(board, "board");
  await umpireMove(null, "End the game…", "End the game", "Athos wins.");
  await sees(athos, "You won.");
  await look(athos, "winner");
  await sees(board, "Athos wins");
  assertEquals(await board.locator(".tree text").count(), 8);
  assert(
    await board.evaluate(`[...document.querySelectorAll(".tree text")].every((text) =>
    text.getBBox().x + text.getBBox().width <= text.ownerSVGElement.width.baseVal.value)`),
  );
  await look(board, "tree");
  await sees(latecomer, "The game is over");

  for (const path of ["history", "ring?reveal=yes", "cards", "player?name=Aramis", "nowhere"]) {
    await umpire.goto(`${home}/${path}`);
    await look(umpire, path.split("?")[0]!);
  }
  // Five sign-ups, a list, a removal, the start and thirteen moves: each once.
  const history = await (await fetch(`${home}/history`)).text();
  assertEquals(history.match(/<li\s/g)!.length, 21);
  assertStringIncludes(history, "(undone)");

  assertEquals(faults, []);
  assertEquals((await server.stop("SIGINT")).code, 0);
  Deno.removeSync(folder, { recursive: true });
}

Deno.test("a whole game in Chromium, with a wrong turn at every form", () => playThrough(""));
Deno.test("the same behind a proxy, under a path", () => playThrough("/games/assassin"));
