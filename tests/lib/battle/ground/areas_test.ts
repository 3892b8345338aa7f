import { assertEquals } from "@std/assert";
import type { Target } from "../../../../lib/battle/sheet/power.ts";
import { does, halfOn, hurt, monster, player } from "../../../support/full.ts";
import { blast, onMap } from "../../../support/ground.ts";

/** The map, with an x for each monster who is caught when the area is aimed at the one marked T. */
function caught(map: string, target: Target) {
  const rows = map.trim().split(/\s+/);
  const marks = [...rows.join("")].filter((it) => "MT".includes(it));
  const foes = marks.map((mark, at) => monster({ name: `${mark}${at}`, speed: 0 }));
  const hero = player({ ...does(blast(target)), speed: 0 });
  const orders = { Hero: ["Blast", `T${marks.indexOf("T")}`] };
  const { harmed } = onMap(rows.join("\n").replace("T", "M"), [hero, ...foes], { orders });
  const names = foes.map(({ name }) => name);
  return rows.map((row) => row.replace(/[MT]/g, () => harmed.includes(names.shift()!) ? "x" : "-"));
}

Deno.test("a cone is as wide at any point as it is far from its start", () => {
  const map = `
    ...M.
    .MM..
    P..TM
    .MM..
    ...M.`;
  assertEquals(caught("PMMTM", { shape: "cone", feet: 15 }), ["Pxxx-"]);
  assertEquals(caught(map, { shape: "cone", feet: 15 })[0], "...-.");
  const wide = `
    ......M
    ......M
    P.....T
    ......M
    ......M`;
  assertEquals(
    caught(wide, { shape: "cone", feet: 30 }).map((row) => row.at(-1)).join(""),
    "xxxxx",
  );
});

Deno.test("a line is 5 feet wide", () => {
  const map = `
    ......M.
    PM.M..TM`;
  assertEquals(caught(map, { shape: "line", feet: 30 }), ["......-.", "Px.x..x-"]);
});

Deno.test("a wider line reaches half its width to each side", () => {
  const map = `
    ...M..
    ...M..
    P....T
    ...M..
    ...M..`;
  assertEquals(
    caught(map, { shape: "line", feet: 30, width: 15 }),
    ["...-..", "...x..", "P....x", "...x..", "...-.."],
  );
});

Deno.test("a cube that starts at its user lies against the user's side", () => {
  const map = `
    ...M.
    MP.TM.
    ...M.`;
  assertEquals(caught(map, { shape: "cube", feet: 10, range: 0 })[1], "-P.x-.");
});

Deno.test("a sphere of 20 feet is eight squares across", () => {
  assertEquals(
    caught("P......MMMMTMMMMM", { shape: "sphere", feet: 20, range: 150 })[0]!.replace(/[^x]/g, ""),
    "xxxxxxxx",
  );
});

Deno.test("an emanation spreads from its user, and is round", () => {
  const map = `
    P..TM
    .....
    ..M..
    ...M.`;
  assertEquals(caught(map, { shape: "around", feet: 15 }), ["P..x-", ".....", "..x..", "...-."]);
});

Deno.test("a wall shields from an area", () => {
  const map = `
    PMT#M
    ...#.
    .....`;
  assertEquals(caught(map, { shape: "line", feet: 30 })[0], "Pxx#-");
});

Deno.test("an area's damage is rolled once, and each target saves for itself", () => {
  const fire = blast({ shape: "sphere", feet: 20 }, halfOn("dex", 15, hurt("1d12")));
  const fight = onMap("P........MM", [player(does(fire)), monster({ count: 2 })], {
    d12: [9],
    d20: [14, 15],
  });
  assertEquals(fight.all("save").map(({ damage }) => damage), [9, 4]);
});
