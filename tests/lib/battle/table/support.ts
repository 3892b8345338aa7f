import { readBestiary } from "../../../../lib/battle/read/bestiary.ts";
import { parseEncounter } from "../../../../lib/battle/read/encounter.ts";
import { parseHeroes } from "../../../../lib/battle/read/heroes.ts";
import { ALL_SHIPPED } from "../../../../scripts/battle/monsters.ts";

const BESTIARY = readBestiary(ALL_SHIPPED.get("bestiary.json")!).value;

export const monsters = (text: string) => parseEncounter(text, BESTIARY);
export const fightOf = (heroes: string, vs: string) => [...parseHeroes(heroes), ...monsters(vs)];
