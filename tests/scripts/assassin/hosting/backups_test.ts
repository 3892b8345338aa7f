import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { keepBackups } from "../../../../scripts/assassin/hosting/backups.ts";
import { openGame } from "../../../../scripts/assassin/store/files.ts";
import { main as umpire } from "../../../../scripts/umpire.ts";
import { startServer } from "../../../support/server.ts";
import { filesIn } from "../../../support/shell.ts";
import { JSON_PLEASE } from "../../../support/site.ts";
import { runDeno, systemTest, task } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

const MINUTE = 60_000;

async function command(game: string, ...args: string[]) {
  const { code, stdout, stderr } = await run(umpire, [...args, "--game", game, "--json"]);
  assertEquals(code, 0, stderr);
  return JSON.parse(stdout);
}

/** Backups of a new game, on a clock that moves only when `wait` is called. */
async function backedUp(file: string, folder: string) {
  await command(file, "new", "names3.txt", "--no-shuffle");
  const store = openGame(file, { blocks: false });
  const clock = { time: Date.UTC(2027, 2, 5, 18), pause: 0, work: async () => {} };
  store.now = () => clock.time;
  const logged: string[] = [];
  const backups = await keepBackups({
    store,
    file,
    folder,
    log: (message) => logged.push(message),
    later(work, pause) {
      Object.assign(clock, { work, pause });
      return () => {};
    },
  });
  return {
    clock,
    logged,
    move: () => store.move({ type: "address", url: `https://example.org/${clock.time}` }),
    wait() {
      clock.time += clock.pause;
      return clock.work();
    },
    stamps: () => filesIn(folder).map((name) => name.replace(/^game-[\da-f]{8}-|\.db$/g, "")),
    async [Symbol.asyncDispose]() {
      await backups[Symbol.asyncDispose]();
      store[Symbol.dispose]();
    },
  };
}

systemTest(
  "a backup is made at once, is private, and restores to the same game",
  async (inTemp) => {
    const [game, folder] = [inTemp("game.db"), inTemp("new/backups")];
    await command(game, "new", "signups.csv", "--words", "--teams");
    await command(game, "eliminate", "Jane Bennet");
    await command(game, "announce", "Hats are safe");
    await using first = await startServer(
      game,
      "--url",
      "https://example.org",
      "--backups",
      folder,
    );
    assertStringIncludes(first.stdout, `Backups: ${folder}\n`);
    assertStringIncludes(first.stdout, `https://example.org${new URL(first.link).pathname}\n`);
    const [name, ...more] = filesIn(folder);
    assertMatch(name!, /^game-[\da-f]{8}-\d{4}-\d\d-\d\dT\d{6}Z\.db$/);
    assertEquals(more, []);
    const copy = join(folder, name!);
    assertEquals([folder, copy].map((path) => Deno.statSync(path).mode! & 0o777), [0o700, 0o600]);

    async function everything(origin: string) {
      const seen = [await command(game, "history"), await command(game, "ring")];
      for (const { link } of await command(game, "links")) {
        const page = await fetch(origin + new URL(link).pathname, { headers: JSON_PLEASE });
        assertEquals(page.status, 200);
        seen.push(link, await page.json());
      }
      return seen;
    }
    const before = await everything(first.origin);
    await command(game, "reshuffle");
    assertEquals(await first.stop("SIGTERM"), { code: 0, stderr: "" });

    Deno.removeSync(game);
    Deno.copyFileSync(copy, game);
    await using second = await startServer(game, "--backups", folder);
    assertEquals(new URL(second.link).pathname, new URL(first.link).pathname);
    assertEquals(await everything(second.origin), before);
    assertEquals(filesIn(folder).length, 2);
  },
);

systemTest("an unusable folder is one line, and makes no game", async (inTemp) => {
  Deno.writeTextFileSync(inTemp("notes"), "mine");
  const reasons = { notes: "this is a file; name a folder", "notes/a": "there is no such folder" };
  for (const [folder, reason] of Object.entries(reasons)) {
    const args = task("serve", "--port", "0", "--backups", folder);
    assertEquals(await runDeno(args, { cwd: inTemp() }), {
      code: 1,
      stdout: "",
      stderr: `error: cannot keep backups in ${folder}: ${reason}\n`,
    });
  }
  assertEquals(filesIn(inTemp()), ["notes"]);
});

systemTest("there is a copy for each hour in which the game moved, anywhere", async (inTemp) => {
  await using game = await backedUp(inTemp("game.db"), inTemp("b"));
  await game.wait();
  await command(inTemp("game.db"), "kill", "Porthos");
  await game.wait();
  await game.wait();
  assertEquals(game.stamps(), ["2027-03-05T180000Z", "2027-03-05T200000Z"]);
  using copy = openGame(join(inTemp("b"), filesIn(inTemp("b"))[1]!));
  assertEquals(copy.read().deaths.map(({ victim }) => victim.name), ["Porthos"]);
  assertEquals(game.logged, []);
});

systemTest(
  "rotation spares other files, and the latest copy whatever the clock",
  async (inTemp) => {
    const folder = inTemp("b");
    Deno.mkdirSync(inTemp("other"));
    await using _namesake = await backedUp(inTemp("other/game.db"), folder);
    const [namesake] = filesIn(folder);
    await using game = await backedUp(inTemp("game.db"), folder);
    const first = filesIn(folder).find((name) => name !== namesake)!;
    const dated = (day: number) => first.replace("03-05", `01-${String(day).padStart(2, "0")}`);
    const old = Array.from({ length: 31 }, (_, index) => dated(index + 1));
    const others = ["notes.txt", `${old[0]}.keep`, namesake!.replace("2027", "2020")];
    const leftover = first.replace(".db", ".unchecked.0f0f0f0f.draft");
    for (const name of [...old, ...others, leftover]) {
      Deno.writeTextFileSync(
        join(folder, name),
        "",
      );
    }

    game.clock.time = Date.UTC(2026, 2, 5, 17);
    game.move();
    await game.wait();
    const kept = [...old.slice(2), first, first.replace("2027", "2026"), namesake, ...others];
    assertEquals(filesIn(folder), kept.sort());
    assertEquals(game.logged, []);
  },
);

systemTest("a copy that does not replay is logged, and does not count", async (inTemp) => {
  await using game = await backedUp(inTemp("game.db"), inTemp("b"));
  const database = new DatabaseSync(inTemp("game.db"));
  database.exec("DROP TRIGGER no_update; UPDATE events SET checksum = 0 WHERE seq = 1");
  database.close();
  game.move();
  await game.wait();
  assertEquals(game.stamps(), ["2027-03-05T180000Z"]);
  assertMatch(game.logged.join(), /^a backup failed, and the game goes on: .*damaged/);
});

systemTest("after a failure it tries again in five minutes", async (inTemp) => {
  await using game = await backedUp(inTemp("game.db"), inTemp("b"));
  Deno.removeSync(inTemp("b"), { recursive: true });
  Deno.writeTextFileSync(inTemp("b"), "");
  game.move();
  await game.wait();
  assertMatch(game.logged.join(), /cannot keep backups in .*this is a file/);
  Deno.removeSync(inTemp("b"));
  await game.wait();
  assertEquals(game.stamps(), ["2027-03-05T190500Z"]);
  assertEquals(game.clock.pause, 60 * MINUTE);
});

systemTest("a copy waits for another program's lock, but not for ever", async (inTemp) => {
  await using game = await backedUp(inTemp("game.db"), inTemp("b"));
  game.move();
  const database = new DatabaseSync(inTemp("game.db"));
  database.exec("BEGIN EXCLUSIVE");
  await game.wait();
  assertMatch(game.logged.join(), /another program is holding the game/);
  const copied = game.wait();
  setTimeout(() => database.close(), 10);
  await copied;
  assertEquals(game.stamps(), ["2027-03-05T180000Z", "2027-03-05T190500Z"]);
  assertEquals(game.logged.length, 1);
});
