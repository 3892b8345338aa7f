/** A messy class list, with late answers and mistakes, becomes a right start. */
import { assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { startServer } from "../support/server.ts";
import { inspect, launch, phone, poll, press, sees } from "./browser.ts";

const ANSWERS = [
  "Timestamp,Email Address,Your name,Partner's name,Team name,Year",
  "4/1/2026 9:00,zoe@example.org,Zoë Adler,José Ruiz,Otters,12",
  "4/1/2026 9:05,sam@example.org,Sam O'Hara,Mei Tna,Herons,11",
  "4/1/2026 9:07,test@example.org,test test,asdf,Nobody,0",
];
const LATE = "4/2/2026 8:00,ida@example.org,Ida Berg,Noor Aziz,Foxes,12";

Deno.test("an organiser gets a messy class list to a right start, and no link is lost", async () => {
  const folder = Deno.makeTempDirSync();
  await using server = await startServer(join(folder, "game.db"));
  await using browser = await launch();
  const faults: string[] = [];
  const umpire = await phone(browser, faults);
  await umpire.goto(server.link);
  const invite = await umpire.locator("#invite").inputValue();
  const preview = async (rows: string[]) => {
    const buffer = Buffer.from(rows.join("\r\n"));
    await umpire.getByLabel("Or upload").setInputFiles({
      name: "a.csv",
      mimeType: "text/csv",
      buffer,
    });
    await press(umpire, "Preview the list");
    await sees(umpire, "Is this right?");
    await umpire.getByText("The columns").click();
    await umpire.getByLabel("Year").selectOption("dossier");
    await umpire.waitForURL(/roles=dossier/);
    await poll(umpire);
  };

  await preview(ANSWERS);
  await inspect(umpire, "preview");
  await press(umpire, "Save: add 6 players");
  await umpire.getByLabel("Tick test test").check();
  await umpire.getByLabel("Tick asdf").check();
  await poll(umpire);
  await press(umpire, "Remove the ticked");
  await press(umpire, "Take them off");
  await sees(umpire, "were taken off the list");

  // Mei opens her link, and then her name is mended.
  await umpire.locator("#players").getByRole("link", { name: "Mei Tna" }).click();
  await press(umpire, "Show their link");
  const mei = await phone(browser, faults);
  await mei.goto(await umpire.locator("#link").inputValue());
  await press(umpire, "Edit…");
  await umpire.getByLabel("Name", { exact: true }).fill("Sam O'Hara");
  await press(umpire, "Save");
  await sees(umpire, "is taken");
  await poll(umpire);
  await inspect(umpire, "edit");
  await umpire.getByLabel("Name", { exact: true }).fill("Mei Tan");
  await press(umpire, "Save");
  await sees(mei, "Your name was changed from Mei Tna to Mei Tan");

  // Bob mistypes, goes back, and later closes his tab.
  const bob = await phone(browser, faults);
  await bob.goto(invite);
  await bob.getByLabel("Your name").fill("Bbo");
  await press(bob, "Join the game");
  await sees(bob, "You are in.");
  const bobs = bob.url();
  await bob.goBack();
  await sees(bob, "Continue as Bbo");
  await inspect(bob, "welcome_back");
  await bob.getByLabel("Your name").fill("Bob");
  await press(bob, "Save my details");
  await sees(bob, "changed from Bbo to Bob");
  assertEquals(bob.url(), bobs);

  const rival = await phone(browser, faults);
  await rival.goto(invite);
  await rival.getByLabel("Your name").fill("zoë adler");
  await press(rival, "Join the game");
  await sees(rival, "Is that you?");

  await preview([...ANSWERS, LATE]);
  await umpire.getByText("you took them off").first().waitFor();
  await inspect(umpire, "preview_again");
  await umpire.getByLabel("Take in Noor Aziz").uncheck();
  await poll(umpire);
  await umpire.getByRole("button", { name: "Save the ticked", exact: true }).waitFor();
  await umpire.getByLabel("Take in Noor Aziz").check();
  await press(umpire, "Save: add 2 players");
  await umpire.getByText("Links opened: 2 of 7.").waitFor();
  await press(umpire, "Close the invite…");
  await press(umpire, "Close it");
  await sees(rival, "Sign-ups are closed");
  await inspect(umpire, "lobby_closed");

  await press(umpire, "Start the game…");
  assertEquals(await umpire.locator("#names li").allTextContents(), [
    "Bob",
    "Ida Berg (Foxes)",
    "José Ruiz (Otters)",
    "Mei Tan (Herons)",
    "Noor Aziz (Foxes)",
    "Sam O'Hara (Herons)",
    "Zoë Adler (Otters)",
  ]);
  await inspect(umpire, "start_names");
  assertEquals(await umpire.getByLabel("Play in teams").isChecked(), true);
  await umpire.getByLabel("Play in teams").uncheck();
  await press(umpire, "Start the game");
  await sees(mei, "The game has started.");
  await bob.goto(invite);
  await press(bob, "Continue as Bob");
  await bob.getByText("Tap to see your target").click();
  await inspect(bob, "dossier");
  await mei.goto(invite);
  await press(mei, "Not Mei Tan?");
  await press(mei, "Yes, forget them");
  await sees(mei, "The game has started");

  assertEquals(faults, []);
  assertEquals((await server.stop("SIGINT")).code, 0);
  Deno.removeSync(folder, { recursive: true });
});
