import { assertEquals, assertStringIncludes } from "@std/assert";
import { columnsOf, readRoster } from "../../../../lib/assassin/read/roster.ts";
import { names, players, refuses, warnings } from "./reading.ts";

const roles = (...read: Parameters<typeof columnsOf>) => columnsOf(...read).map(({ role }) => role);

Deno.test("a column is named by its heading, number or letter", () => {
  const sheet = "Agent,Base\nAnn,Hill\nBo,Dale";
  assertEquals(players(sheet, { nameColumn: "AGENT", groupColumn: "b" }), [
    "Ann||Hill",
    "Bo||Dale",
  ]);
  assertEquals(names("Name,Alias\nAnn,Ace", { nameColumn: "2" }), ["Ace"]);
  assertEquals(players("Name,Team\nAnn,Red", { groupColumn: "none" }), ["Ann"]);
  assertEquals(players("Name,Year,Set\nAnn,7,B", { groupColumn: "Year,Set" }), ["Ann||7 B"]);
  assertEquals(names("Name\nAnn\nBo", { nameColumn: "name", groupColumn: "none" }), ["Ann", "Bo"]);
});

Deno.test("several columns are the parts of a name, or several players", () => {
  assertEquals(names("Last,First,Name\nLee,Ann,x", { nameColumn: "Last, First" }), ["Ann Lee"]);
  assertEquals(names('"Last, First",Name\n"Lee, Ann",x', { nameColumn: "Last, First" }), [
    "Lee, Ann",
  ]);
  assertEquals(names("Lee, Ann\nRay, Bo", { nameColumn: "2,1" }), ["Ann Lee", "Bo Ray"]);
  assertEquals(names("Player 1,Player 2\nAnn,Bo", { nameColumn: "Player 1,Player 2" }), [
    "Ann",
    "Bo",
  ]);
  assertEquals(names("Ann Lee,Bo Ray\nCy Fox,Di Hen", { nameColumn: "A,B" }).length, 4);
  assertEquals(players("Name,Email,Partner\nAnn,a@x.org,Bo", { nameColumn: "Partner" }), ["Bo"]);
});

Deno.test("an unknown column is an error that lists the headings", () => {
  for (const options of [{ nameColumn: "Nmae" }, { groupColumn: "9" }, { dossier: ["Year"] }]) {
    refuses("Name,Email\nAnn,a@x.org", 'the file has "Name" and "Email"', options);
  }
  refuses("Ann\nBo", 'there is no column "Year"', { dossier: ["Year"] });
});

Deno.test("a dossier has the cells that were asked for and filled in", () => {
  assertEquals(
    readRoster("Name,Year,Dorm\nAnn,2,Hill\nBo,,", { dossier: ["year", "Dorm"] }).value,
    [
      {
        name: "Ann",
        email: null,
        group: "Hill",
        dossier: [{ label: "Year", value: "2" }, { label: "Dorm", value: "Hill" }],
      },
      { name: "Bo", email: null, group: null },
    ],
  );
  const facts = (sheet: string, ...dossier: string[]) =>
    readRoster(sheet, { dossier }).value.map((player) => player.dossier?.map(({ value }) => value));
  assertEquals(facts("Name,Year,Partner,Partner's year\nAnn,2,Bo,3", "2", "4"), [["2"], ["3"]]);
  const long = `Name,Habits\nAnn,${"🦊".repeat(201)}`;
  assertEquals(facts(long, "Habits"), [[`${"🦊".repeat(199)}…`]]);
  assertStringIncludes(warnings(long, { dossier: ["Habits"] })[0]!, "to 200 characters");
});

Deno.test("roles replace every guess", () => {
  const sheet = "Name,Email,Team,Q1,Q2\nx,a@x.org,Red,Lee,Ann";
  assertEquals(players(sheet, { roles: ["ignored", "ignored", "ignored", "last", "first"] }), [
    "Ann Lee",
  ]);
  assertEquals(players(sheet, { roles: ["group", "email", "ignored", "name", "name"] }), [
    "Lee|a@x.org|x",
    "Ann||x",
  ]);
  refuses(sheet, "no column is taken for the name", { roles: ["ignored"] });
});

Deno.test("the roles that are shown read as the guess did", () => {
  for (
    const sheet of [
      "Name;Vorname;Gruppe\nLee;Ann;Red",
      "Name,Surname\nAnn Lee,Lee\nBo,Ray",
      "Email,Name,Surname,Partner,Partner's email\na@x.org,Ann,Lee,Bo Ray,b@x.org",
      "Ann,Lee,a@x.org,Red\nBo,Ray,b@x.org,Red",
    ]
  ) assertEquals(players(sheet, { roles: roles(sheet) }), players(sheet), sheet);
});

Deno.test("the columns are offered even when the sheet is refused", () => {
  assertEquals(columnsOf("Ann Lee,,a@x.org\nBo Ray,555-0100,b@x.org"), [
    { heading: "Column 1", sample: "Ann Lee", role: "name" },
    { heading: "Column 2", sample: "555-0100", role: "ignored" },
    { heading: "Column 3", sample: "a@x.org", role: "email" },
  ]);
  assertEquals(roles("Name,Player name\nA,B"), ["ignored", "ignored"]);
  assertEquals(roles('Name,Team\n,Red\nA,B,C\n"open'), ["name", "group"]);
  assertEquals(roles("Name,Team\nAnn,Red", { nameColumn: "Nmae" }), ["name", "group"]);
  assertEquals(roles("Name,Year\nAnn,2", { dossier: ["Year"] }), ["name", "dossier"]);
  assertEquals([roles("Ann\nBo"), roles("Name\nLee, Ann\nRay, Bo")], [[], []]);
});
