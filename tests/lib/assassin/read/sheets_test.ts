import { assertEquals, assertStringIncludes } from "@std/assert";
import { names, players, refuses, warnings } from "./reading.ts";

const ANN = "Ann Lee|a@x.org", BO = "Bo Ray|b@x.org";
const FORMS = "Id,Start time,Completion time,Email,Name";
const SENT = "1,3/2/26 9:15,3/2/26 9:16";

Deno.test("the exports of forms and class lists are read without a doubt", () => {
  for (
    const sheet of [
      `${FORMS},Do you agree?\n${SENT},a@x.org,Ann Lee,Yes`,
      `${FORMS},What is your name?,Your e-mail\n${SENT},anonymous,,Ann Lee,a@x.org`,
      `${FORMS},Name2,Email2\n${SENT},anonymous,,Ann Lee,a@x.org`,
      `${FORMS},Your full name\n${SENT},a@x.org,"Lee, Ann",Ann Lee`,
      '#,First up: what\'s your *name*?,"Thanks, and your email?"\nx7k2m9q1w8e4r5t6y7u8,Ann Lee,a@x.org',
      "Student ID,Student,Teacher,Parent email,Contact\nS12345,Ann Lee,Cy Fox,p@x.org,a@x.org",
      "Surname,Forename,Preferred Forename,Email\nLee,Ann,Annie,a@x.org",
      "Name,First name,Email\nAnn Lee,Annie,a@x.org",
      "Name,Email 1,Email 2\nAnn Lee,a@x.org,other@x.org",
      "Name,Partner,Email\nAnn Lee,Yes,mailto:a@x.org",
      "username,email,fullname,displayname\nal,a@x.org,Ann Lee,Annie Lee",
      "Nombre;Apellidos;Correo electrónico\nAnn;Lee;a@x.org",
      "Horodateur,Nom,Prénom,Adresse e-mail\n02/03/2026 09:15,Lee,Ann,a@x.org",
      "Zeitstempel;Wie heißt du?;E-Mail-Adresse\n02.03.2026 09:15;Ann Lee;a@x.org",
      "Имя,Фамилия,Почта\nAnn,Lee,a@x.org",
      "タイムスタンプ,お名前,メールアドレス\n2026/03/02 9:15,Ann Lee,a@x.org",
    ]
  ) assertEquals([players(sheet), warnings(sheet)], [[ANN], []], sheet);
});

Deno.test("under unknown or wrong headings the cells decide, with a warning", () => {
  for (
    const sheet of [
      "Aikaleima,Nimesi,Sähköposti\n2.3.2026,Ann Lee,a@x.org\n2.3.2026,Bo Ray,b@x.org",
      "Email,Sign here,Allergies?\na@x.org,Ann Lee,nuts\nb@x.org,Bo Ray,milk",
      "Name,Email\na@x.org,Ann Lee\nb@x.org,Bo Ray",
    ]
  ) {
    assertEquals(players(sheet), [ANN, BO], sheet);
    assertStringIncludes(warnings(sheet)[0]!, 'such as "Ann Lee"');
  }
});

Deno.test("a sheet that leaves the names in doubt is refused, with the way out", () => {
  for (
    const sheet of [
      "Timestamp,Sign here,Best film\n9:15,Ann Lee,Star Wars\n9:16,Bo Ray,Toy Story",
      "Timestamp,Email\n9:15,a@x.org",
      "Your name,Child's name\nCy Lee,Ann Lee",
      "Ann Lee,Bo Ray\nCy Fox,Di Hen",
    ]
  ) refuses(sheet, "--name-column");
});

Deno.test("rows with no header may have their columns in any order", () => {
  for (
    const rows of [
      "a@x.org,555-0100,Ann Lee\nb@x.org,,Bo Ray",
      "3/2/2026 9:15\tAnn Lee\t+44 7700 900123\ta@x.org\n3/2/2026 9:16\tBo Ray\t0\tb@x.org",
      "1;Ann;Lee;a@x.org\n2;Bo;Ray;b@x.org",
      "1. Ann Lee, a@x.org\n2. Bo Ray, b@x.org",
      "Spring game\nAnn Lee,a@x.org\nBo Ray,b@x.org",
      "| Ann Lee | a@x.org |\n| Bo Ray | b@x.org |",
    ]
  ) assertEquals(players(rows), [ANN, BO], rows);
  assertEquals(players("Ann Lee,a@x.org\nb@x.org,Bo Ray\nCy,c@x.org"), [ANN, BO, "Cy|c@x.org"]);
  assertEquals(names("Ann Lee,n/a\nBo Ray,b@x.org"), ["Ann Lee", "Bo Ray"]);
});

Deno.test("with no header, a column that repeats is the group", () => {
  for (
    const rows of [
      "Otters,Ann,Lee\nOtters,Bo,Ray\nHerons,Cy,Fox",
      "Ann Lee, Otters\nBo Ray, Otters\nCy Fox, Herons",
      "1. Ann Lee - Otters\n2. Bo Ray - Otters\n3. Cy Fox - Herons",
    ]
  ) {
    assertEquals(players(rows), ["Ann Lee||Otters", "Bo Ray||Otters", "Cy Fox||Herons"], rows);
    assertStringIncludes(warnings(rows).at(-1)!, "--group-column none");
  }
  assertEquals(names("Ann Lee,Student\nBo Ray,Student"), ["Ann Lee", "Bo Ray"]);
});

Deno.test("each player of a row gets their own e-mail, and they become a group", () => {
  for (
    const sheet of [
      "Name,Email,Who is your partner?,Partner's email\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "Name,Email,Name of your teammate,email2\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "Name,Email,Partner,Email\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "Partner email,Partner,Email,Name\nb@x.org,Bo Ray,a@x.org,Ann Lee",
      "name1,name2,email2,email1\nAnn Lee,Bo Ray,b@x.org,a@x.org",
      "Name (Player 1),Email 1,Second player,Email 2\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "Captain,Captain's email,Member 2,Member 2 email\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "First,Last,Email,Partner's first name,Partner's surname,Email 2\nAnn,Lee,a@x.org,Bo,Ray,b@x.org",
      "Sign here,Email,Partner,Partner email\nAnn Lee,a@x.org,Bo Ray,b@x.org",
      "Ann Lee,a@x.org,Bo Ray,b@x.org",
    ]
  ) assertEquals(players(sheet), [`${ANN}|Ann Lee & Bo Ray`, `${BO}|Ann Lee & Bo Ray`], sheet);
  assertEquals(players("Name,Partner,Email,Team\nAnn,Bo,a@x.org,Red"), [
    "Ann|a@x.org|Red",
    "Bo||Red",
  ]);
  assertEquals(players("Name,Partner,Partner email,Team\nAnn,Bo,b@x.org,Red"), [
    "Ann||Red",
    "Bo|b@x.org|Red",
  ]);
});

Deno.test("a cell may name a whole team, or no partner", () => {
  assertEquals(names('Name,Team members\nAnn,"Ann, Bo and Cy"\nDi,Ed & Flo'), [
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
  ]);
  assertEquals(names('Names,Team\n"Lee, Ann",A\n"Van Dyke, Mary Jo",A'), [
    "Lee, Ann",
    "Van Dyke, Mary Jo",
  ]);
  const alone = "Name,Partner\nAnn,none\nBo,TBD\nCy,?\nDi,I don't have one\nEd,";
  assertEquals([players(alone), warnings(alone)], [["Ann", "Bo", "Cy", "Di", "Ed"], []]);
});

Deno.test("no column of players is left out in silence", () => {
  assertStringIncludes(warnings("Name,Friend's name\nAnn Lee,Bo Ray")[0]!, "ignoring column");
  assertStringIncludes(warnings("Email,Partner\na@x.org,Bo Ray")[0]!, 'only column "Partner"');
  refuses("Name,Partner\n,Bo Ray", "the name is missing");
});

Deno.test("totals and blank-looking names are skipped, with a warning", () => {
  const sheet = "Name,Team\nAnn,X\n\u3164,X\n...,X\nTotal,3";
  assertEquals([players(sheet), warnings(sheet).length], [["Ann||X"], 3]);
});
