/** The shipped bestiaries, read once in a worker. */
import { readBestiary } from "../../../../lib/battle/read/bestiary.ts";
import { findMonster } from "../../../../lib/battle/read/encounter.ts";
import { shortName } from "../../../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";

const FILES = {
  "2014": new URL("../../../../data/bestiary.json", import.meta.url),
  "2024": new URL("../../../../data/bestiary_2024.json", import.meta.url),
};
export type Edition = keyof typeof FILES;

type Listing = Pick<PartyEntry, "name" | "challenge" | "hitPoints" | "armorClass" | "kinds">;

const read = new Map<Edition, PartyEntry[]>();

export async function bestiaryOf(edition: Edition): Promise<PartyEntry[]> {
  if (!read.has(edition)) {
    const response = await fetch(FILES[edition]).catch(() => undefined);
    if (!response?.ok) {
      throw new Error("the bestiary could not be loaded; check that the page's server is running");
    }
    read.set(edition, readBestiary(await response.text()).value);
  }
  return read.get(edition)!;
}

export async function listMonsters(edition: Edition): Promise<Listing[]> {
  return (await bestiaryOf(edition))
    .map(({ name, challenge, hitPoints, armorClass, kinds }) => (
      { name, challenge, hitPoints, armorClass, kinds }
    ))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export async function monsterNamed(name: string, edition: Edition): Promise<PartyEntry> {
  const monster = findMonster(name, await bestiaryOf(edition));
  return { ...monster, name: shortName(monster.name) };
}
