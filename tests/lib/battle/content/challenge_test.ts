/** Across the shipped bestiary, danger rises with challenge rating. */
import { assert } from "@std/assert";
import bestiary from "../../../../data/bestiary.json" with { type: "text" };
import { parseHeroes, type PartyEntry, playBattle, Random, readBestiary } from "../../../../mod.ts";

const four = (level: number) =>
  `fighter ${level}, cleric ${level}, rogue ${level}, wizard ${level}`;
/** Ever stronger parties. */
const LADDER = ["fighter 1", "fighter 3, cleric 3", "fighter 7, cleric 7, rogue 7", four(12)]
  .map((text) => parseHeroes(text));
/** The highest rating in each band. */
const BANDS = [0.25, 1, 3, 6, 10, 16, 30];

/** The shares of their hit points that the parties lose, up to the first that keeps half. */
function danger(monster: PartyEntry, random: Random): number {
  let sum = 0;
  for (const party of LADDER) {
    let left = 0;
    playBattle([...party, monster], {
      random,
      onEvent(event) {
        if (event.type !== "roundEnd") return;
        left = total(event.characters.filter(({ name }) => party.some((it) => it.name === name)));
      },
    });
    const lost = 1 - left / total(party);
    sum += lost;
    if (lost < 0.5) break;
  }
  return sum;
}

function total(characters: readonly { hitPoints: number }[]): number {
  return characters.reduce((sum, { hitPoints }) => sum + Math.max(0, hitPoints), 0);
}

function ratingOf({ challenge }: PartyEntry): number {
  const [above, below = 1] = String(challenge).split("/").map(Number);
  return above! / below;
}

/** Each value's rank less the mean rank. Ties share one. */
function ranks(values: readonly number[]): number[] {
  return values.map((value) => values.reduce((sum, it) => sum + Math.sign(value - it) / 2, 0));
}

const dot = (a: number[], b: number[]) => a.reduce((sum, it, at) => sum + it * b[at]!, 0);

Deno.test("danger rises with challenge rating", () => {
  const monsters = readBestiary(bestiary).value;
  const random = new Random(1);
  const ratings = monsters.map(ratingOf);
  const dangers = monsters.map((monster) => danger(monster, random));

  const medians = BANDS.map((top) => {
    const band = dangers.filter((_, at) => BANDS.find((it) => ratings[at]! <= it) === top);
    return band.sort((a, b) => a - b)[band.length >> 1]!;
  });
  assert(medians.slice(1).every((median, at) => median > medians[at]!), medians.join());

  const [x, y] = [ranks(ratings), ranks(dangers)];
  const correlation = dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  assert(correlation > 0.8, `Spearman's correlation is ${correlation}`);
});
