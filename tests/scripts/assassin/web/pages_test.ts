import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { numbered } from "../../../support/game.ts";
import { testSite } from "../../../support/site.ts";

Deno.test("Revive gives the facts, and offers to strike only a kill", async () => {
  const { visit, umpire, store } = testSite(numbered(4), { hasWords: false });
  store.move({ type: "kill", name: "P1" });
  store.move({ type: "leave", name: "P2" });
  const [killed, left] = [
    await visit(`${umpire}/move/revive?name=P1`),
    await visit(`${umpire}/move/revive?name=P2`),
  ];
  assertMatch(killed.words, /P1 was killed by P0\. .* with a new code\. .*strike the kill/);
  assert(left.words.includes("P2 left the game.") && !left.words.includes("strike"));
  assertStringIncludes((await visit(`${umpire}/player?name=P2`)).words, "left · 0 kills");
  for (const path of ["/move/relink?name=P0", "/move/undo"]) {
    assert(!(await visit(umpire + path)).words.includes("word"));
  }
});

Deno.test("a shared win is named before and after the end, and marked", async () => {
  const names = numbered(13);
  const { visit, umpire, board, invite, pageOf } = testSite(names);
  const everyone = `${names.slice(0, -1).join(", ")} and P12`;
  const question = await visit(`${umpire}/move/end`);
  for (
    const { words } of [
      question,
      await question.submit("/end"),
      await visit(board),
      await visit(pageOf("P3")),
    ]
  ) {
    assertStringIncludes(words, everyone);
    assert(!words.includes("Last standing"));
  }
  assertEquals((await visit(board)).words.match(/winner · 0 kills/g)!.length, 13);
  assertStringIncludes((await visit(invite)).words, "The game is over");
});

Deno.test("the kill tree keeps a kill that stood after a revival, and tells survivors from the dead", async () => {
  const long = "Wolfeschlegelsteinhausenbergerdorff the Elder";
  const { visit, board, store } = testSite(["Ann", "Bo", "長谷川 美智子", long, "Cy"]);
  store.move({ type: "kill", name: "Bo" });
  store.move({ type: "kill", name: "長谷川 美智子" });
  store.move({ type: "leave", name: "Cy" });
  store.move({ type: "revive", name: "Bo", isVoid: false });
  store.move({ type: "end" });
  const rows = [...(await visit(board)).html.matchAll(/<text x="(\d+)"[^>]*>(.*?)<\/text>/g)];
  assertEquals(rows.map(([, x, label]) => `${x} ${label!.replace(/<[^>]*>/g, "")}`), [
    "24 Ann (winner)",
    "44 Bo (revived)",
    "44 長谷川 美智子",
    "24 Bo (survived)",
    `24 ${long} (survived)`,
    "24 Cy (left)",
  ]);
});

Deno.test("a search ignores accents, apostrophes and order, and says when nobody is found", async () => {
  const { visit, umpire } = testSite(["Pat O'Brien", "Jo Strauß", "Søren Müller-Lee"]);
  const found = async (query: string) => {
    const { html, words } = await visit(`${umpire}?q=${encodeURIComponent(query)}`);
    return /dir="auto">(\S+)/.exec(html)?.[1] ?? /Nobody found/.exec(words)?.[0];
  };
  const queries = ["O’Brien", "obrien", "strauss", "muller lee soren", "Smith"];
  assertEquals(await Promise.all(queries.map(found)), [
    "Pat",
    "Pat",
    "Jo",
    "Søren",
    "Nobody found",
  ]);
});

Deno.test("a browser is asked before it shows cards, and one card can be printed", async () => {
  const { visit, umpire } = testSite(numbered(3));
  const cards = async (query: string) =>
    (await visit(`${umpire}/cards${query}`)).html.split("<article").length - 1;
  assertEquals(
    await Promise.all(
      ["", "?reveal=yes", "?name=P1", "?name=P1&reveal=yes", "?name=Nobody"].map(cards),
    ),
    [0, 3, 0, 1, 0],
  );
});

Deno.test("with 2,000 players, a poll of the board is under 30 KB after a move and empty otherwise", async () => {
  const names = numbered(2000).map((name) => `Firstname Surname ${name}`);
  const { get, board, store } = testSite(names);
  for (const name of names.filter((_, at) => at % 2)) store.move({ type: "kill", name });
  for (const command of [{ type: "reshuffle" }, { type: "end" }] as const) {
    store.move(command);
    for (const path of ["", "/feed?page=2", "/scores?page=25", "/tree"]) {
      const { text, headers } = await get(board + path);
      assert(new TextEncoder().encode(text).length < 30_000, path);
      assertEquals(
        (await get(board + path, { "If-None-Match": headers.get("ETag")! })).status,
        304,
      );
    }
  }
  assertStringIncludes((await get(`${board}/scores?page=25`)).text, names.at(-1)!);
});

Deno.test("the root and a dead link get a page that says what to do", async () => {
  const { visit } = testSite();
  assertStringIncludes((await visit("/")).words, "Open the invitation");
  assertStringIncludes((await visit("/p/gone")).words, "Ask them for a new one.");
});
