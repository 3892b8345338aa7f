import { assertEquals, assertStringIncludes } from "@std/assert";
import { names, players, refuses, warnings } from "./reading.ts";

const fromOneAddress = (...people: string[]) =>
  `Name,Email\n${people.map((name) => `"${name}",p@x.org`).join("\n")}`;

Deno.test("a later answer takes the earlier one's place, and keeps what it leaves blank", () => {
  const sheet = "Name,Email,Team\nAnn,a@x.org,Red\nBo,b@x.org,Red\nAnn,A@x.org,Blue\nBo,b@x.org,";
  assertEquals(players(sheet), ["Ann|A@x.org|Blue", "Bo|b@x.org|Red"]);
  assertEquals(warnings(sheet), [
    "line 4: line 4 replaces line 2, which has the same e-mail",
    "line 5: line 5 replaces line 3, which has the same e-mail",
  ]);
});

Deno.test("whoever a later answer drops is named", () => {
  for (const slip of ["Zoe Adler", "Zoë", "Adler, Zoë", "Zoë Adlre"]) {
    assertEquals(names(fromOneAddress(slip, "Zoë Adler")), ["Zoë Adler"]);
    assertStringIncludes(warnings(fromOneAddress(slip, "Zoë Adler"))[0]!, `named "${slip}"`);
  }
  const sheet = "Name,Email,Partner\nAnn,a@x.org,Bo\nAnn,a@x.org,Cy";
  assertEquals(players(sheet), ["Ann|a@x.org|Ann & Cy", "Cy||Ann & Cy"]);
  assertStringIncludes(warnings(sheet)[0]!, 'named "Bo"');
});

Deno.test("different people from one address are all kept", () => {
  for (
    const people of [
      ["Mia Lee", "Mya Lee"],
      ["John Lee", "John Lee Jr"],
      ["Pupil 1001", "Pupil 1002"],
      ["Sam Brown", "Sam Braun", "Bo Ray"],
    ]
  ) {
    assertEquals(names(fromOneAddress(...people)), people);
    assertStringIncludes(warnings(fromOneAddress(...people))[0]!, "as different people");
  }
  refuses("Name,Email,Class\nSam,t@x.org,A\nBo,t@x.org,A\nSam,t@x.org,B", "add an initial");
});

Deno.test("partners who name each other are kept once", () => {
  const sheet = "Name,Email,Partner\nAnn,a@x.org,Bo\nBo,b@x.org,ann";
  assertEquals([players(sheet), warnings(sheet)], [
    ["Ann|a@x.org|Ann & Bo", "Bo|b@x.org|Ann & Bo"],
    [],
  ]);
  assertStringIncludes(warnings("Name,Partner\nAnn,Jose\nJosé Ruiz,Ann")[0]!, 'spell "Jose"');
});

Deno.test("someone's own row outweighs their partner's, but two claims on one are an error", () => {
  const sheet = "Name,Partner,Team\nAnn,Bo,Red\nBo,,Blue";
  assertEquals(players(sheet), ["Ann||Red", "Bo||Blue"]);
  assertStringIncludes(warnings(sheet)[0]!, "in different groups");
  refuses("Name,Partner\nAnn,Bo\nCy,Bo", "lines 2 and 3 are the same name");
});
