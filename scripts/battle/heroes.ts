/** The classes and their spells. They are large, so only a command that names heroes loads this. */
export { parseHeroes } from "../../lib/battle/read/heroes.ts";
export { FULL_SHELF } from "../../lib/battle/read/full_shelf.ts";
