import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { walkSync } from "@std/fs";
import { historyView, statusView } from "../../../../lib/assassin/game/views/public.ts";
import { keepBackups, prepareBackupFolder } from "../../../../scripts/assassin/hosting/backups.ts";
import { MailChannel } from "../../../../scripts/assassin/post/mail.ts";
import type { Mail } from "../../../../scripts/assassin/post/mailer.ts";
import { createGame, openGame } from "../../../../scripts/assassin/store/files.ts";
import { MAIL_OPT_OUTS } from "../../../../scripts/assassin/store/ledger.ts";
import { main } from "../../../../scripts/umpire.ts";
import { entrant, numbered } from "../../../support/game.ts";
import { doomedMove, systemTest } from "../../../support/system.ts";
import { run } from "../../../support/terminal.ts";

/** Her name, her first spelling of it, her addresses, her dossier and her note. */
const HERS = /zebedee|quillfeather|zebdee|zq-old|zq@|Tower Seven|secret-clip/i;

/** The files below `folder` that hold any of `pattern`. */
function holding(folder: string, pattern = HERS) {
  return [...walkSync(folder, { includeDirs: false })]
    .filter(({ path }) => pattern.test(new TextDecoder("latin1").decode(Deno.readFileSync(path))))
    .map(({ name }) => name);
}

/** A game with backups, much mail that was sent and some that waits, as a server's threads hold it. */
async function servedGame(inTemp: (file?: string) => string) {
  const file = inTemp("game.db");
  await createGame(file, () => {});
  const [sent, open] = [[] as Mail[], {} as { mail: MailChannel }];
  const mailer = {
    send(mail: Mail) {
      sent.push(mail);
      return Promise.resolve(null);
    },
  };
  const store = openGame(file, {
    follower(opening) {
      const mail = new MailChannel(opening, mailer, "https://x");
      open.mail = mail;
      return (game) => mail.follow(game);
    },
  });
  const collect = () => {
    const game = store.read();
    open.mail.collect(game);
  };
  const flush = async () => {
    collect();
    while (await open.mail.sendNext());
  };
  collect();
  const her = {
    name: "Zebdee Quillfeather",
    email: "zq-old@example.org",
    group: "Zebedee's Army",
    dossier: [{ label: "Dorm", value: "Tower Seven" }],
  };
  const others = numbered(6).map((name, at) => ({
    ...entrant(name, at === 0 ? "zebedee's army" : null),
    email: `${name}@example.org`,
  }));
  store.move({ type: "signUp", entrants: [her, ...others] });
  store.move({
    type: "edit",
    name: her.name,
    changes: { name: "Zebedee Quillfeather", email: "zq@example.org" },
  });
  store.move({ type: "start", shuffles: false, words: null, hasTeams: true });
  const folder = prepareBackupFolder(inTemp("backups"));
  await using backups = await keepBackups({
    store,
    file,
    folder,
    log: (line) => assert(false, line),
  });
  store.move({ type: "deputy", name: "Zebedee", plays: "Zebedee Quillfeather" });
  store.move({
    type: "report",
    name: "Zebedee Quillfeather",
    code: store.read().members[2]!.code!,
    note: "https://v.example/secret-clip",
  });
  store.move({
    type: "announce",
    text: `Well done, ZEBEDEE QUILLFEATHER! ${"Hooray. ".repeat(50)}`,
  });
  store.record([[MAIL_OPT_OUTS, "0 zq-old@example.org", true], [
    MAIL_OPT_OUTS,
    "5 P4@example.org",
    true,
  ]]);
  await flush();
  store.move({ type: "eliminate", names: ["P2"], reason: "For tripping Quillfeather" });
  await backups.catchUp();
  Deno.copyFileSync(backups.latest!.path, inTemp("backups/kept for good.db"));
  Deno.writeTextFileSync(
    backups.latest!.path.replace(/db$/, "unchecked.0123abcd.draft"),
    "Zebedee",
  );
  store.move({ type: "announce", text: "Write to zq@example.org" });
  store.move({ type: "leave", name: "Zebedee Quillfeather" });
  collect();
  sent.length = 0;
  const umpire = (args: string[], input = "") => run(main, [...args, "--game", file], input);
  return { file, store, sent, flush, umpire, [Symbol.dispose]: () => store[Symbol.dispose]() };
}

systemTest(
  "after forget, no byte of the game or its backups is hers, and the scores stand",
  async (inTemp) => {
    using served = await servedGame(inTemp);
    const { store, umpire, flush, sent } = served;
    assertEquals(holding(inTemp()).length, 5);
    assertStringIncludes((await umpire(["forget", "P0", "--yes"])).stderr, "must leave first");
    assertStringIncludes(
      (await umpire(["forget", "Zebedee Quillfeather"], "no\n")).stderr,
      "nobody was forgotten",
    );
    assertEquals((await umpire(["forget", "zebedee", "quillfeather"], "yes\n")).code, 0);
    assertEquals(holding(inTemp()), []);

    await flush();
    const game = store.read();
    assert(
      sent.some(({ lines }) => lines.includes("Announcement: Write to Player 1.")),
      "others' mail still goes",
    );
    assertEquals([holding(inTemp()), HERS.test(JSON.stringify([sent, historyView(game)]))], [
      [],
      false,
    ]);
    assertEquals(statusView(game, 0).teams![0], {
      name: "Player 1's Army",
      members: ["P0", "Player 1"],
      alive: 1,
      kills: 1,
    });
    assertEquals([...store.readTopic(MAIL_OPT_OUTS).keys()], ["5 P4@example.org"]);
    assertStringIncludes((await umpire(["undo"])).stderr, "none before a forget");
    using copy = openGame(inTemp("backups/kept for good.db"));
    assertEquals(statusView(copy.read(), 0).kills["Player 1"], 1);
  },
);

systemTest("forget --everyone waits for the end, and then leaves nobody", async (inTemp) => {
  using served = await servedGame(inTemp);
  const { umpire } = served;
  assertEquals((await umpire(["forget", "--everyone", "--yes"])).code, 1);
  await umpire(["set", "--umpire-email", "boss@example.org"]);
  await umpire(["end"]);
  assertEquals((await umpire(["forget", "--everyone", "--yes"])).code, 0);
  assertEquals([...holding(inTemp()), ...holding(inTemp(), /example\.org|"P\d"/)], []);
  assertEquals(JSON.parse((await umpire(["status", "--json"])).stdout).winners, [
    "Player 1",
    "Player 2",
  ]);
});

systemTest(
  "a backup that cannot be rewritten stops forget before the game is changed",
  async (inTemp) => {
    using served = await servedGame(inTemp);
    const damaged = served.store.copies().find((path) => path.includes("game-"))!;
    Deno.truncateSync(damaged, 5000);
    const { code, stderr } = await served.umpire(["forget", "Zebedee Quillfeather", "--yes"]);
    assertEquals([code, stderr.includes(damaged), served.store.read().counts.forget], [
      1,
      true,
      undefined,
    ]);
  },
);

systemTest(
  "a crash in the middle of forget leaves the game whole, and a second try finishes it",
  async (inTemp) => {
    // Three copies are rewritten first, and then the game.
    const deaths = [
      ...[1, 2, 3, 4].map((count) => ["CREATE TABLE filler", count] as const),
      ["PRAGMA secure_delete", 4],
      ["COMMIT", 4],
    ] as const;
    await Promise.all(deaths.map(async ([statement, count], at) => {
      Deno.mkdirSync(inTemp(`${at}`));
      using served = await servedGame((file) => inTemp(`${at}/${file}`));
      const { file, umpire } = served;
      const before = (await umpire(["history", "--json"])).stdout;
      const move = { type: "forget", name: "Zebedee Quillfeather" };
      const { code } = await doomedMove(file, move, "after", statement, `${count}`);
      assertEquals(code, 137);
      if (statement !== "COMMIT") {
        assertEquals((await umpire(["history", "--json"])).stdout, before);
        assertEquals((await umpire(["forget", "Zebedee Quillfeather", "--yes"])).code, 0);
      }
      assertEquals([holding(inTemp(`${at}`)), served.store.read().members[0]!.name], [
        [],
        "Player 1",
      ]);
    }));
  },
);
