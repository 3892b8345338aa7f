/** Which monsters a game master would put in one room. */
import { nameKey } from "../../core/name.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { CreatureKind } from "../sheet/terms.ts";

/** Any two that share one of these belong together. Beasts, humanoids and the like are too varied. */
const CLANNISH: readonly CreatureKind[] = [
  "celestial",
  "construct",
  "demon",
  "devil",
  "fey",
  "goblinoid",
  "ooze",
  "plant",
  "undead",
];

/** So do any two whose names have words of one band, which serves other books' monsters too. */
const BANDS = [
  "goblin hobgoblin bugbear worg",
  "orc ogre ettin troll hill",
  "bandit thug scout spy assassin berserker tough pirate",
  "guard knight veteran noble mage archmage priest acolyte gladiator",
  "cultist cult imp quasit dretch",
  "kobold dragon",
  "gnoll hyena",
  "drow drider spider ettercap",
  "lizardfolk crocodile",
  "sahuagin shark merrow",
  "wolf werewolf worg",
  "rat rats wererat",
  "druid dryad treant awakened",
  "frost winter",
  "fire hell salamander azer magmin magma efreeti",
  "air dust djinni",
  "earth gargoyle xorn",
  "aboleth chuul",
  "hag troll ogre",
  "naga snake medusa",
].map((band) => new Set(band.split(" ")));

/** The circles that a monster moves in, as bits. Two belong together if they share one. */
export function companyOf({ name, kinds = [] }: PartyEntry): number {
  const words = nameKey(name).split(/\P{L}+/u);
  // A fire beetle or a wolf spider is named for a likeness.
  const telling = kinds.includes("beast") ? words.slice(-1) : words;
  const circles = [
    ...CLANNISH.map((kind) => kinds.includes(kind)),
    ...BANDS.map((band) => telling.some((word) => band.has(word))),
  ];
  return circles.reduce((bits, isIn, at) => bits | Number(isIn) << at, 0);
}
