import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError } from "../../../../mod.ts";
import { pastedChat } from "../../../../scripts/assassin/post/settings.ts";
import { openGame } from "../../../../scripts/assassin/store/files.ts";
import { main as serve } from "../../../../scripts/serve.ts";
import { main } from "../../../../scripts/umpire.ts";
import { startHost, startServer, until } from "../../../support/server.ts";
import { filesIn } from "../../../support/shell.ts";
import { JSON_PLEASE } from "../../../support/site.ts";
import { ROOT, spawnDeno, systemTest } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

async function ask(
  url: string,
  fields?: Record<string, string>,
  headers: Record<string, string> = JSON_PLEASE,
) {
  const response = await fetch(url, {
    headers,
    redirect: "manual",
    ...fields && { method: "POST", body: new URLSearchParams(fields) },
  });
  const [text, location] = [await response.text(), response.headers.get("Location")];
  return {
    status: response.status,
    text,
    json: () => JSON.parse(text),
    location: location && new URL(location, url).href,
  };
}

const umpire = async (...args: string[]) =>
  JSON.parse((await run(main, [...args, "--json"])).stdout);

async function hosting(folder: string, ...flags: string[]) {
  const server = await startHost(folder, flags);
  const links = await umpire("host", folder);
  async function newGame(title: string) {
    const made: Record<"umpire" | "invite" | "board", string> = (await ask(links.new, { title }))
      .json();
    const [, base, id] = /^(.*\/g\/(\w+))\//.exec(made.umpire)!;
    return { ...made, base: base!, id: id!, file: join(folder, `${id}.db`) };
  }
  const listed = async (): Promise<Record<string, string | number>[]> =>
    (await ask(links.host)).json();
  return { ...server, links, newGame, listed };
}

/** Started in the order of P0, P1 and so on. Gives the players' links. */
async function play({ umpire: home, file }: { umpire: string; file: string }, players = 4) {
  await ask(`${home}/move/add`, {
    names: Array.from({ length: players }, (_, at) => `P${at}`).join("\n"),
  });
  await ask(`${home}/move/start`, {});
  return (await umpire("links", "--game", file)).map(({ link }: { link: string }) =>
    link
  ) as string[];
}

systemTest(
  "only the organisers' link makes games, and a command replaces either link",
  async (inTemp) => {
    await using host = await hosting(inTemp("games"));
    const { links, origin, newGame, listed } = host;
    const game = await newGame("../../<b>x");
    assertEquals(filesIn(inTemp("games")), [`${game.id}.db`, "host.sqlite"].sort());
    assertEquals((await listed()).map(({ title, players }) => [title, players]), [[
      "../../<b>x",
      0,
    ]]);
    const [hostPage, newPage] = [
      await ask(links.host, undefined, {}),
      await ask(links.new, undefined, {}),
    ];
    assert(hostPage.text.includes(links.new) && hostPage.text.includes("&lt;b&gt;x"));
    assert(!newPage.text.includes(game.id) && !hostPage.text.includes(game.umpire.slice(-22)));
    assertMatch((await ask(links.new, { title: "Two" }, {})).location!, /\/g\/\w+\/u\/\w+$/);

    const wrong = [
      `${origin}/new/x`,
      links.host.replace("/h/", "/new/"),
      `${links.new.replace("/new/", "/h/")}/archive`,
    ];
    for (const link of wrong) {
      assertEquals(
        (await ask(link, { title: "x", id: game.id })).status,
        404,
      );
    }
    for (
      const fields of [{ title: " " }, { title: "x", email: "me" }] as Record<string, string>[]
    ) assertEquals((await ask(links.new, fields)).status, 400);
    for (const id of ["..%2Fgames%2F" + game.id, "host.sqlite", "%E0%A4", "%00"]) {
      assertEquals((await ask(`${origin}/g/${id}/health`)).status, 404);
    }
    const replaced = await umpire("host", inTemp("games"), "--replace", "new");
    assertEquals([(await ask(links.new)).status, (await ask(replaced.new)).status, replaced.host], [
      404,
      200,
      links.host,
    ]);
  },
);

systemTest("no token, limit or failure of one game reaches another", async (inTemp) => {
  await using host = await hosting(inTemp("games"));
  const [one, two] = [await host.newGame("One"), await host.newGame("Two")];
  const [[first], [second]] = [await play(one), await play(two)];
  for (const link of [one.umpire, one.invite, one.board, first!]) {
    assertEquals([(await ask(link)).status, (await ask(link.replace(one.id, two.id))).status], [
      200,
      404,
    ]);
  }
  const guess = async (link: string) => (await ask(`${link}/kill`, { code: "AAAAAA" })).status;
  for (let tries = 0; tries < 5; tries++) await guess(first!);
  assertEquals([await guess(first!), await guess(second!)], [429, 400]);

  const good = Deno.readFileSync(one.file);
  Deno.writeFileSync(one.file, good.slice().fill(7, 4096));
  await until(async () => (await host.listed()).find(({ fault }) => fault));
  assertEquals([
    (await ask(first!)).status,
    (await ask(second!)).status,
    (await ask(`${host.origin}/health`)).status,
  ], [503, 200, 200]);
  Deno.writeFileSync(one.file, good);
  await until(async () => (await ask(first!)).json().target === "P1");
});

systemTest(
  "a file that is put in is served, a second copy is refused, and one taken out plays alone",
  async (inTemp) => {
    const folder = inTemp("games");
    await using host = await hosting(folder);
    const file = join(folder, "Spring 26 é.db");
    Deno.writeFileSync(file, Deno.readFileSync(join(ROOT, "tests/fixtures/format_2.db")));
    await until(async () => (await host.listed())[0]?.players);
    const { link } = await umpire("link", "--game", file);
    assert(link.startsWith(`${host.origin}/g/Spring%2026%20%C3%A9/u/`));
    assertEquals((await ask(link)).status, 200);
    assertStringIncludes(
      (await ask(`${link}/history`, undefined, {})).text,
      'href="../../assets/style.css"',
    );

    await umpire("backup", join(folder, "copy.db"), "--game", file);
    const before = Deno.readFileSync(join(folder, "copy.db"));
    assertEquals((await ask(link.replace(/g\/[^/]+/, "g/copy"))).status, 503);
    assertMatch(
      String((await host.listed()).find(({ id }) => id === "copy")!.fault),
      /second copy of Spring/,
    );
    assertEquals(Deno.readFileSync(join(folder, "copy.db")), before);
    Deno.removeSync(join(folder, "copy.db"));

    await ask(`${host.links.host}/archive`, { id: "Spring 26 é" });
    assertEquals([(await ask(link)).status, await host.listed()], [404, []]);
    await ask(`${host.links.host}/restore`, { id: "Spring 26 é" });
    const { location } = await ask(`${host.links.host}/rekey`, { id: "Spring 26 é" });
    const { link: renewed } = await umpire("link", "--game", file);
    assertStringIncludes((await ask(location!, undefined, {})).text, renewed);
    assertEquals([(await ask(link)).status, (await umpire("history", "--game", file)).at(-1).by], [
      404,
      "host",
    ]);

    Deno.renameSync(file, inTemp("out.db"));
    await using alone = await startServer(inTemp("out.db"));
    const [player] = await umpire("links", "--game", inTemp("out.db"));
    assertEquals([player.link.startsWith(`${alone.origin}/p/`), (await ask(player.link)).status], [
      true,
      200,
    ]);
  },
);

systemTest(
  "an idle game's round closes on time, also one that was set in the terminal",
  async (inTemp) => {
    const folder = inTemp("games");
    const soon = () => new Date(Date.now() + 2500).toISOString();
    await using first = await hosting(folder);
    const [before, after] = [
      await first.newGame("Set before the start"),
      await first.newGame("Set after it"),
    ];
    for (const game of [before, after]) await play(game);
    await umpire("round", "--ends", soon(), "--reshuffle", "--game", before.file);
    assertEquals((await first.stop("SIGINT")).code, 0);

    await using _second = await hosting(folder, "--port", new URL(first.origin).port);
    await umpire("round", "--ends", soon(), "--reshuffle", "--game", after.file);
    for (const { file } of [before, after]) {
      using store = openGame(file);
      assertEquals(await until(() => store.read().counts.endRound), 1);
    }
  },
);

systemTest(
  "past the limits on games and on new games an hour, the refusal is clear",
  async (inTemp) => {
    await using small = await hosting(inTemp("small"), "--max-games", "2");
    await using large = await hosting(inTemp("large"));
    for (
      const [{ links }, tries, status, words] of [[small, 4, 409, "limit of 2 games"], [
        large,
        32,
        429,
        "30 games an hour",
      ]] as const
    ) {
      const answers = await Promise.all(
        Array.from({ length: tries }, () => ask(links.new, { title: "x" })),
      );
      const refused = answers.filter((it) => it.status !== 200);
      assertEquals(refused.map((it) => [it.status, it.text.includes(words)]), [[status, true], [
        status,
        true,
      ]]);
    }
  },
);

systemTest(
  "an organiser has a rematch and deletes a game, whose backups go with it",
  async (inTemp) => {
    await using host = await hosting(inTemp("games"), "--backups", inTemp("backups"));
    const game = await host.newGame("Once");
    await play(game);
    const form = { ticket: "a".repeat(22) };
    const [again, repeat] = await Promise.all([
      ask(`${game.umpire}/rematch`, form),
      ask(`${game.umpire}/rematch`, form),
    ]);
    assertEquals(again.location, repeat.location);
    assertStringIncludes((await ask(again.location!, undefined, {})).text, "The lobby: 4 players");
    assertEquals(filesIn(inTemp(`backups/${game.id}`)).length, 1);

    const { link: deputy } = await umpire("deputy", "Dee", "--game", game.file);
    for (const page of ["delete", "rematch", "webhook"]) {
      assertEquals(
        (await ask(`${deputy}/${page}`, { sure: "yes" })).status,
        403,
      );
    }
    assertEquals((await ask(`${game.umpire}/delete`, {})).status, 400);
    assertStringIncludes(
      (await ask(`${game.umpire}/delete`, { sure: "yes" })).text,
      "The game is deleted",
    );
    assertEquals([
      existsSync(game.file),
      filesIn(inTemp("backups")).length,
      (await ask(game.board)).status,
    ], [false, 1, 404]);
  },
);

systemTest(
  "a rematch on a lone game's page is served too, also after a restart",
  async (inTemp) => {
    await run(main, ["new", "names3.txt", "--game", inTemp("game.db")]);
    await using first = await startServer(inTemp("game.db"));
    const { location } = await ask(`${first.link}/rematch`, {});
    await first.stop("SIGINT");
    await using _second = await startServer(
      inTemp("game.db"),
      "--port",
      new URL(first.origin).port,
    );
    assertStringIncludes((await ask(location!, undefined, {})).text, "The lobby: 3 players");
    assertEquals([(await ask(first.link)).status, filesIn(inTemp())], [200, [
      "game-rematches",
      "game.db",
    ]]);
  },
);

systemTest(
  "a pasted webhook is kept outside the game's file, and shown nowhere",
  async (inTemp) => {
    await using host = await hosting(inTemp("games"));
    // No move follows that the feed would have, so nothing is posted.
    const game = await host.newGame("Chatty");
    const webhook = "https://discord.com/api/webhooks/1/made-up";
    assertEquals(
      (await ask(`${game.umpire}/webhook`, { webhook: "https://example.org/api/webhooks/1/x" }))
        .status,
      400,
    );
    await ask(`${game.umpire}/webhook`, { webhook });
    const page = (await ask(`${game.umpire}/webhook`, undefined, {})).text;
    const holds = (file: string) =>
      new TextDecoder("latin1").decode(Deno.readFileSync(file)).includes("made-up");
    assertEquals([
      page.includes("posts to a chat"),
      page.includes("made-up"),
      holds(game.file),
      holds(inTemp("games/host.sqlite")),
    ], [true, false, false, true]);
    await ask(`${game.umpire}/webhook`, { off: "yes" });
    assertEquals(holds(inTemp("games/host.sqlite")), false);
  },
);

Deno.test("only Discord's and Slack's own addresses are taken for a pasted webhook", () => {
  assertEquals(pastedChat(" https://hooks.slack.com/services/T0/B0/x9 ").service, "slack");
  assertEquals(
    pastedChat("https://discordapp.com/api/v10/webhooks/1/a-b_c?thread_id=2").service,
    "discord",
  );
  const hosts = [
    "http://discord.com",
    "https://discord.com.example.org",
    "https://discord.com@example.org",
    "https://discord.com:8443",
    "https://notdiscord.com",
  ];
  for (
    const url of [
      ...hosts.map((it) => `${it}/api/webhooks/1/x`),
      "https://discord.com/api/webhooks/1/../../x",
    ]
  ) {
    assertThrows(() => pastedChat(url), InputError, "no webhook of Discord or Slack");
  }
});

systemTest(
  "one webhook for all games is refused, and the service prints no link",
  async (inTemp) => {
    const env = { LAST_STANDING_WEBHOOK: "http://127.0.0.1:1/api/webhooks/1/x" };
    const child = spawnDeno(
      ["run", "-A", "scripts/serve.ts", "--games", inTemp("games"), "--port", "0"],
      undefined,
      env,
    );
    await child.stdin.close();
    const { code, stderr } = await child.output();
    assertEquals([
      code,
      new TextDecoder().decode(stderr).includes("every game to one channel"),
      filesIn(inTemp()),
    ], [1, true, []]);
    const { stdout } = await run(serve, [
      "--games",
      inTemp("games"),
      "--max-mails",
      "50",
      "--print-service",
    ]);
    assertMatch(stdout, /--games \S+\/games .* --max-mails 50 --no-link\n/);
    await using quiet = await startHost(inTemp("games"), ["--no-link"]);
    assert(!/\/(h|new)\//.test(quiet.stdout));
  },
);

systemTest("kill -9 under load loses no move that was answered, in any game", async (inTemp) => {
  await using host = await hosting(inTemp("games"));
  const games = await Promise.all([..."ABCDEF"].map(host.newGame));
  const players = await Promise.all(games.map((game) => play(game, 60)));
  let moves = 0;
  const answered = await Promise.all(players.map(async (links) => {
    const names: string[] = [];
    for (const link of links.slice(1)) {
      const answer = await ask(`${link}/surrender`, {}).catch(() => null);
      if (!answer) break;
      names.push(answer.json().name);
      if (++moves === 90) host.stop("SIGKILL");
    }
    return names;
  }));
  assert(moves >= 90 && moves < 6 * 59);
  for (const [at, { file }] of games.entries()) {
    const { alive } = await umpire("status", "--game", file);
    assertEquals(answered[at]!.filter((name) => alive.includes(name)), []);
  }
});

systemTest(
  "deleting a game that was brought here leaves its owner's own copies",
  async (inTemp) => {
    const own = inTemp("home/mine.db");
    Deno.mkdirSync(inTemp("home"));
    await run(main, ["new", "names3.txt", "--game", own]);
    await using alone = await startServer(own, "--backups", inTemp("home"));
    await alone.stop("SIGINT");
    await using host = await hosting(inTemp("games"), "--backups", inTemp("backups"));
    Deno.copyFileSync(own, inTemp("games/mine.db"));
    await until(async () => (await host.listed())[0]?.players);
    const { link } = await umpire("link", "--game", inTemp("games/mine.db"));
    await ask(`${link}/delete`, { sure: "yes" });
    assertEquals(["home", "backups", "games"].map((it) => filesIn(inTemp(it)).length), [2, 0, 1]);
  },
);

systemTest(
  "an archived game has a backup of its last move, and keeps its title",
  async (inTemp) => {
    await using host = await hosting(inTemp("games"), "--backups", inTemp("backups"));
    const game = await host.newGame("Done");
    await play(game);
    await ask(`${host.links.host}/archive`, { id: game.id });
    const latest = filesIn(inTemp(`backups/${game.id}`)).at(-1)!;
    const { alive } = await umpire("status", "--game", inTemp(`backups/${game.id}/${latest}`));
    assertEquals(alive.length, 4);
    assertStringIncludes((await ask(host.links.host, undefined, {})).text, "Bring back Done");
  },
);

systemTest("games are served while another program holds the host's own file", async (inTemp) => {
  await using host = await hosting(inTemp("games"));
  using reader = new DatabaseSync(inTemp("games/host.sqlite"));
  reader.exec("PRAGMA busy_timeout = 5000; BEGIN; SELECT * FROM ledger");
  const { board, id } = await host.newGame("One");
  assertEquals((await ask(board)).status, 200);
  reader.exec("COMMIT");
  await until(() => reader.prepare("SELECT key FROM ledger WHERE key = ?").get(id));
});
