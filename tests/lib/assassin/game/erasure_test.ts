import { assertEquals } from "@std/assert";
import { erase, planErasure } from "../../../../lib/assassin/game/erasure/erase.ts";
import { scrubberFor } from "../../../../lib/assassin/game/erasure/scrubber.ts";
import { entrant, lobbyGame } from "../../../support/game.ts";

const person = (name: string, email?: string) => ({
  token: name,
  names: [name],
  emails: email ? [email] : [],
});

Deno.test("a name is found however it is written, and other people's names stay", () => {
  const erased = [
    person("Zoë O'Hanlon", "zed99@example.org"),
    person("Will Park"),
    person("王小明"),
    person("Ann"),
    person("mike"),
  ];
  const scrub = scrubberFor(erased.map((it, at) => ({ ...it, alias: `P${at}` })), [
    person("Jo Park"),
    person("Ann Wu"),
  ]);
  for (
    const [text, expected] of [
      ["Well done, Zoë O'Hanlon!", "Well done, P0!"],
      ["ZOE O’HANLON and zoe_ohanlon and ZoeOHanlon", "P0 and P0 and P0"],
      ["Zoe's Army, Zoes Army, TeamZoe", "P0's Army, P0 Army, TeamP0"],
      ["Write to Zed99@Example.org.", "Write to P0."],
      [
        "Will will meet will park and Jo Park at the Park",
        "P1 will meet P1 and Jo Park at the Park",
      ],
      ["mike is out", "P4 is out"],
      ["恭喜王小明获胜", "恭喜P2获胜"],
      ["Ann got Ann Wu in the annual Anniversary", "P3 got Ann Wu in the annual Anniversary"],
    ]
  ) assertEquals(scrub(text!), expected);
});

function erased({ log }: ReturnType<typeof lobbyGame>, players: number[], isEveryone = false) {
  return JSON.stringify(erase(log, planErasure(log, { players, isEveryone })).log);
}

Deno.test("two groups that were named after one person stay two, and two spellings stay one", () => {
  const played = lobbyGame();
  const groups = ["Team Zoe", "team zoe", "Team Hanlon"];
  const entrants = ["Zoe Hanlon", "B", "C"].map((name, at) => entrant(name, groups[at]));
  played.make({ type: "signUp", entrants });
  assertEquals([...erased(played, [0]).matchAll(/"group":"(.*?)"/g)].map(([, group]) => group), [
    "Team Player 1",
    "team Player 1",
    "Team Player 1 (2)",
  ]);
});

Deno.test("a deputy's name goes with their player, and every umpire's with everyone", () => {
  const played = lobbyGame();
  played.make({ type: "signUp", entrants: [entrant("Zoe Hanlon"), entrant("B")] });
  played.make({ type: "set", changes: { umpireEmail: "boss@example.org" } });
  played.make({ type: "deputy", name: "Zed" });
  played.make({ type: "deputy", name: "Zed", plays: "Zoe Hanlon" });
  played.make({ type: "deputy", name: "Dee" });
  played.make({ type: "set", changes: { contact: "Ask Zed, Dee or boss@example.org" } });
  const left = (log: string) => [...new Set(log.match(/Zed|Dee|boss/g))].sort();
  assertEquals(left(erased(played, [0])), ["Dee", "boss"]);
  assertEquals(left(erased(played, [0, 1], true)), []);
});

Deno.test("a deputy who was once taken for that person keeps their own name", () => {
  const played = lobbyGame();
  played.make({ type: "join", entrant: entrant("Bob") });
  for (const plays of ["Bob", "none"]) played.make({ type: "deputy", name: "Carol", plays });
  assertEquals(erased(played, [0]).match(/Bob|Carol/g), ["Carol", "Carol"]);
});
