import { assertEquals, assertThrows } from "@std/assert";
import { AssassinGame, InputError, Player, Random, readParty, readRoster } from "../../../mod.ts";

const codesOf = (work: () => unknown) =>
  assertThrows(work, InputError).problems.map(({ code }) => code);

Deno.test("errors and warnings have a code, which survives being given a place", () => {
  assertEquals(
    codesOf(() => readParty("name,side,hp\nA,pc,x\nB,pc,\nC,pc,99999999")),
    ["bad-value", "missing-value", "over-limit"],
  );
  assertEquals(codesOf(() => new Player({ name: "A", hitPoints: 1e9 })), ["over-limit"]);
  assertEquals(codesOf(() => new AssassinGame(new Random(1)).player("A")), ["unknown-name"]);
  assertEquals(readRoster("Ann\nBo\nANN").warnings.map(({ code }) => code), ["repeated"]);
});

Deno.test("a program's own InputError needs no code", () => {
  assertEquals(new InputError("no").problems, [{ message: "no" }]);
  assertEquals(new InputError([{ message: "no", line: 2 }], "a.csv").message, "a.csv, line 2: no");
});
