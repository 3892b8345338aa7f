/** The bestiary and its readers. They are large, so only a command that names monsters loads this. */
import bestiary from "../../data/bestiary.json" with { type: "text" };
import { SHIPPED } from "../common/shipped.ts";

export { readBestiary } from "../../lib/battle/read/bestiary.ts";
export { parseEncounter } from "../../lib/battle/read/encounter.ts";

/** Every file in `data/`. */
export const ALL_SHIPPED: ReadonlyMap<string, string> = new Map([
  ...SHIPPED,
  ["bestiary.json", bestiary],
]);
