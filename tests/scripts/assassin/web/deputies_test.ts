import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { OFFERS } from "../../../../lib/assassin/game/moves/play.ts";
import { historyView } from "../../../../lib/assassin/game/views/public.ts";
import { JSON_PLEASE, Phone, testSite } from "../../../support/site.ts";

/** A stalks B, and so on round to H. Dee does not play, and Pat plays as B. */
function withDeputies() {
  const site = testSite([..."ABCDEFGH"]);
  const { store, game, post, get, pageOf, member, umpire } = site;
  store.move({ type: "set", changes: { approval: true, fee: 5 } });
  store.move({ type: "deputy", name: "Dee" });
  store.move({ type: "deputy", name: "Pat", plays: "B" });
  const [dee, pat] = game.deputies.map(({ token }) => `/u/${token}`) as [string, string];
  return {
    ...site,
    dee,
    pat,
    report: (name: string, victim: string, note = "") =>
      post(`${pageOf(name)}/kill`, { code: member(victim).code!, note }, JSON_PLEASE),
    move: (home: string, type: string, fields = {}) =>
      post(`${home}/move/${type}`, { seen: `${game.revision}`, ...fields }, JSON_PLEASE),
    looks: async () =>
      JSON.parse((await get(`${umpire}/audit`, JSON_PLEASE)).text).map((
        { by, saw }: Record<string, string>,
      ) => `${by}: ${saw}`),
  };
}

Deno.test("a report that waits is a 202, and the queue is cleared with one tap a claim", async () => {
  const { report, visit, dee, game } = withDeputies();
  const answer = await report("A", "B", "<b>https://v.example/1</b>");
  assertEquals([answer.status, JSON.parse(answer.text).claims[0].state], [202, "reported"]);
  await report("C", "D");
  let queue = await (await visit(dee)).follow("Rule on the claims");
  assertStringIncludes(queue.html, '&lt;b&gt;<a href="https://v.example/1"');
  for (const left of [1, 0]) {
    queue = await queue.submit("/uphold", {
      seen: /name="seen" value="(\w+)"/.exec(queue.html)![1]!,
    });
    assertStringIncludes(queue.words, `The claims: ${left}`);
  }
  assertEquals(historyView(game).slice(-2).map(({ text, by }) => `${text}, by ${by}`), [
    "B was killed by A, by Dee",
    "D was killed by C, by Dee",
  ]);
});

Deno.test("a deputy who plays is refused every other move and page", async () => {
  const { pat, move, get, game, looks } = withDeputies();
  const { revision } = game;
  for (const type of [...OFFERS.keys(), "add"].filter((it) => !["announce", "paid"].includes(it))) {
    assertEquals([type, (await move(pat, type, { name: "E" })).status], [type, 403]);
  }
  const pages =
    "ring cards links.csv backup history results results.csv player team list/x move/kill move/undo rematch";
  for (const page of pages.split(" ")) {
    assertEquals([page, (await get(`${pat}/${page}?name=E&reveal=yes`)).status], [page, 403]);
  }
  assertEquals([game.revision, await looks()], [revision, []]);
  await move(pat, "announce", { text: "Spoons" });
  await move(pat, "paid", { name: "E" });
  assertEquals(historyView(game).slice(-2).map(({ by }) => by), ["Pat", "Pat"]);
});

Deno.test("a deputy who plays learns nothing of the claims near their team, and rules on the rest", async () => {
  const { pat, report, move, visit, get, game, looks } = withDeputies();
  const seen = async () => [
    (await visit(pat)).words,
    (await visit(`${pat}/claims?reveal=yes`)).words,
    ...await Promise.all([..."ABCD"].flatMap((name) => [
      move(pat, "dismiss", { name }).then(({ text }) => text),
      get(`${pat}/move/uphold?name=${name}`).then(({ text }) => text),
    ])),
  ];
  const before = await seen();
  for (const pair of ["HA", "AB", "BC", "CD"]) await report(pair[0]!, pair[1]!);
  assertEquals([await seen(), game.openClaims.length], [before, 4]);

  await report("D", "E");
  assertStringIncludes((await visit(`${pat}/claims?reveal=yes`)).words, "The claims: 1 D claims E");
  const { location } = await move(pat, "uphold", { name: "E", show: "on" });
  const { words } = await visit(location!);
  assert(words.includes("E was killed by D") && !words.includes("New target"));
  assertEquals(await looks(), ["Pat: the claims"]);
});

Deno.test("a deputy cannot make deputies, get the umpire's link or download the game", async () => {
  const { dee, umpire, move, get, game, store } = withDeputies();
  const refused = [
    await move(dee, "deputy", { deputy: "Eve" }),
    await move(dee, "rekey", { page: "umpire" }),
    await get(`${dee}/backup`),
  ];
  assertEquals(refused.map(({ status }) => status), [403, 403, 403]);
  const { location } = await move(dee, "rekey", { page: "board" });
  assert(location!.startsWith(dee) && !(await get(location!)).text.includes(game.access.umpire));
  store.move({ type: "deputy", name: "dee", isOff: true });
  assertEquals([(await get(dee)).status, (await get(umpire)).status], [404, 200]);
});

Deno.test("a deputy of a player's name plays as them, also with a new link", () => {
  const { store, game, member } = withDeputies();
  store.move({ type: "deputy", name: "c" });
  store.move({ type: "deputy", name: "Pat" });
  assertEquals(game.deputies.map(({ plays }) => plays), [null, member("B"), member("C")]);
});

Deno.test("every look at a secret is listed for every umpire, and a page with none is no look", async () => {
  const { umpire, dee, pat, get, visit, move, member, looks, report, clock } = withDeputies();
  await report("A", "B");
  for (const page of ["", "/player?name=C", "/ring", "/claims", "/cards", "/history"]) {
    assert(!(await visit(dee + page)).html.includes(member("C").token));
  }
  assertEquals(await looks(), []);
  const secrets =
    "ring?reveal=yes claims?reveal=yes cards cards?name=C links.csv player?name=C&reveal=link player?name=C&reveal=yes move/uphold?name=B";
  for (const page of secrets.split(" ")) await get(`${dee}/${page}`);
  await move(umpire, "relink", { name: "D", show: "on" });
  assertEquals(await looks(), [
    ...[
      "the ring",
      "the claims",
      "every card",
      "the card of C",
      "every player's link",
      "the link of C",
      "the target of C",
      "a claim",
    ].map((it) => `Dee: ${it}`),
    "umpire: the link of D",
    "umpire: whose target changed",
  ]);
  assertStringIncludes((await visit(pat)).words, "The umpire saw the link of D");

  const poll =
    async () => (await get(`${dee}/ring?reveal=yes`, { "X-Poll": "yes" }), (await looks()).length);
  assertEquals(await poll(), 10);
  clock.ms += 600_000;
  assertEquals(await poll(), 11);
});

Deno.test("the results' CSV keeps a name as text, and the page says when mail is off", async () => {
  const { store, umpire, get, visit } = testSite(["=1+1", 'Bo "B", Jr']);
  store.move({ type: "set", changes: { umpireEmail: "me@example.org" } });
  store.move({ type: "kill", name: "=1+1" });
  assertEquals((await get(`${umpire}/results.csv`)).text.split("\n"), [
    "\ufeffplace,name,team,kills,outAt,by",
    '1,"Bo ""B"", Jr",,1,,',
    `2,'=1+1,,0,2026-03-01T12:00:00.000Z,"Bo ""B"", Jr"`,
    "",
  ]);
  assertStringIncludes((await visit(umpire)).words, "Mail is off on this server");
});

Deno.test("the invite asks the umpire's questions, and the lobby offers to forget who was taken off", async () => {
  const { store, invite, umpire, visit, member, game } = testSite();
  store.move({
    type: "set",
    changes: { questions: ["Year", "<Dorm>"], fee: 7.5, currency: "EUR" },
  });
  const [phone, form] = [new Phone(), await visit(invite)];
  assert(form.words.includes("It costs €7.50") && form.html.includes("&lt;Dorm&gt; (optional)"));
  await (await visit(invite, phone)).submit("", {
    name: "Ann",
    "answer-Year": "12",
    "answer-<Dorm>": "",
  });
  await (await visit(invite, phone)).submit("", {
    name: "Ann",
    "answer-Year": "12",
    "answer-<Dorm>": "East",
  });
  assertEquals(member("Ann").dossier, [{ label: "Year", value: "12" }, {
    label: "<Dorm>",
    value: "East",
  }]);
  store.move({ type: "remove", names: ["Ann"] });
  const after = await (await (await visit(umpire)).follow("Forget…")).submit("/forget");
  assertEquals([game.members[0]!.name, game.members[0]!.dossier, after.words.includes("Ann ")], [
    "Player 1",
    undefined,
    false,
  ]);
});

Deno.test("a cull's preview tells who hunts the safe only on request, and that is a look", async () => {
  const { store, visit, umpire, looks } = withDeputies();
  store.move({ type: "safe", name: "B" });
  store.move({ type: "round", ends: "1d" });
  const page = await visit(`${umpire}/move/close`);
  assertEquals([page.words.includes("Spared"), await looks()], [false, []]);
  const preview = await page.follow("Show the preview (a secret)");
  assertStringIncludes(preview.words, "for the whole round): A.");
  assertEquals(await looks(), ["umpire: who hunts the safe"]);
});
