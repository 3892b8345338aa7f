/** What each sheet calls its boxes. */
import { ABILITIES, type Ability, ABILITY_NAMES, type Edition } from "../../../sheet/terms.ts";
import { type Boxes, counting } from "./boxes.ts";

export interface AttackRow {
  name: string;
  bonus: string;
  damage: string;
  notes?: string;
}

interface SpellRow {
  name: string;
  /** Its level, or the box that holds it. */
  level: number | string;
  prepared?: string;
  time?: string;
  range?: string;
  notes?: string;
}

export interface Layout {
  /** A box that tells this sheet from those after it in the list. */
  mark: string;
  /** D&D Beyond's export has none, and has its own form for features, gear and spells. */
  edition?: Edition;
  name: string;
  classes: string;
  level?: string;
  subclass?: string;
  species: string;
  background: string;
  hitPoints: string;
  hitDice: string;
  armorClass: string;
  initiative: string;
  speed: string;
  size?: string;
  stealth: string;
  perception: string;
  ability(ability: Ability): { score: string; modifier: string; save: string };
  attacks: readonly AttackRow[];
  features: readonly string[];
  /** It holds nothing but feats. */
  feats?: string;
  equipment: readonly string[];
  attuned?: readonly string[];
  shield?: string;
  casting: { ability: string; dc: string; toHit: string };
  /** Of level 1, 2 and so on. */
  slots: readonly string[];
  spells: readonly SpellRow[];
}

const SPELL_LEVELS = counting(1, 9);

function weaponRows(count: number): AttackRow[] {
  return counting(1, count).map((row) => ({
    name: `Wpn Name ${row > 1 ? row : ""}`,
    bonus: `Wpn${row} AtkBonus`,
    damage: `Wpn${row} Damage`,
    notes: `Wpn Notes ${row}`,
  }));
}

/** The lines and their ticks are numbered in the order in which someone drew them. */
function spellRowsOf2014(): SpellRow[] {
  const row = (level: number, line: number, tick?: number): SpellRow => ({
    name: line < 100 ? `Spells 10${line}` : `Spells 1010${line - 100}`,
    level,
    prepared: tick ? `Check Box ${tick}` : undefined,
  });
  const firstLines = [47, 60, 73, 82, 91, 100, 107, 114];
  return [
    ...[14, ...counting(16, 22)].map((line) => row(0, line)),
    row(1, 15, 251),
    row(1, 23, 309),
    ...counting(24, 33).map((line) => row(1, line, 2986 + line)),
    row(2, 46, 313),
    row(2, 34, 310),
    ...counting(35, 45).map((line) => row(2, line, 2985 + line)),
    ...counting(0, 6).flatMap((above) =>
      counting(firstLines[above]!, firstLines[above + 1]! - 1).map((line, at) =>
        row(3 + above, line, at < 2 ? 314 + 2 * above + at : 2982 + line - 2 * above)
      )
    ),
  ];
}

const WIZARDS_2014: Layout = {
  mark: "ClassLevel",
  edition: 2014,
  name: "CharacterName",
  classes: "ClassLevel",
  species: "Race",
  background: "Background",
  hitPoints: "HPMax",
  hitDice: "HDTotal",
  armorClass: "AC",
  initiative: "Initiative",
  speed: "Speed",
  stealth: "Stealth",
  perception: "Perception",
  ability: (it) => ({ score: it, modifier: `${it}mod`, save: `ST ${ABILITY_NAMES[it]}` }),
  attacks: weaponRows(3),
  features: ["Features and Traits", "Feat+Traits", "AttacksSpellcasting", "ProficienciesLang"],
  equipment: ["Equipment", "Treasure"],
  casting: { ability: "SpellcastingAbility 2", dc: "SpellSaveDC 2", toHit: "SpellAtkBonus 2" },
  slots: SPELL_LEVELS.map((level) => `SlotsTotal ${18 + level}`),
  spells: spellRowsOf2014(),
};

const FIRST_LINES = [1, 9, 21, 34, 47, 60, 69, 78, 87, 94, 101];

/** The same pages, with boxes that add up by themselves. */
const CALCULATING_2014: Layout = {
  ...WIZARDS_2014,
  mark: "STRbonus",
  hitDice: "Text1",
  initiative: "Init",
  ability: (it) => ({ score: `${it}score`, modifier: `${it}bonus`, save: `${it}save` }),
  attacks: counting(1, 3).map((row) => ({
    name: `Attack${row}`,
    bonus: `AtkBonus${row}`,
    damage: `Damage${row}`,
  })),
  features: ["FeaturesTraits", "Feat+Traits", "Feat+Traits 2", "AttacksSpellsMisc"],
  equipment: ["ArmorWorn", "Equipment", "Treasure"],
  shield: "shieldyes",
  casting: { ability: "SpellAbility", dc: "SpellSaveDC", toHit: "SAB" },
  slots: SPELL_LEVELS.map((level) => `SlotsTot${level}`),
  spells: counting(0, 9).flatMap((level) =>
    counting(FIRST_LINES[level]!, FIRST_LINES[level + 1]! - 1).map((line, at) => ({
      name: `Spells${line}`,
      level,
      prepared: `Check${level}${level < 3 ? ".0" : ""}.${at}`,
    }))
  ),
};

const BEYOND: Layout = {
  ...WIZARDS_2014,
  mark: "FeaturesTraits1",
  edition: undefined,
  hitPoints: "MaxHP",
  hitDice: "Total",
  initiative: "Init",
  size: "Size",
  attacks: weaponRows(6),
  features: ["AdditionalSenses"],
  attuned: counting(1, 3).map((row) => `Attuned Name${row}`),
  casting: { ability: "spellCastingAbility0", dc: "spellSaveDC0", toHit: "spellAtkBonus0" },
};

export const numbered = (number: number): string => `Text${number}`;
const SPELL_NOTES = [108, ...counting(208, 225), ...counting(227, 230), 244, ...counting(231, 236)];

export const WIZARDS_2024: Layout = {
  mark: "Text106.0",
  edition: 2024,
  name: "Text1",
  classes: "Text7",
  level: "Text11",
  subclass: "Text9",
  species: "Text8",
  background: "Text6",
  hitPoints: "Text16",
  hitDice: "Text17",
  armorClass: "Text13",
  initiative: "Text26",
  speed: "Text27",
  size: "Text28",
  stealth: "Text90",
  perception: "Text79",
  ability(it) {
    const of = (...numbers: number[]): string => numbered(numbers[ABILITIES.indexOf(it)]!);
    return {
      score: of(64, 66, 67, 63, 65, 68),
      modifier: of(21, 22, 24, 20, 23, 25),
      save: of(91, 87, 86, 69, 75, 81),
    };
  },
  attacks: counting(0, 5).map((row) => ({
    name: numbered(30 + 4 * row),
    bonus: numbered(31 + 4 * row),
    damage: numbered(32 + 4 * row),
    notes: numbered(33 + 4 * row),
  })),
  features: [54, 55, 57].map(numbered),
  feats: "Text58",
  equipment: ["Text99"],
  attuned: [101, 102, 103].map(numbered),
  shield: "Check Box3",
  casting: { ability: "Text111", dc: "Text94", toHit: "Text95" },
  slots: [112, 113, 114, 117, 116, 115, 118, 119, 120].map(numbered),
  spells: SPELL_NOTES.map((notes, row) => ({
    level: `Text105.${row}`,
    name: `Text106.${row}`,
    time: `Text107.${row}`,
    range: `Text109.${row}`,
    notes: numbered(notes),
  })),
};

/** The same pages, as they were passed round with named boxes. */
const NAMED_2024: Layout = {
  mark: "NAME - WEAPON 1",
  edition: 2024,
  name: "Name",
  classes: "Class",
  level: "Level",
  subclass: "Subclass",
  species: "Species",
  background: "Background",
  hitPoints: "Max HP",
  hitDice: "Max HD",
  armorClass: "Armor Class",
  initiative: "init",
  speed: "Speed",
  size: "Size",
  stealth: "Stealth",
  perception: "Perception",
  ability: (it) => ({
    score: `${it} score`,
    modifier: `${it} mod`,
    save: it === "wis" ? "Text Field71" : `${it} save`,
  }),
  attacks: counting(1, 6).map((row) => ({
    name: `NAME - WEAPON ${row}`,
    bonus: `BONUS/DC - WEAPON ${row}`,
    damage: `DAMAGE/TYPE - WEAPON ${row}`,
    notes: `NOTES - WEAPON ${row}`,
  })),
  features: ["Class Features 1", "Class Features 2", "Species Traits"],
  feats: "Feats",
  equipment: ["Equipment"],
  attuned: counting(1, 3).map((row) => `ATTUNMENT ${row}`),
  shield: "shield chk",
  casting: { ability: "Spellcasting Ability", dc: "Spell Save DC", toHit: "Spell Attack Bonus" },
  slots: SPELL_LEVELS.map((level) => `LVL${level} TOTAL`),
  spells: ["", ...counting(0, 28)].map((row) => ({
    level: `Spell Level${row}`,
    name: `Spell Name${row}`,
    time: `Casting Time${row}`,
    range: `Range${row}`,
  })),
};

export function layoutOf(boxes: Boxes): Layout | undefined {
  return [BEYOND, CALCULATING_2014, WIZARDS_2014, WIZARDS_2024, NAMED_2024]
    .find(({ mark, classes }) => boxes.has(mark) && boxes.has(classes));
}
