import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { checkName } from "../../../../lib/core/name.ts";
import { InputError } from "../../../../mod.ts";
import { names, players, refuses, warnings } from "./reading.ts";

Deno.test("names and addresses are told apart however they are joined", () => {
  for (
    const list of [
      "Ann Lee <a@x.org>, Bo Ray <b@x.org>",
      "To: 'Ann Lee' <a@x.org>;\nCc: \"Bo Ray\" <b@x.org>;",
      "Ann Lee <a@x.org>, Bo\n Ray <b@x.org>",
      "Ann Lee\n <a@x.org>, Bo Ray\n <b@x.org>",
      "Ann Lee <a@x.org> Bo Ray <b@x.org>",
      "Ann Lee (a@x.org), Bo Ray (b@x.org)",
      "Ann Lee 555-0100 a@x.org\nb@x.org Bo Ray",
      "Ann Lee: a@x.org\nBo Ray – b@x.org",
      "Ann Lee\na@x.org\nBo Ray\nb@x.org",
    ]
  ) {
    assertEquals(
      [players(list), warnings(list)],
      [["Ann Lee|a@x.org", "Bo Ray|b@x.org"], []],
      list,
    );
  }
  for (
    const list of [
      '"Lee, Ann" <a@x.org>, "van Ray,\n Bo" <b@x.org>',
      "Lee, Ann <a@x.org>; van Ray, Bo <b@x.org>",
      "Lee, Ann <a@x.org>\nvan Ray, Bo <b@x.org>",
    ]
  ) assertEquals(players(list), ["Lee, Ann|a@x.org", "van Ray, Bo|b@x.org"], list);
  assertEquals(players("a@x.org; b@x.org"), ["a@x.org|a@x.org", "b@x.org|b@x.org"]);
  assertStringIncludes(warnings("Ann a@x.org Otters\nBo")[0]!, 'left out "Otters"');
});

Deno.test("a chat's list loses its decorations and its small talk", () => {
  for (
    const chat of [
      "*Friday* 🔪\nBring a spoon, folks!\n1️⃣ Ann Lee ✅\n2️⃣ @~Bo\n3️⃣ ~Cy~\n4️⃣ +44 7700 900123\n5️⃣\nSee you there!",
      "Who's in?\n• @Ann Lee :tada:\n• *Bo*",
      "Add your name, please\n1. Ann Lee\n2. Bo",
      "@Ann Lee, @Bo",
      "🔪 Ann Lee\n🔪 Bo",
      "Online — 1\nAnn Lee\nOffline — 1\nBo",
      "02/03/2026, 09:15 - Cy: Sign up!\n1. Ann Lee\n02/03/2026, 09:16 - Di: 2. Bo",
    ]
  ) assertEquals(names(chat), ["Ann Lee", "Bo"], chat);
  assertEquals(names("Otters\n1. A\n2. B\nHerons\n1. C\n2. D"), ["A", "B", "C", "D"]);
});

Deno.test("a conversation gives those who wrote, with a warning", () => {
  for (
    const chat of [
      "[02/03/2026, 09:15:01] Ann Lee: I'm in\n[02/03/2026, 09:16:01] ~ Bo: me too, thanks",
      "Ann Lee  9:15 AM\nI'm in\nBo  9:16 AM\nme too\nAnn Lee  9:17 AM\ngood",
      "Ann Lee\n  9:15 AM\nI'm in\nBo\n  9:16 AM\nme too",
      "Ann Lee — Today at 9:15 AM\nin\nBo — 02/03/2026 09:16\nsame",
    ]
  ) {
    assertEquals(names(chat), ["Ann Lee", "Bo"], chat);
    assertStringIncludes(warnings(chat)[0]!, "took everyone who wrote");
  }
});

Deno.test("odd names in a plain list stay as they are", () => {
  const list = [
    "Player 1",
    "Bo (the elder)",
    "M@x",
    "007",
    "Zoë 🦊",
    "No",
    "Class 1999-2000",
    "🦊",
  ];
  assertEquals([names(list.join("\n")), warnings(list.join("\n"))], [list, []]);
  assertEquals(names("Lee, Ann\nLee, Bo"), ["Lee, Ann", "Lee, Bo"]);
  assertEquals(names("Ann\nBo\n- Cy\n- Di"), ["Ann", "Bo", "Cy", "Di"]);
  assertEquals(names("Ann\n2. Bo\n3. Cy"), ["Ann", "Bo", "Cy"]);
});

Deno.test("a line that may be more than a name is doubted, and a row is refused", () => {
  assertStringIncludes(warnings("Ann & Bo\nCy")[0]!, "as one name");
  assertStringIncludes(warnings("Ann Lee, Otters\nBo Ray, Herons")[0]!, "as one name");
  refuses("Ann Lee,3/2/2026\nBo\nCy", "has several columns");
  refuses("Otters: Ann, Bo\nHerons: Cy, Di", "has several columns");
});

Deno.test("a name must show something", () => {
  const unseen = ["\u3164", "\u2800 \u2800", "\uffa0", "\u115f\u1160", "\u0301"];
  for (const name of unseen) assertThrows(() => checkName(name), InputError, "blank");
  assertEquals([checkName("Bo\u2800"), checkName("???")], ["Bo", "???"]);
  const list = ["Ann", ...unseen, "???", "Bo"].join("\n");
  assertEquals([names(list), warnings(list).length], [["Ann", "Bo"], 6]);
});

Deno.test("a heading may call them your players, or the team's", () => {
  for (const heading of ["Your players", "Team Players", "Spring game\nTeam player names"]) {
    assertEquals(names(`${heading}\nAnn\nBo\nCy`), ["Ann", "Bo", "Cy"]);
  }
});
