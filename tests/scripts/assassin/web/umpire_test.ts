import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { statusView } from "../../../../lib/assassin/game/views/public.ts";
import { ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { entrant, numbered } from "../../../support/game.ts";
import { JSON_PLEASE, testSite } from "../../../support/site.ts";

Deno.test("a sign-up lands on its own page; a taken name does not, but a double tap does", async () => {
  const { get, post, invite, pageOf, game } = testSite();
  const ticketOf = async () => /name="ticket" value="(\w+)"/.exec((await get(invite)).text)![1]!;
  const form = { name: "Zoë", group: "Red", ticket: await ticketOf() };
  for (let tap = 0; tap < 2; tap++) {
    assertEquals((await post(invite, form)).location, pageOf("Zoë"));
  }
  assertEquals(JSON.parse((await get(pageOf("Zoë"), JSON_PLEASE)).text).status, "waiting");

  await post(invite, { name: "Bo" });
  for (
    const rival of [{ name: "ZOË", ticket: await ticketOf() }, { name: "Zoë", ticket: "" }, {
      name: "Bo",
      ticket: "",
    }]
  ) {
    const { status, text, location } = await post(invite, rival);
    assertEquals([status, location], [409, null]);
    assert(text.includes("is taken") && game.members.every(({ token }) => !text.includes(token)));
  }
  for (const name of [" ", "a".repeat(201), "A\x1b"]) {
    assertEquals((await post(invite, { name })).status, 400);
  }
});

Deno.test("sign-ups are limited by the minute and in all, and close at the start", async () => {
  const { post, get, invite, clock, store } = testSite();
  for (const name of numbered(200)) assertEquals((await post(invite, { name })).status, 303);
  assertEquals((await post(invite, { name: "Hasty" })).status, 429);
  clock.ms += 60_000;
  assertEquals((await post(invite, { name: "Patient" })).status, 303);
  store.move({ type: "signUp", entrants: numbered(2000).slice(201).map((name) => entrant(name)) });
  assertStringIncludes((await post(invite, { name: "Extra" })).text, "The game is full");
  store.move({ type: "start", shuffles: true, words: null });
  assertEquals((await post(invite, { name: "Late" })).status, 409);
  assertStringIncludes((await get(invite)).text, "Sign-ups are closed");
});

Deno.test("the lobby takes pasted and uploaded lists, shows warnings, and removes a sign-up", async () => {
  const { get, post, umpire, game, pageOf } = testSite();
  const pasted = await post(`${umpire}/move/add`, { names: "1. Ann\r\n2. Bo\r\n3. ann" });
  assertStringIncludes((await get(pasted.location!)).text, "are the same name");

  const upload = new FormData();
  upload.set(
    "file",
    new File([Uint8Array.from("Bo\nZo\xeb\nCy", (char) => char.charCodeAt(0))], "list.txt"),
  );
  assertStringIncludes(
    (await get((await post(`${umpire}/move/add`, upload)).location!)).text,
    "so skipped: Bo",
  );

  const refused = await post(`${umpire}/move/add`, { names: "Di, Ed, Flo" });
  assertEquals(refused.status, 400);
  assertMatch(refused.text, /all names are on one line[^]*>Di, Ed, Flo<\/textarea>/);

  const removed = pageOf("Cy");
  await post(`${umpire}/move/leave`, { name: "Cy" });
  assertEquals((await get(removed)).status, 404);
  await post(`${umpire}/move/start`, { words: "on" });
  assertEquals(ringView(game).map(({ name }) => name), ["Ann", "Bo", "Zoë"]);
  assert(game.members[0]!.word !== null);
});

Deno.test("every move can be made from its confirmation page, and only once", async () => {
  const { get, post, umpire, game } = testSite(numbered(6));
  async function confirm(move: string, name = "", extra = {}) {
    const { text } = await get(`${umpire}/move/${move}?name=${name}`);
    const form = { name, seen: /name="seen" value="(\w+)"/.exec(text)![1]!, ...extra };
    const { revision } = game;
    const [first, again] = [
      await post(`${umpire}/move/${move}`, form),
      await post(`${umpire}/move/${move}`, form),
    ];
    assertEquals([first.status, again.status, game.revision], [303, 409, revision + 1], move);
    assertMatch(again.text, /notice good/);
    return (await get(first.location!)).text;
  }
  assertStringIncludes(await confirm("kill", "P1", { show: "on" }), "New target for P0.");
  await confirm("leave", "P3");
  await confirm("revive", "P1", { void: "on" });
  await confirm("relink", "P0");
  await confirm("reshuffle");
  assertStringIncludes(await confirm("undo"), "Undone: The ring was reshuffled.");
  assertEquals((await post(`${umpire}/move/join`, { name: "Late" })).status, 303);
  await confirm("end");
  assertEquals([phaseOf(game), statusView(game, 0).kills.P0, game.ring.size], ["over", 0, 6]);
  assertEquals((await post(`${umpire}/move/create`)).status, 404);
});

Deno.test("the umpire finds a player without scripts, and gets links and cards", async () => {
  const { get, umpire, member } = testSite(numbered(500));
  const rows = async (query: string) => (await get(umpire + query)).text.match(/<li /g)!.length;
  assertEquals([await rows("?q=p499"), await rows(""), await rows("?all=yes")], [1, 100, 500]);
  const link = `https://game.example.org/p/${member("P499").token}`;
  assertStringIncludes((await get(`${umpire}/player?name=p499&reveal=link`)).text, link);
  assertStringIncludes((await get(`${umpire}/links.csv`)).text, `P499,,${link}\n`);
  const small = testSite(numbered(3));
  assertEquals((await small.get(`${small.umpire}/cards`)).text.match(/<article/g)!.length, 3);
});

Deno.test("the lobby tells namesakes apart, and its history hides the order of sign-ups", async () => {
  const { get, post, umpire } = testSite();
  await post(`${umpire}/move/add`, { names: "Sam <one@example.org>" });
  const namesake = await post(`${umpire}/move/add`, { names: "Sam <two@example.org>" });
  assertStringIncludes(namesake.text, "add an initial");
  assert(!(await get(`${umpire}/history`)).text.includes("Sam"));
});
