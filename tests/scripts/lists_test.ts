/** `bestiary --list`. */
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { TRAITS } from "../../lib/battle/content/traits.ts";
import { listed } from "../../lib/core/text.ts";
import { InputError, readParty } from "../../mod.ts";
import type { KnownName } from "../../scripts/battle/reports/known_names.ts";
import type { Group } from "../../scripts/battle/reports/vocabulary.ts";
import { main as bestiary } from "../../scripts/bestiary.ts";
import { run } from "../support/terminal.ts";

const shown = async (...args: string[]) => (await run(bestiary, ["--list", ...args])).stdout;

Deno.test("the lists name every shipped trait, and each class with its subclass", async () => {
  const traits: KnownName[] = JSON.parse(await shown("traits", "--json"));
  assertEquals(traits.map(({ name }) => name).sort(), TRAITS.map(({ name }) => name).sort());
  assertMatch(await shown("classes"), /^fighter +class\nChampion +fighter subclass$/m);
});

Deno.test("keys and words are listed as a file spells them", async () => {
  const keys = await shown("keys");
  assertMatch(keys, /^attack step: to_hit, .*, hit \(required\), /m);
  assertMatch(keys, /^kill step: no keys of its own$/m);
  assertMatch(await shown("words"), /^on, of a trigger: fight start, turn start, /m);
});

Deno.test("the listed keys are those that the reader takes", async () => {
  const groups: Group[] = JSON.parse(await shown("keys", "--json"));
  const stray = { zzzzzzzz: 1 };
  const rows = {
    power: { powers: stray },
    pool: { pools: { Ki: stray } },
    trait: { traits: stray },
    trigger: { traits: { name: "Odd", triggers: stray } },
  };
  for (const [of, row] of Object.entries(rows)) {
    const file = JSON.stringify([{ name: "Orc", side: "monster", hp: 9, ...row }]);
    const { message } = assertThrows(() => readParty(file), InputError);
    const { names } = groups.find((it) => it.of === of)!;
    assert(message.includes(`its keys are ${listed(names)}`), message);
  }
});
