/** Three rounds with teams of two, a purge, a denied claim and a cull to a winner. */
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { startServer } from "../support/server.ts";
import { inspect, launch, phone, poll, press, sees } from "./browser.ts";
import { startProxy } from "./proxy.ts";

const TEAMS = { Otters: "Ann Bo", Herons: "Cy Di", Foxes: "Eve Flo", Moles: "Gus Hal" };

Deno.test("a long game of teams in Chromium, with a wrong turn at every new form", async () => {
  const folder = Deno.makeTempDirSync();
  await using proxy = startProxy("/school");
  await using server = await startServer(join(folder, "game.db"), "--url", proxy.base);
  proxy.origin = server.origin;
  await using browser = await launch();
  const faults: string[] = [];
  const home = proxy.base + new URL(server.link).pathname;
  const umpire = await phone(browser, faults, { timezoneId: "America/Chicago" });

  /** A refusal leaves the page at its own address, with its message, over a poll. */
  async function refused(page: Page, button: string, message: string) {
    const address = page.url();
    await press(page, button);
    await sees(page, message);
    await poll(page);
    await sees(page, message);
    assertEquals(page.url(), address);
  }
  async function twice(page: Page, button: string, message: string | RegExp) {
    proxy.repeatsNext = true;
    await press(page, button);
    await page.getByText(message).first().waitFor();
  }
  async function ruling(link: string) {
    await umpire.goto(home);
    await umpire.locator("#more summary").click();
    await press(umpire, link);
  }
  async function startRound(number: number) {
    await ruling("Start a round…");
    await umpire.getByLabel("It ends").fill("1 week");
    await twice(
      umpire,
      "Start the round",
      new RegExp(`Round ${number} has started.*America/Chicago`),
    );
  }

  const rows = Object.entries(TEAMS).map(([team, pair]) => `${team},${pair.replace(" ", ",")}`);
  await umpire.goto(home);
  await umpire.getByLabel("Paste names").fill(["Team,Player 1,Player 2", ...rows].join("\n"));
  await press(umpire, "Preview the list");
  await press(umpire, "Save: add 8 players");
  await ruling("Title, rules and settings…");
  await umpire.getByLabel("Title").fill("Senior Assassin");
  await umpire.getByLabel("Rules").fill("Never in class.\nNever in a moving car.");
  await umpire.getByLabel("Time zone").fill("CST");
  await refused(umpire, "Save", "is not a time zone");
  await umpire.getByLabel("Time zone").fill("");
  await twice(umpire, "Save", "The umpire changed the title and rules");
  await press(umpire, "Start the game…");
  await umpire.getByLabel("Play in teams").check();
  await umpire.getByLabel("Play with words").check();
  await umpire.getByLabel("Shuffle").uncheck();
  await twice(umpire, "Start the game", "8 players in 4 teams");

  const links = await (await fetch(`${home}/links.csv`)).text();
  const pageOf = async (name: string) => {
    const page = await phone(browser, faults);
    await page.goto(new RegExp(`^${name},,(.*)$`, "m").exec(links)![1]!);
    return page;
  };
  const [ann, cy, eve, gus] = [
    await pageOf("Ann"),
    await pageOf("Cy"),
    await pageOf("Eve"),
    await pageOf("Gus"),
  ];

  // Round 1: Ann's claim is denied and upheld, and Gus says who caught him.
  await ruling("Start a round…");
  await umpire.getByLabel("It ends").fill("friday");
  await refused(umpire, "Start the round", "is not a time");
  await inspect(umpire, "round");
  await startRound(1);
  await sees(ann, /6 d 2\d h left|7 d 0 h left/);
  await ann.getByText("Tap to see your target").click();
  await inspect(ann, "team_mission");
  await press(ann, "have no code");
  await ann.getByLabel("How?").fill("At the bus stop: https://example.org/clip");
  await refused(ann, "Send the claim", "Say whom you caught");
  await ann.getByLabel("Whom did you catch?").selectOption("Cy");
  await inspect(ann, "claim");
  await twice(ann, "Send the claim", "Your claim on Cy");
  await sees(cy, "Ann says they caught you");
  await inspect(cy, "claimed");
  await twice(cy, "No, that is not right", "You denied it");
  await sees(ann, "Your claim was denied");
  await umpire.getByText("1 claim was denied").waitFor();
  await inspect(umpire, "decisions");
  await press(umpire, "See the claims…");
  await sees(umpire, "it spoils your game");
  await press(umpire, "Show the claims");
  await inspect(umpire, "claims");
  await twice(umpire, "Uphold", "Cy was killed by Ann");
  await sees(cy, "Your team plays on");

  await gus.getByText("Been caught?").click();
  await press(gus, "I was caught");
  await gus.getByLabel("Who caught you?").selectOption("Eve");
  await inspect(gus, "team_surrender");
  await twice(gus, "Yes, I was caught", "Eve got you.");
  await ruling("Close the round…");
  await twice(umpire, "Close the round", "Round 1 is over.");

  // Round 2: in a purge Eve catches Bo, who is not her target. The Otters score too.
  await startRound(2);
  const [bo, di] = [await pageOf("Bo"), await pageOf("Di")];
  await eve.getByLabel("Enter their code").fill((await bo.locator("#own-code").textContent())!);
  await refused(eve, "Report kill", "not your target's code");
  await ruling("Purge…");
  await umpire.getByLabel("Until").fill("2h");
  await twice(umpire, "Announce the ruling", "A purge is on until");
  await eve.getByText("anyone may catch anyone").waitFor();
  await twice(eve, "Report kill", "You got Bo.");
  await ann.getByText("Bo was killed by Eve").waitFor();
  await ann.getByText("Tap to see your target").click();
  await press(ann, "have no code");
  await ann.getByLabel("Whom did you catch?").selectOption("Di");
  await press(ann, "Send the claim");
  await twice(di, "Yes, I am out", "Ann got you.");
  await ruling("Announce…");
  await umpire.getByLabel("What to say").fill("Safe item: a wooden spoon");
  await twice(umpire, "Announce", "Announcement: Safe item");
  await ruling("Close the round…");
  assertEquals(await umpire.locator("#names li").allTextContents(), ["Hal (Moles)"]);
  await umpire.getByLabel("Cull those").check();
  await umpire.getByLabel("Reshuffle").check();
  await inspect(umpire, "close");
  await twice(umpire, "Close the round", "Hal was culled");

  // Round 3: nobody scores at first, and a pause holds the players up.
  await startRound(3);
  await ruling("Close the round…");
  await umpire.getByLabel("Cull those").check();
  await refused(umpire, "Close the round", "a cull would take everyone");
  await ruling("Pause…");
  await twice(umpire, "Announce the ruling", "The game is paused");
  await ann.getByText("Nothing can be reported").waitFor();
  assert(!await ann.getByLabel("Enter their code").isVisible());
  await inspect(ann, "paused");
  await press(umpire, "Resume…");
  await twice(umpire, "Resume", "The game is on again");
  await umpire.locator("#players").getByRole("link", { name: "Flo" }).click();
  await inspect(umpire, "team_member");
  await press(umpire, "Was killed…");
  await umpire.getByLabel("Caught by").selectOption("Ann");
  await twice(umpire, "Record the kill", "Flo was killed by Ann");
  await ruling("Close the round…");
  await umpire.getByLabel("Cull those").check();
  await twice(umpire, "Close the round", "Otters won");

  await bo.getByText("Your team won.").waitFor();
  await eve.getByText("You were culled").waitFor();
  await inspect(eve, "culled");
  await press(bo, "See the board");
  await bo.getByRole("heading", { name: "Teams" }).waitFor();
  assertEquals(await bo.locator(".tree text").count(), 8);
  await inspect(bo, "team_board");

  assertEquals(faults, []);
  assertEquals((await server.stop("SIGINT")).code, 0);
  Deno.removeSync(folder, { recursive: true });
});
