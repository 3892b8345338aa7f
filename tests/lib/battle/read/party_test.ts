import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { describeProblem, InputError, readParty } from "../../../../mod.ts";
import { hero, orc } from "../../../support/battle.ts";
import { forAll } from "../../../support/property.ts";
import { awkwardNames, tableSpellings } from "../../../support/spellings.ts";

const refuses = (text: string, why: string) => assertThrows(() => readParty(text), InputError, why);
const withHp = (hp: string, delimiter = ",") =>
  `name,side,hp\nOrc,monster,`.replaceAll(",", delimiter) + `"${hp}"`;
const warnings = (text: string) => readParty(text).warnings.map((one) => describeProblem(one));

Deno.test("numbers are read as people write them", () => {
  const spellings = {
    20: ["20", "+20", "20.0", "20,0", "20.00", " 020 ", "２０", "2E+01"],
    1200: ["1,200", "1 200", "1\u202f200", "1'200", "1,200.00", "1.200,00"],
    1000000: ["1,000,000", "1.000.000"],
  };
  for (const [value, texts] of Object.entries(spellings)) {
    for (const text of texts) {
      for (const delimiter of [",", ";"]) {
        assertEquals(readParty(withHp(text, delimiter)).value[0]!.hitPoints, Number(value), text);
      }
    }
  }
  assertEquals(readParty(withHp("1,000")).value[0]!.hitPoints, 1000);
  assertEquals(readParty(withHp("1.200", ";")).value[0]!.hitPoints, 1200);
  for (const minus of ["-", "−", "–"]) {
    const [entry] = readParty(`name,side,hp,init\nOrc,monster,20,${minus}2`).value;
    assertEquals(entry, orc({ initiativeModifier: -2 }));
  }
});

Deno.test("a number that is ambiguous, broken or out of range is an error", () => {
  refuses(withHp("1.200"), "could be 1.2 or 1200");
  refuses(withHp("20.000"), "could be 20 or 20000");
  refuses(withHp("20,000", ";"), "could be 20 or 20000");
  for (const text of ["2.5", "2,5", "1,20", "1/2", "ten", "0x10", "12 hp", "1,200,0", "0,200"]) {
    refuses(withHp(text), "not a whole number");
  }
  refuses(withHp("0"), "the least is 1");
  refuses("name,side,hp\nOrc,monster,1,200", "line 2: 4 cells under 3 column names");
});

Deno.test("headers and sides have synonyms", () => {
  const text = "Character,Team,Hit Points (max),Init,Armor Class,To Hit,Qty,DEX Save,Dmg\n" +
    "Hero,PC,20,1,15,+5,2,-1,7 (2D6)\nOrc,Enemies,20,-,n/a";
  assertEquals(readParty(text), {
    value: [
      hero({
        initiativeModifier: 1,
        armorClass: 15,
        toHit: 5,
        count: 2,
        saves: { dex: -1 },
        damage: "2d6",
      }),
      orc(),
    ],
    warnings: [],
  });
});

Deno.test("a column that is unknown or outranked gets a warning, and a tie is an error", () => {
  assertEquals(warnings("name,Type,side,hp,initative,notes\nOrc,humanoid,monster,5,1,x"), [
    'line 1: columns "Type" and "side" both mean side; using "side"',
    'line 1: unknown column "initative"; did you mean initiative?',
    'line 1: unknown column "notes"; it is ignored',
  ]);
  refuses("name,side,hp,HP\nOrc,monster,5,6", "both mean hp; rename or remove one");
});

Deno.test("what is missing is named", () => {
  refuses("name,hp\nOrc,5", "line 1, column side: this column is required");
  refuses("name,side,hp\nOrc,monster", "line 2, column hp: a value is needed here");
  refuses("Orc,monster,5", "no header found");
  refuses("name,side,hp\n", "nobody");
  refuses("[]", "nobody");
  refuses('{ "party": [] }', "expected a [list]");
  refuses('["Orc"]', 'expected an {object}, found "Orc"');
});

Deno.test("all of a file's errors come at once, up to ten", () => {
  const { problems } = refuses(
    `name,side,hp\n${"Orc,neutral,0\n".repeat(20)}`,
    "player or monster",
  );
  assertEquals(problems.length, 10);
  assertEquals(problems.slice(0, 3).map(({ line, column }) => [line, column]), [
    [2, "side"],
    [2, "hp"],
    [3, "side"],
  ]);
});

Deno.test("each limit is refused by name", () => {
  const row = (column: string, value: string) => `name,side,hp,${column}\nOrc,monster,5,${value}\n`;
  refuses(row("count", "999999999"), "limit of 10,000");
  refuses(`${row("count", "6000")}Rat,monster,1,6000`, "line 3: the fight is over the limit");
  refuses(withHp("1000001"), "limit of 1,000,000");
  refuses(row("damage", "1001d6"), "limit is 1,000 dice");
  refuses(row("damage", "d1001"), "limit is 1,000 sides");
  refuses(row("attacks", "101"), "limit of 100");
  refuses("[".repeat(65), "limit of 64 levels");
  refuses(`[${"0,".repeat(600_000)}]`, "limit of 600,000 JSON values");
});

Deno.test("JSON takes the same keys, and what people type by hand", () => {
  const text =
    '// Friday\n[{ "Name": "Orc", "side": "Enemy", "hitPoints": "20", "attack": +3, /* */ "ac": null },]';
  assertEquals(readParty(text), { value: [orc({ attackModifier: 3 })], warnings: [] });
  assertEquals(warnings('{"name":"Orc","side":"foe","hp":2,"__proto__":{"count":0}}').length, 1);
});

Deno.test("JSON faults have their line", () => {
  refuses(
    '[\n{"name":"A","side":"pc","hp":1},\n{"name":"B","side":"pc","hp":1.5}]',
    "line 3, column hp",
  );
  refuses('[\n{"name":"A",\n"name":"B"}]', 'line 3: the key "name" is given twice');
  refuses('[{"name":"A"\n"hp":1}]', "line 2: this is not valid JSON: expected a comma or }");
  refuses("[{“name”:1}]", "straight double quotes");
  refuses('[{"name":["A"],"side":"pc","hp":1}]', "found a list");
  refuses('{"name":"A"}\n{"name":"B"}', "everything in one [list]");
});

Deno.test("a party in any spelling reads back the same", () => {
  return forAll(
    fc.tuple(awkwardNames, tableSpellings, fc.constantFrom("", ".0", ",0")),
    ([names, save, zeros]) => {
      const value = names.map((name, at) =>
        orc({ name, hitPoints: at + 1, attackModifier: -at - 1 })
      );
      const rows = names.map((name, at) => [name, "Enemy", `${at + 1}${zeros}`, `–${at + 1}`]);
      assertEquals(readParty(save([["Name", "side", "Hit points", "attack"], ...rows])), {
        value,
        warnings: [],
      });
    },
    500,
  );
});
