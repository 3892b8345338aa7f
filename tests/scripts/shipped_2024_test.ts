import { assert, assertEquals } from "@std/assert";
import shipped from "../../data/bestiary_2024.json" with { type: "text" };
import { readBestiary, simulate } from "../../mod.ts";

const { value: ALL, warnings } = readBestiary(shipped);

Deno.test("all 329 of 2024 ship, and most with nothing left out", () => {
  assertEquals([ALL.length, warnings], [329, []]);
  assert(ALL.filter(({ leftOut = [] }) => leftOut.length === 0).length >= 250);
});

Deno.test("each of them fights two of its neighbour", () => {
  for (const [seed, monster] of ALL.entries()) {
    const foes = { ...ALL[seed - 1] ?? monster, name: "Foe", side: "player", count: 2 } as const;
    simulate([monster, foes], { rules: "full", seed, trials: 3, maxRounds: 20 });
  }
});
