/**
 * Slips in the bestiaries' sources. A printed figure on which the copies agree stays, even if it does not
 * add up: the 2024 archmage keeps its initiative of +7, though Dexterity and proficiency make +6.
 */
import type { StatBlock } from "../../lib/battle/read/prose/stat_block.ts";

/** Other text for each of the monster's entries that holds `from`, another name or none for those called `from`, or other figures at its top. */
export type Correction =
  & { monster: string; why: string }
  & (
    | { type: "text"; from: string; to: string }
    | { type: "name"; from: string; to: string | null }
    | { type: "figures"; figures: Partial<StatBlock> }
  );

function text(monster: string, from: string, to: string, why: string): Correction {
  return { type: "text", monster, from, to, why };
}

/** With no new name, the entry goes. */
function name(monster: string, from: string, to: string | null, why: string): Correction {
  return { type: "name", monster, from, to, why };
}

function figures(monster: string, figures: Partial<StatBlock>, why: string): Correction {
  return { type: "figures", monster, figures, why };
}

const AS_PRINTED = "As in another copy of SRD 5.1, and in SRD 5.2.1";
const ONE_FORM =
  "The source makes a block of each form, and drops the notes that say which form has what";
const GARBLED = "The table is garbled; these are the figures of SRD 5.2";

const LYCANTHROPES = ["Bear", "Boar", "Rat", "Tiger", "Wolf"].flatMap((beast) =>
  [beast, "Human", "Hybrid"].map((form) => `Were${beast.toLowerCase()}, ${form} Form`)
);

export const CORRECTIONS_2014: readonly Correction[] = [
  text("Black Bear", "+3 to hit", "+4 to hit", "Strength +2 and proficiency +2"),
  text("Brown Bear", "+5 to hit", "+6 to hit", "Strength +4 and proficiency +2"),
  text("Gynosphinx", "+9 to hit", "+8 to hit", "Strength +4 and proficiency +4"),
  text("Kraken", "+7 to hit", "+17 to hit", "Strength +10 and proficiency +7"),
  text("Purple Worm", "+9 to hit", "+14 to hit", "Strength +9 and proficiency +5"),
  text("Adult Silver Dragon", "DC 22", "DC 21", "8, Strength +8 and proficiency +5"),
  text("Solar", "190 hit points", "100 hit points", AS_PRINTED),
  figures("Cult Fanatic", { hitPoints: 33 }, "Six d8 hit dice and Constitution +1"),
  figures("Half-Red Dragon Veteran", { skills: { athletics: 5 } }, "As the veteran that it is"),
  figures("Basilisk", { armorClass: 15 }, AS_PRINTED),
  figures("Hunter Shark", { senses: "blindsight 30 ft." }, AS_PRINTED),
  figures("Ice Devil", { immunities: "cold, fire, poison; poisoned" }, AS_PRINTED),
  name("Vampire, Vampire Form", "Multiattack", "Multiattack (Vampire Form Only)", ONE_FORM),
  name("Vampire, Vampire Form", "Unarmed Strike", "Unarmed Strike (Vampire Form Only)", ONE_FORM),
  name("Vampire, Bat Form", "Unarmed Strike", null, ONE_FORM),
  name("Vampire, Mist Form", "Unarmed Strike", null, ONE_FORM),
  name("Vampire, Mist Form", "Bite (Costs 2 Actions)", null, ONE_FORM),
  figures("Vampire, Bat Form", { size: "Tiny" }, ONE_FORM),
  figures("Vampire, Mist Form", { speed: "0 ft., fly 20 ft. (hover)" }, ONE_FORM),
  figures("Werebear, Bear Form", { size: "Large" }, ONE_FORM),
  figures("Werebear, Hybrid Form", { size: "Large" }, ONE_FORM),
  figures("Wererat, Rat Form", { size: "Small" }, ONE_FORM),
  figures("Weretiger, Tiger Form", { size: "Large" }, ONE_FORM),
  ...LYCANTHROPES.map((it) =>
    figures(it, { type: "humanoid (human, shapechanger)" }, "Each has the Shapechanger trait")
  ),
];

export const CORRECTIONS_2024: readonly Correction[] = [
  figures("Ancient Red Dragon", {
    abilities: { str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 27 },
    saves: { dex: 7, wis: 9 },
  }, GARBLED),
  figures("Remorhaz", {
    abilities: { str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5 },
    saves: {},
  }, GARBLED),
  figures("Will-o'-Wisp", {
    abilities: { str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11 },
    saves: {},
  }, GARBLED),
  figures(
    "Young White Dragon",
    { saves: { dex: 3, wis: 3 } },
    "Its Intelligence save lost a minus",
  ),
  text("Druid", "Long-strider", "Longstrider", "A line's end left a hyphen in the spell's name"),
];
