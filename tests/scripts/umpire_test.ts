import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openGame } from "../../scripts/assassin/store/files.ts";
import { MAIL_OPT_OUTS } from "../../scripts/assassin/store/ledger.ts";
import { defineUmpire, main } from "../../scripts/umpire.ts";
import { memoryStore } from "../support/game.ts";
import { systemTest } from "../support/system.ts";
import { run } from "../support/terminal.ts";

async function newGame(file = "names3.txt", ...flags: string[]) {
  const store = memoryStore();
  const inMemory = defineUmpire(async (_file, _isNew, work) => await work(store));
  const umpire = (...args: string[]) => run(inMemory, args);
  const json = async (...args: string[]) => JSON.parse((await umpire(...args, "--json")).stdout);
  assertEquals((await umpire("new", file, "--no-shuffle", ...flags)).code, 0);
  return { store, umpire, json };
}

Deno.test("a game from new to a winner, in words and in JSON", async () => {
  const { umpire, json } = await newGame();
  assertEquals(
    (await umpire("kill", "aramis", "--show")).stdout,
    "Aramis was killed by Porthos.\n2 players alive.\nNew target for:\n    Porthos\n",
  );
  assertEquals(
    (await umpire("ring")).stdout,
    "Current kill ring:\n    Athos is stalking Porthos\n    Porthos is stalking Athos\n" +
      "Current graveyard:\n    Aramis was killed by Porthos\n",
  );
  assertEquals(await json("ring"), {
    ring: [{ name: "Athos", target: "Porthos" }, { name: "Porthos", target: "Athos" }],
  });
  assertEquals(await json("target", "athos"), { name: "Athos", target: "Porthos", word: null });
  assertEquals(await json("leave", "Athos"), {
    move: "leave",
    text: "Athos left the game",
    winners: ["Porthos"],
  });
  assertEquals(await json("status"), {
    alive: ["Porthos"],
    graveyard: [{ name: "Athos", killer: null }, { name: "Aramis", killer: "Porthos" }],
    kills: { Aramis: 0, Athos: 0, Porthos: 1 },
    winners: ["Porthos"],
    round: null,
    isPaused: false,
    isPurge: false,
    safe: [],
    bounties: [],
    announcements: [],
    paid: [],
    pot: 0,
  });
  assertMatch(
    (await umpire("status")).stdout,
    /Athos left the game\n[^]*Game was won by Porthos\n$/,
  );
  assertEquals((await json("undo", "--show")).changed, ["Athos", "Porthos"]);
  assertMatch(
    (await umpire("history")).stdout,
    /Athos left the game \(undone\)\n.*Undone: Athos left/,
  );
});

Deno.test("only ring, target, links and cards give secrets away", async () => {
  const { store, umpire } = await newGame("signups.csv", "--words");
  const commands = [
    "status",
    "history",
    "relink Jane Bennet",
    "join Mary",
    "kill Mary",
    "undo",
    "reshuffle",
  ];
  let shown = "";
  for (const command of commands) {
    for (const flags of [[], ["--json"]]) {
      shown += (await umpire(...command.split(" "), ...flags)).stdout;
    }
  }
  assertStringIncludes(shown, "Mary joined");
  for (const { token, code, word } of store.read().members) {
    assert(!new RegExp(`\\b(${token}|${code}|${word}|stalking)\\b`).test(shown));
  }
});

Deno.test("link shows the umpire's own, as it is now", async () => {
  const { store, umpire, json } = await newGame();
  const url = ["--url", "https://example.org/game"];
  const before = store.read().access.umpire;
  assertEquals((await umpire("link", ...url)).stdout, `https://example.org/game/u/${before}\n`);
  const { link } = await json("rekey", "umpire", ...url);
  assertEquals(await json("link", ...url), { link });
});

Deno.test("links are sorted, safe in a spreadsheet, and warn of a local address", async () => {
  const { umpire, json } = await newGame();
  await umpire("join", "=1+1", "--email", "sum@example.org");
  await umpire("join", "__proto__");
  const { stdout, stderr } = await umpire("links", "--url", "https://example.org/game/");
  assertEquals(stderr, "");
  assertMatch(
    stdout,
    /\n'=1\+1,sum@example.org,https:\/\/example.org\/game\/p\/\w{22}\nAramis,,.*\nAthos/,
  );
  assertStringIncludes((await umpire("links")).stderr, "work only on this computer");
  assertEquals(Object.keys((await json("links"))[0]), ["name", "email", "link"]);
  assert(Object.hasOwn((await json("status")).kills, "__proto__"));
});

Deno.test("a refused move is exit 1 and bad usage is exit 2", async () => {
  const { umpire } = await newGame();
  const faults: [string, number, string][] = [
    ["kill Atos", 1, "did you mean Athos?"],
    ["join A\x07", 1, "control character"],
    ["undo", 1, "no move to undo"],
    ["kil Athos", 2, "did you mean kill?"],
    ["kill", 2, "kill needs a NAME"],
    ["undo Athos", 2, "undo takes no"],
    ["kill Athos --void", 2, "kill takes no --void"],
    ["cards", 2, "--out"],
    ["links --url example.org", 2, "not an address"],
  ];
  for (const [command, code, reason] of faults) {
    const result = await umpire(...command.split(" "));
    assertEquals([result.code, result.stdout], [code, ""], command);
    assertStringIncludes(result.stderr, reason);
  }
});

systemTest(
  "cards are private, escaped, work on a finished game and never replace one",
  async (inTemp) => {
    const umpire = (...args: string[]) => run(main, [...args, "--game", inTemp("game.db")]);
    Deno.writeTextFileSync(inTemp("names.txt"), "<b>\nAnn\n");
    Deno.writeTextFileSync(inTemp("words.txt"), "kettle\nteapot\n");
    await umpire("new", inTemp("names.txt"), "--word-list", inTemp("words.txt"));
    const cards = async () => {
      assertEquals((await umpire("cards", "--out", inTemp("cards.html"))).code, 0);
      return Deno.readTextFileSync(inTemp("cards.html"));
    };
    const page = await cards();
    for (const text of ["&lt;b&gt;", "kettle", "teapot", "<svg"]) assertStringIncludes(page, text);
    assertEquals(Deno.statSync(inTemp("cards.html")).mode! & 0o777, 0o600);
    await umpire("leave", "Ann");
    assertStringIncludes(await cards(), "You won");
    assertStringIncludes(
      (await umpire("cards", "--out", inTemp("game.db"))).stderr,
      "never overwritten",
    );
    assertStringIncludes(
      (await umpire("cards", "--out", inTemp("names.txt"))).stderr,
      "not a web page",
    );
    assertEquals((await umpire("status")).code, 0);
  },
);

Deno.test("edit, reword and rekey change what they name, and nothing else", async () => {
  const { store, umpire, json } = await newGame("names3.txt", "--words");
  const game = store.read();
  const athos = game.members[0]!;
  const [before, board] = [{ ...athos }, game.access.board];
  assertEquals(
    (await json("edit", "athos", "--name", "Olivier", "--email", "o@example.org")).text,
    "Athos is now called Olivier",
  );
  await umpire("edit", "Olivier", "--group", "Red");
  await umpire("edit", "Olivier", "--email", "none");
  assertEquals([athos.name, athos.group, athos.email], ["Olivier", "Red", null]);
  assertStringIncludes((await umpire("edit", "Olivier")).stderr, "nothing would change");
  assertStringIncludes((await umpire("edit", "Olivier", "--name", "ARAMIS")).stderr, "is taken");

  assertEquals((await json("reword", "Olivier", "--show")).changed, ["Aramis"]);
  assertEquals([athos.token, athos.code], [before.token, before.code]);
  assert(athos.word !== before.word);

  const { link } = await json("rekey", "board", "--url", "https://example.org");
  assertEquals(link, `https://example.org/board/${game.access.board}`);
  assert(game.access.board !== board);
  assertStringIncludes((await umpire("rekey", "door")).stderr, "is not umpire, board or invite");
});

systemTest("a dry run saves nothing, and a dossier reaches only the assassin", async (inTemp) => {
  const umpire = (...args: string[]) => run(main, [...args, "--game", inTemp("game.db")]);
  const sheet = inTemp("class.csv");
  Deno.writeTextFileSync(
    sheet,
    "Alias,Name,Form,Dorm\nAce,Ann,7b,East\nBee,Bo,7c,West\nCat,Cy,7b,\n",
  );
  const flags = ["--name-column", "alias", "--group-column", "Form", "--dossier", "Dorm"];
  const { players, columns } = JSON.parse(
    (await umpire("new", sheet, ...flags, "--dry-run", "--json")).stdout,
  );
  assertEquals(columns.map(({ role }: { role: string }) => role), [
    "name",
    "ignored",
    "group",
    "dossier",
  ]);
  assertEquals(players[2], { name: "Cat", email: null, group: "7b" });
  assertStringIncludes((await umpire("status")).stderr, "no such game");

  const inLobby = (...args: string[]) => run(main, [...args, "--game", inTemp("lobby.db")]);
  await inLobby("new", sheet, "--lobby");
  await inLobby("remove", "Bo");
  assertMatch((await inLobby("add", sheet, "--dry-run")).stdout, /Skipped: +Bo .* took them off/);
  await inLobby("add", sheet, "--restore");
  assertEquals(JSON.parse((await inLobby("opened", "--json")).stdout).unopened, [
    "Ann",
    "Bo",
    "Cy",
  ]);

  await umpire("new", sheet, ...flags, "--no-shuffle");
  assertEquals((await umpire("target", "Ace")).stdout, "Ace is stalking Bee\nDorm: West\n");
  assert(!/East|West/.test((await umpire("status")).stdout + (await umpire("history")).stdout));

  await umpire("kill", "Bee");
  assertEquals((await umpire("rematch", "--out", inTemp("again.db"))).code, 0);
  const links = async (game: string) =>
    JSON.parse((await run(main, ["links", "--json", "--game", inTemp(game)])).stdout);
  const [first, second] = [await links("game.db"), await links("again.db")];
  assertEquals(second.map(({ name }: { name: string }) => name), ["Ace", "Bee", "Cat"]);
  assert(first[0].link !== second[0].link);
  assertStringIncludes(
    (await umpire("rematch", "--out", inTemp("game.db"))).stderr,
    "already exists",
  );
});

Deno.test("a long game of teams, in words and in JSON", async () => {
  const { umpire, json } = await newGame("signups.csv", "--teams");
  const { ring } = await json("ring");
  const [hunters, hunted] = ring;
  assertEquals([Object.keys(hunters), hunters.target], [
    ["name", "target", "members"],
    hunted.name,
  ]);
  await umpire("set", "--time-zone", "Europe/London");
  assertStringIncludes(
    (await umpire("round", "--ends", "2026-03-29 18:00")).stdout,
    "Round 1 has started, and ends Sunday 29 March 2026, 18:00 (Europe/London).",
  );
  await umpire("kill", hunted.members[0], "--by", hunters.members[0]);
  await umpire("safe", hunted.members[1], "--until", "2h");
  await umpire("announce", "Carry", "a", "spoon!");
  const { round, safe, announcements, alive } = await json("status");
  assertEquals(
    [round.endsAt, safe, announcements[0].text],
    ["2026-03-29T17:00:00.000Z", [hunted.members[1]], "Carry a spoon!"],
  );
  const culled = alive.filter((name: string) => ![...hunters.members, ...safe].includes(name));
  assertEquals((await json("close", "--cull", "--dry-run")).culled, culled);
  assertEquals((await json("close", "--cull")).culled, culled);
  await umpire("undo");
  assertEquals((await json("eliminate", culled[0], culled[1])).move, "eliminate");
  assertEquals([(await json("status")).alive.length, await json("claims")], [alive.length - 2, []]);
});

systemTest(
  "a game with a fee, a deputy and approval runs to its results and a rematch",
  async (inTemp) => {
    const file = inTemp("game.db");
    const umpire = (...args: string[]) => run(main, [...args, "--game", file]);
    const json = async (...args: string[]) => JSON.parse((await umpire(...args, "--json")).stdout);
    Deno.writeTextFileSync(inTemp("list.txt"), "Ann Lee <ann@example.org>\nBo\nCy\nDi\nEd");
    await umpire("new", inTemp("list.txt"), "--lobby");
    await umpire(
      "set",
      "--fee",
      "5",
      "--currency",
      "GBP",
      "--approval",
      "on",
      "--questions",
      "Year,Dorm",
    );
    await umpire("paid", "Ann", "Lee");
    await umpire("paid", "Bo", "Cy", "Di");
    await umpire("edit", "Bo", "--answer", "Year: 12", "--answer", "Dorm: East");
    assertMatch((await json("deputy", "Dee", "--plays", "Cy")).link, /\/u\/\w{22}$/);
    await umpire("start", "--no-shuffle", "--paid-only");
    assertStringIncludes((await umpire("status")).stdout, "Paid (4), for a pot of £20:");
    assertEquals((await json("target", "Ann Lee")).dossier.length, 2);
    await umpire("round", "--ends", "2h", "--cull", "--every", "1d");
    assertMatch((await json("round", "--extend", "--ends", "3h")).text, /with a cull$/);
    assertMatch((await json("round", "--extend", "--ends", "3h", "--off")).text, /\)$/);
    assertMatch(
      (await json("close", "--next", "tomorrow 11:59pm")).text,
      /^Round 1 is over\. Round 2 has started/,
    );
    await umpire("leave", "Di");
    assertEquals((await json("undo", "--dry-run")).undoes, {
      move: "leave",
      text: "Di left the game",
    });
    assertEquals((await umpire("end", "Bo")).code, 2);
    assertEquals((await json("end", "--winners", "Ann Lee", "Cy")).winners, ["Ann Lee", "Cy"]);
    assertMatch(
      (await umpire("results")).stdout,
      /^place,name,team,kills,outAt,by\n1,Ann Lee,,0,,\n1,Cy,,0,,\n3,Bo,/,
    );
    assertEquals(await json("audit"), []);

    {
      using store = openGame(file);
      store.record([[MAIL_OPT_OUTS, "0 ann@example.org", true]]);
    }
    assertEquals((await json("rematch", "--out", inTemp("again.db"), "--lobby")).leftOut, ["Di"]);
    using again = openGame(inTemp("again.db"));
    const { byName, setup, deputies } = again.read();
    assertEquals([byName.size, setup.fee, deputies, [...again.readTopic(MAIL_OPT_OUTS).keys()]], [
      3,
      5,
      [],
      ["0 ann@example.org"],
    ]);
    assertEquals((await json("rematch", "--out", inTemp("all.db"), "--everyone")).leftOut, []);
  },
);
