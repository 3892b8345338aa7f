import { assertEquals } from "@std/assert";
import { scrubberFor } from "../../../../lib/assassin/game/erasure/scrubber.ts";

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
      ["恭喜王小明获胜", "恭喜P2获胜"],
      ["Ann got Ann Wu in the annual Anniversary", "P3 got Ann Wu in the annual Anniversary"],
    ]
  ) assertEquals(scrub(text!), expected);
});
