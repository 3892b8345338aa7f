import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../../mod.ts";
import { MailChannel } from "../../../../scripts/assassin/post/mail.ts";
import { faultOf, type MailFault } from "../../../../scripts/assassin/post/mail_faults.ts";
import type { Mail } from "../../../../scripts/assassin/post/mailer.ts";
import { postSettings } from "../../../../scripts/assassin/post/settings.ts";
import { gameWithPost } from "../../../support/post.ts";
import { AS_BROWSER, testSite } from "../../../support/site.ts";

const HOUR = 3_600_000;

function mailedGame(mailsADay = Infinity) {
  const server = {
    refuse: (_: Mail): MailFault | null => null,
    tries: 0,
    base: "https://x",
    all: [] as Mail[],
  };
  let read = 0;
  const mailer = {
    send(mail: Mail) {
      server.tries++;
      const fault = server.refuse(mail);
      if (!fault) server.all.push(mail);
      return Promise.resolve(fault);
    },
  };
  const game = gameWithPost(
    ["Ann", "Bo", "Cy", "Di"],
    (store) => new MailChannel(store, mailer, server.base, mailsADay),
  );
  const start = () =>
    game.umpire.move({ type: "start", shuffles: false, words: ["kettle", "spoon"] });
  /** What has come since the last look. */
  function news() {
    const fresh = server.all.slice(read);
    read = server.all.length;
    return fresh.map(({ to, subject }) => `${to.name}: ${subject.replace("Assassin: ", "")}`);
  }
  return { ...game, server, start, news };
}

Deno.test("each player gets their link at the start, and then the news that concerns them", async () => {
  const { umpire, restart, start, news, server, clock } = mailedGame();
  const { flush } = restart();
  await flush();
  assertEquals(news(), []);
  start();
  await flush();
  assertEquals(news(), ["Ann", "Bo", "Cy", "Di"].map((name) => `${name}: your link`));

  const steps = [
    [{ type: "claim", name: "Ann", note: "secret note" }, ["Bo: a claim to answer"]],
    [{ type: "confirm", name: "Bo" }, ["Bo: you are out", "Ann: a new target"]],
    [{ type: "relink", name: "Cy" }, ["Cy: your link", "Ann: news"]],
    [{ type: "edit", name: "Di", changes: { email: "di@example.org" } }, ["Di: your link"]],
    [{ type: "round", ends: "3d" }, ["Ann", "Cy", "Di"].map((it) => `${it}: the round's deadline`)],
  ] as const;
  for (const [command, expected] of steps) {
    umpire.move(command);
    await flush();
    assertEquals(news(), [...expected], command.type);
  }
  const game = umpire.read();
  assertEquals(
    server.all.findLast(({ to }) => to.name === "Cy")!.link,
    `https://x/p/${game.members[2]!.token}`,
  );

  for (const [hours, expected] of [[47, 0], [2, 3], [1, 0]]) {
    clock.ms += hours! * HOUR;
    await restart().flush();
    assertEquals(news().length, expected);
  }
  const targets: Record<string, string> = { Ann: "Cy", Bo: "Cy", Cy: "Di", Di: "Ann" };
  for (const { to, subject, lines } of server.all) {
    const secrets = [targets[to.name]!, "kettle", "spoon", "secret note", ...game.codes.keys()];
    assertEquals(secrets.filter((secret) => `${subject} ${lines}`.includes(secret)), []);
  }
});

Deno.test("mail turned on late sends links alone, and a restart makes up for moves that it missed", async () => {
  const { umpire, restart, start, news } = mailedGame();
  start();
  umpire.move({ type: "announce", text: "Old" });
  await restart().flush();
  assertEquals(news(), ["Ann", "Bo", "Cy", "Di"].map((name) => `${name}: your link`));
  umpire.record([["no mail", "3 p3@example.org", true]]);
  umpire.move({ type: "announce", text: "New" });
  umpire.move({ type: "end" });
  restart();
  const { channel, flush } = restart();
  await flush();
  assertEquals(
    news().sort(),
    ["Ann", "Bo", "Cy"].flatMap((it) => [`${it}: an announcement`, `${it}: the game is over`]),
  );
  for (const address of ["P3@example.org", "nobody@example.org"]) channel.ask(address);
  await flush();
  assertEquals(news(), ["Di: your link"]);
});

Deno.test("a dead server is tried after 3, 6 and 12 seconds, and a refused address holds up nobody", async () => {
  const { umpire, restart, start, news, server, clock } = mailedGame();
  const { channel, flush } = restart();
  start();
  server.refuse = () => ({ kind: "down", reason: "down" });
  const tried = [];
  for (let second = 0; second <= 21; second++, clock.ms += 1000) {
    const before = server.tries;
    await flush();
    if (server.tries > before) tried.push(second);
  }
  assertEquals([tried, channel.status()], [[0, 3, 9, 21], {
    waiting: 4,
    trouble: "down",
    failures: [],
  }]);

  server.refuse = ({ to }) =>
    to.address === "p0@example.org" ? { kind: "refused", reason: "550" } : null;
  clock.ms += 60_000;
  await flush();
  assertEquals([news().length, channel.status().failures], [3, [{
    name: "Ann",
    address: "p0@example.org",
    reason: "550",
  }]]);
  umpire.move({ type: "edit", name: "Ann", changes: { email: "ann@example.org" } });
  await flush();
  assertEquals([news(), channel.status()], [["Ann: your link"], {
    waiting: 0,
    trouble: null,
    failures: [],
  }]);
});

Deno.test("refused news is kept for three days, and a mail that drops the line lets others by", async () => {
  const { umpire, restart, start, news, server, clock } = mailedGame();
  const { channel, flush } = restart();
  start();
  server.refuse = ({ to }) => to.name === "Ann" ? { kind: "dropped", reason: "421" } : null;
  for (let second = 0; second <= 3; second++, clock.ms += 1000) await flush();
  assertEquals(news(), ["Bo", "Cy", "Di"].map((name) => `${name}: your link`));

  server.refuse = () => ({ kind: "refused", reason: "554" });
  for (const text of ["Lost", "Kept"]) {
    umpire.move({ type: "announce", text });
    for (let hour = 0; hour < 48; hour++, clock.ms += HOUR) await flush();
  }
  assertEquals(channel.status().failures.length, 4);
  server.refuse = () => null;
  await restart().flush();
  assertEquals(news().length, 1 + 4);
  assert(server.all.slice(-4).every(({ lines }) => `${lines}`.includes("Kept")));
});

Deno.test("links follow a change of address past an opt-out, and what has lapsed is not sent", async () => {
  const { umpire, restart, start, news, server, clock } = mailedGame();
  start();
  umpire.move({ type: "round", ends: "3d" });
  await restart().flush();
  umpire.record([["no mail", "0 p0@example.org", true], ["no mail", "1 p1@example.org", true]]);
  news();
  server.base = "https://y";
  umpire.move({ type: "address", url: server.base });
  await restart().flush();
  assertEquals([news().length, server.all.at(-1)!.link!.slice(0, 9)], [4, "https://y"]);

  umpire.move({ type: "edit", name: "Ann", changes: { email: "ann@example.org" } });
  umpire.move({ type: "announce", text: "Hello" });
  await restart().flush();
  assertEquals(news(), [
    "Ann: your link",
    ...["Ann", "Cy", "Di"].map((it) => `${it}: an announcement`),
  ]);

  server.refuse = () => ({ kind: "down", reason: "down" });
  clock.ms += 71 * HOUR;
  const { channel, flush } = restart();
  await flush();
  assertEquals(channel.status().waiting, 4);
  umpire.move({ type: "claim", name: "Cy" });
  await flush();
  umpire.move({ type: "dismiss", name: "Di" });
  server.refuse = () => null;
  clock.ms += HOUR;
  await flush();
  assertEquals([news().sort(), channel.status().waiting], [["Cy: a ruling", "Di: a ruling"], 0]);
});

Deno.test("a claim is mailed only while it waits for an answer, and once", async () => {
  const claim = { type: "claim", name: "Ann" } as const;
  const sequels = [
    [[], 1],
    [[{ type: "kill", name: "Bo" }], 0],
    [[{ type: "leave", name: "Bo" }], 0],
    [[{ type: "end" }], 0],
    [[{ type: "deny", name: "Bo" }], 0],
    [[{ type: "dismiss", name: "Bo" }, claim], 1],
  ] as const;
  for (const [moves, expected] of sequels) {
    const { umpire, restart, start, news } = mailedGame();
    const { flush } = restart();
    start();
    for (const move of [claim, ...moves]) umpire.move(move);
    await flush();
    assertEquals(news().filter((it) => it.includes("claim")).length, expected, moves[0]?.type);
  }
});

Deno.test("a daily quota pauses all mail for an hour at a time, and loses none", async () => {
  const { umpire, restart, start, news, server, clock } = mailedGame();
  const { channel, flush } = restart();
  start();
  umpire.move({ type: "announce", text: "Hello" });
  server.refuse = () => ({ kind: "quota", reason: "spent" });
  for (let half = 0; half < 2 * 96; half++, clock.ms += HOUR / 2) await flush();
  assertEquals([server.tries, channel.status()], [96, {
    waiting: 8,
    trouble: "spent",
    failures: [],
  }]);
  server.refuse = () => null;
  await flush();
  assertEquals([news().length, channel.status().trouble], [8, null]);
});

Deno.test("each player is told once that the game is on again", async () => {
  const { umpire, restart, start, server } = mailedGame();
  const { flush } = restart();
  start();
  for (const name of ["Bo", "Cy", "Di"]) umpire.move({ type: "kill", name });
  umpire.move({ type: "undo" });
  await flush();
  const times = server.all.slice(-4).map(({ lines }) => `${lines}`.split("on again").length - 1);
  assertEquals(times, [1, 1, 1, 1]);
});

Deno.test("an undo is told to all who heard of what it takes back", async () => {
  const { umpire, restart, start, news } = mailedGame();
  const { flush } = restart();
  start();
  const heardAfterUndo = async () => {
    await flush();
    news();
    umpire.move({ type: "undo" });
    await flush();
    return news().length;
  };
  umpire.move({ type: "round", ends: "3d" });
  umpire.move({ type: "close" });
  assertEquals(await heardAfterUndo(), 4);
  for (const name of ["Bo", "Cy", "Di"]) umpire.move({ type: "kill", name });
  assertEquals(await heardAfterUndo(), 4);
});

Deno.test("a mail server's answer is sorted by RFC 5321, and its words keep no secret", () => {
  const answers = [
    ["CONN", undefined, "down"],
    ["MAIL FROM", 550, "down"],
    ["RCPT TO", 530, "down"],
    ["RCPT TO", 421, "dropped"],
    ["RCPT TO", 450, "put off"],
    ["RCPT TO", 550, "refused"],
    ["DATA", 554, "refused"],
  ] as const;
  for (const [command, responseCode, kind] of answers) {
    const error = Object.assign(new Error(), { command, responseCode, response: "no /p/abc" });
    assertEquals(faultOf(error, ["abc", ""]), { kind, reason: "the mail server said: no /p/…" });
  }
});

Deno.test("asking for a link answers alike whoever plays, and is limited", async () => {
  const asked: string[] = [];
  const mail = { waiting: 0, trouble: "the mail server is down", failures: [] };
  const site = testSite(["Ann", "Bo"], {
    post: { status: { mail, fault: null }, ask: (it) => void asked.push(it) },
  });
  const { visit, post, invite, store, clock, pageOf, umpire } = site;
  store.move({ type: "edit", name: "Ann", changes: { email: "ann@example.org" } });
  const answersTo = async (email: string) => {
    const pages = [];
    for (let tries = 0; tries < 4; tries++) {
      pages.push((await (await visit(invite)).submit("/link", { email })).words);
    }
    return pages;
  };
  const answers = await answersTo("Ann@example.org");
  assertEquals([await answersTo("who@example.org"), asked.length], [answers, 6]);
  assert(answers[2]!.includes("on its way") && answers[3]!.includes("too often"));
  clock.ms += HOUR;
  const statuses = [];
  for (let at = 0; at < 31; at++) {
    statuses.push((await post(`${invite}/link`, { email: `${at}@x` })).status);
  }
  assertEquals(statuses.slice(-2), [303, 429]);

  const { revision } = store.read();
  assertEquals((await site.get(`${pageOf("Ann")}/mail/off`)).location, `${pageOf("Ann")}#mail`);
  assertEquals(
    (await post(`${pageOf("Ann")}/mail/off`, { "List-Unsubscribe": "One-Click" })).status,
    200,
  );
  assert((await visit(`${umpire}/player?name=Ann`)).words.includes("news turned off"));
  assert((await (await visit(pageOf("Ann"))).submit("/mail/on")).words.includes("Stop mailing"));
  assertEquals([store.readTopic("no mail").size, store.read().revision], [0, revision]);
  assert((await visit(umpire)).words.includes("The mail server is down."));
  const plain = testSite();
  assertEquals(
    (await plain.post(`${plain.invite}/link`, { email: "a@x" }, AS_BROWSER)).status,
    404,
  );
});

Deno.test("a wrong setting is named, and never quoted", () => {
  const read = (given: Record<string, string>) =>
    postSettings((name) => given[name.replace("LAST_STANDING_", "")]);
  assertEquals(read({}), { mail: null, chat: null });
  assertEquals(read({ SMTP: "smtp://h?requireTLS=true", FROM: '"The Umpire" <u@x>' }).mail!.from, {
    name: "The Umpire",
    address: "u@x",
  });
  const wrong: Record<string, string>[] = [
    { SMTP: "smtp://u:hunter2@h" },
    { SMTP: "smtp://u:1/hunter2@h", FROM: "u@x" },
    { SMTP: "smtp://u:hunter2@h", FROM: "u@x\nBcc: v@x" },
    { SMTP: "smtp://u:hunter2@h?requiretls=true", FROM: "u@x" },
    { SMTP: "smtp://u:hunter2@h?requireTLS=yes", FROM: "u@x" },
    { WEBHOOK: "https://example.org/hunter2" },
  ];
  for (const given of wrong) {
    assert(
      !assertThrows(() => read(given), InputError, "LAST_STANDING_").message.includes("hunter2"),
    );
  }
});

Deno.test("the umpire is mailed when a claim or a round needs them, at most once an hour", async () => {
  const { umpire, restart, start, server, clock } = mailedGame();
  const nudges = () => server.all.filter(({ to }) => to.address === "me@example.org");
  umpire.move({ type: "set", changes: { umpireEmail: "me@example.org" } });
  start();
  umpire.move({ type: "round", ends: "30m" });
  await restart().flush();
  umpire.move({ type: "claim", name: "Ann" });
  await restart().flush();
  umpire.move({ type: "claim", name: "Cy" });
  clock.ms += HOUR - 1;
  await restart().flush();
  assertEquals(nudges().map(({ lines, link }) => [lines[0], link]), [[
    "1 claim waits for a ruling.",
    undefined,
  ]]);
  clock.ms += 1;
  await restart().flush();
  assertEquals(nudges()[1]!.lines.slice(0, 2), [
    "2 claims wait for a ruling.",
    "The time of round 1 is up, and it cannot close without you.",
  ]);
  clock.ms += 5 * HOUR;
  await restart().flush();
  assertEquals(nudges().length, 2, "nothing is new");
});

Deno.test("mail that waits is not sent to someone who has left since", async () => {
  const { umpire, restart, start, news } = mailedGame();
  const { flush } = restart();
  start();
  await flush();
  news();
  umpire.move({ type: "announce", text: "Spoons" });
  umpire.move({ type: "leave", name: "Bo" });
  await flush();
  assertEquals(news().filter((it) => it.startsWith("Bo")), []);
});

Deno.test("past a game's daily cap, its mail waits for the next day, also over a restart", async () => {
  const { restart, start, news, clock } = mailedGame(3);
  start();
  await restart().flush();
  const { flush, channel } = restart();
  await flush();
  assertEquals([news().length, channel.status().isCapped, channel.status().trouble?.slice(0, 30)], [
    3,
    true,
    "this game has sent its 3 mails",
  ]);
  clock.ms += 12 * HOUR;
  await flush();
  assertEquals(news(), ["Di: your link"]);
});
