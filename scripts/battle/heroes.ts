/** The classes and their spells. They are large, so only a command that names heroes loads this. */
export { parseHeroes } from "../../lib/battle/read/heroes.ts";
export { readParty } from "../../lib/battle/read/party.ts";
