/** The second bestiary, apart from the first so that only a command that asks for it loads it. */
import bestiary from "../../data/bestiary_2024.json" with { type: "text" };
import { ALL_SHIPPED } from "./monsters.ts";

/** Every file in `data/`. */
export const WITH_2024: ReadonlyMap<string, string> = new Map([
  ...ALL_SHIPPED,
  ["bestiary_2024.json", bestiary],
]);
