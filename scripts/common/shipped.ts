import adventurers from "../../data/adventurers.csv" with { type: "text" };
import ambush from "../../data/ambush.csv" with { type: "text" };
import duel from "../../data/duel.csv" with { type: "text" };
import heroesCsv from "../../data/heroes.csv" with { type: "text" };
import heroesJson from "../../data/heroes.json" with { type: "text" };
import names from "../../data/names.txt" with { type: "text" };
import names3 from "../../data/names3.txt" with { type: "text" };
import party from "../../data/party.csv" with { type: "text" };
import signups from "../../data/signups.csv" with { type: "text" };
import words from "../../data/words.txt" with { type: "text" };

/** The small files in `data/`. They are imported, since an import needs no permission. */
export const SHIPPED: ReadonlyMap<string, string> = new Map([
  ["adventurers.csv", adventurers],
  ["ambush.csv", ambush],
  ["duel.csv", duel],
  ["heroes.csv", heroesCsv],
  ["heroes.json", heroesJson],
  ["names.txt", names],
  ["names3.txt", names3],
  ["party.csv", party],
  ["signups.csv", signups],
  ["words.txt", words],
]);
