/** What stands in a list or a sheet, and is nobody who plays. */
import { assertEquals } from "@std/assert";
import { names, players, refuses, warnings } from "./reading.ts";

Deno.test("whoever says no is left out, and whoever is unsure is kept, each with a warning", () => {
  const sheet = "Name,Do you want to play?\nAnn,Yes\nBo,No\nCy,Maybe\nDi,\n,No";
  assertEquals(names(sheet), ["Ann", "Cy", "Di"]);
  assertEquals(warnings(sheet).toSorted(), [
    'line 3: left out "Bo", who answered "No" to "Do you want to play?"; if they are in already, take them off',
    'line 4: kept "Cy", who answered "Maybe" to "Do you want to play?"',
    'line 5: kept "Di", who gave no answer to "Do you want to play?"',
    'line 6: skipped "No", which is no sign-up',
  ]);
  refuses("Name,Playing?\nAnn,No\nBo,No", "everyone answered");
});

Deno.test("the question and the refusal may be put in many ways", () => {
  const questions = [
    "Playing?",
    "3. Are you in?",
    "Would you like to take part in Senior Assassin this year?",
    "Will you be playing? (required)",
    "I give permission for my child to take part",
    "RSVP",
    "Möchtest du mitspielen?",
  ];
  const answers = ["N", "no thanks", "Nope!", "FALSE", "Not this time", "I’m out", "❌", "Nein"];
  for (const question of questions) {
    for (const no of answers) {
      assertEquals(names(`Name,${question}\nAnn,Yes\nBo,${no}`), ["Ann"], `${question} ${no}`);
    }
  }
});

Deno.test("a no to another question is no refusal", () => {
  const questions = ["Have you played before?", "Do you want to play in a team?", "Photo consent"];
  for (const question of questions) {
    assertEquals(names(`Name,${question}\nAnn,Yes\nBo,No`), ["Ann", "Bo"]);
  }
});

Deno.test("a player's own last answer counts, and a namesake's does not", () => {
  assertEquals(names("Name,Playing?\nAnn,Yes\nBo,No\nAnn,No\nBo,Yes"), ["Bo"]);
  assertEquals(players("Name,Partner,Playing?\nAnn,Bo,Yes\nBo,Cy,No"), ["Ann"]);
  const head = "Name,Email,Playing?\n";
  assertEquals(names(`${head}Zoe,z@x.org,Yes\nBo,b@x.org,Yes\nZoë,z@x.org,No`), ["Bo"]);
  assertEquals(players(`${head}Sam,a@x.org,Yes\nSam,b@x.org,No`), ["Sam|a@x.org"]);
  assertEquals(players("Name,Team,Playing?\nSam,Red,Yes\nSam,Blue,No"), ["Sam||Red"]);
});

Deno.test("swapped letters in a short surname make no second player", () => {
  assertEquals(names("Name,Email\nMei Tna,m@x.org\nMei Tan,m@x.org"), ["Mei Tan"]);
  assertEquals(names("Name,Email\nMei Tam,m@x.org\nMei Tan,m@x.org"), ["Mei Tam", "Mei Tan"]);
});

Deno.test("a spreadsheet's error is no name, group or partner", () => {
  for (const error of ["#REF!", "#N/A", "#NAME?", "#DIV/0!", "#BEZUG!", "#¡VALOR!", "Err:502"]) {
    const why = `"${error}" is a spreadsheet's error`;
    refuses(`Ann\n${error}\nCy`, why);
    refuses(`Name,Team\nAnn,Red\n${error},Red`, why);
    refuses(`First name,Last name\nAnn,Lee\nBo,${error}`, why);
    const sheet = `Name,Partner,Team\nAnn,${error},Red\nBo,Cy,Blue\nDi,,${error}`;
    assertEquals(players(sheet), ["Ann||Red", "Bo||Blue", "Cy||Blue", "Di"]);
    assertEquals(warnings(sheet).filter((it) => it.includes(why)).length, 2);
  }
});

Deno.test("dates and times are no names", () => {
  const times = [
    "3/1/2026 9:15:00",
    "2026-03-01 09:15:00",
    "2026-03-01T09:15:00.000Z",
    "2026/03/01 9:15:00 AM GMT+1",
    "01.03.2026",
    "9:15",
  ];
  for (const time of times) {
    refuses(`${time}\n${time}`, "these are dates and times");
    refuses(`Timestamp\n${time}\n${time}`, "these are dates and times");
  }
  assertEquals(names("01.03.2026\nApril May\nJune"), ["April May", "June"]);
});

Deno.test("to have no partner in mind is to have none", () => {
  for (const answer of ["idk", "Anyone is fine", "on my own", "no preference", "nope", "whoever"]) {
    assertEquals(names(`Name,Partner\nAnn,Bo\nCy,${answer}`), ["Ann", "Bo", "Cy"]);
  }
  assertEquals(warnings("Name,Team\nAnn,Red\nn/a,Red"), [
    'line 3, column "Name": "n/a" does not look like a name',
  ]);
});

Deno.test("a school's register is read without its furniture", () => {
  assertEquals(names("No.,Name,Paid\n1,Ann,TRUE\n2,Bo,FALSE\n3,,FALSE\n4,,"), ["Ann", "Bo"]);
  assertEquals(names("Ann\nPage 1 of 2\nBo"), ["Ann", "Bo"]);
  assertEquals(names("Student,ID\nPoints Possible,\nAnn,1\nBo,2"), ["Ann", "Bo"]);
  assertEquals(players("First name,Last initial,Tutor group\nAnn,L,9B\nAnn,R,9C"), [
    "Ann L||9B",
    "Ann R||9C",
  ]);
  assertEquals(names("Ann <a@x.org>, Bo <b@x.org>, and Cy <c@x.org>"), ["Ann", "Bo", "Cy"]);
});
