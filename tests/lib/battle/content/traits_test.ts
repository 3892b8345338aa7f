import { assertEquals, assertThrows } from "@std/assert";
import { hasNoBearing } from "../../../../lib/battle/content/no_bearing.ts";
import { traitNamed, TRAITS, withTraitsResolved } from "../../../../lib/battle/content/traits.ts";
import { checkSheet } from "../../../../lib/battle/sheet/check_sheet.ts";
import { InputError } from "../../../../mod.ts";
import { orc } from "../../../support/battle.ts";

Deno.test("every shipped trait is valid, and none is said to have no bearing", () => {
  for (const trait of TRAITS) {
    checkSheet(orc({ traits: [trait] }));
    assertEquals(hasNoBearing(trait.name), false, trait.name);
  }
});

Deno.test("a name gives way to its rules, in any case, and a written trait stays", () => {
  const own = { name: "Thick Skull" };
  assertEquals(withTraitsResolved(orc({ traits: ["brave", own] })).traits, [
    {
      name: "Brave",
      modifiers: [{ type: "advantage", on: "save", if: { against: ["frightened"] } }],
    },
    own,
  ]);
  assertEquals(traitNamed("constructor"), undefined);
});

Deno.test("an unknown trait is an error with the nearest name", () => {
  const misspelt = orc({ traits: ["Pack Tactcs"] });
  assertThrows(() => withTraitsResolved(misspelt), InputError, "did you mean Pack Tactics?");
});
