/** One invented monster, in each layout that people paste. */

export const PLAIN = `Marsh Heron-Hound
Large monstrosity (fen-born), neutral evil
Armor Class 14 (natural armor)
Hit Points 59 (7d10 + 21)
Speed 40 ft., swim 20 ft.
STR DEX CON INT WIS CHA
18 (+4) 13 (+1) 16 (+3) 5 (−3) 12 (+1) 8 (−1)
Saving Throws Dex +3, Con +5
Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks
Condition Immunities frightened
Senses darkvision 60 ft., passive Perception 11
Languages —
Challenge 4 (1,100 XP)
Magic Resistance. The hound has advantage on saving throws against spells and other magical effects.
Actions
Multiattack. The hound makes two beak attacks.
Beak. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) piercing damage.
Marsh Gas (Recharge 5–6). The hound exhales gas in a 15-foot cone. Each creature in that area must make a DC 13 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.
`;

const SCORES = /STR DEX.*\n.*\n/;
const CELLS = [
  ["Str", "18", "+4", "+4"],
  ["Dex", "13", "+1", "+3"],
  ["Con", "16", "+3", "+5"],
  ["Int", "5", "−3", "−3"],
  ["Wis", "12", "+1", "+1"],
  ["Cha", "8", "−1", "−1"],
];
const FIELD =
  /^(Armor Class|Hit Points|Speed|Saving Throws|\w+ Resistances|\w+ Immunities|Senses|Languages|Challenge) /gm;

const in2024 = (table: string) =>
  PLAIN.replace(SCORES, table).replace(/Saving Throws.*\n/, "")
    .replace("Armor Class 14 (natural armor)", "AC 14 Initiative +1 (11)")
    .replace("Hit Points", "HP").replace("Damage Res", "Res").replace("Condition Imm", "Imm")
    .replace("Challenge 4 (1,100 XP)", "CR 4 (XP 1,100; PB +2)\nTraits");

const marked = (field: string) =>
  PLAIN.replace(/^(.*)\n(.*)/, "## $1\n*$2*\n___").replace(FIELD, field)
    .replace(
      SCORES,
      (rows) => `___\n|${rows.replace(/ (?!\()/g, "|").replace("\n", "|\n|:-:|:-:|\n|")}___\n`,
    )
    .replace(/^(Magic Resistance|Multiattack|Beak|Marsh Gas \(.*?\))\./gm, "\n***$1.***")
    .replace(/Melee Weapon Attack:|Hit:/g, "*$&*").replace("\nActions", "\n### Actions");

export const LAYOUTS = {
  "a value a line": PLAIN.replace(SCORES, CELLS.map(([a, b, c]) => `${a}\n${b} (${c})\n`).join("")),
  "the names, then the scores": PLAIN.replace(SCORES, (rows) => rows.replace(/ (?!\()/g, "\n")),
  "labels above their values": PLAIN.replace(FIELD, "$1\n"),
  "colons after names": PLAIN.replace(/^(Magic Resistance|Multiattack|Beak)\./gm, "$1:"),
  "a terminal's colours": PLAIN.replace("Beak.", "\x1b[1mBeak.\x1b[0m"),
  "no heading": PLAIN.replace("Actions\n", ""),
  "one line": PLAIN.replaceAll("\n", " "),
  "capitals and ligatures": PLAIN.replace(/^.*|^Actions/g, (it) => it.toUpperCase())
    .replace("fire", "ﬁ re").replace("effects", "eﬀects"),
  "2024, in rows": in2024(
    `MOD SAVE MOD SAVE\n${CELLS.flat().join(" ").replace(" Int", "\nInt")}\n`,
  ),
  "2024, a cell a line": in2024(`Mod\nSave\n${CELLS.flat().join("\n")}\n`),
  "a quotation": `___\n${marked("- **$1** ").replace(/^/gm, "> ")}`,
  "a frame": `{{monster,frame\n${marked("**$1** :: ")}}}\n\\page\n`,
};

/** As a narrow page breaks it, with hyphens in the long words. */
export function wrapped(text: string, width: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line === "" || line.length + word.length < width) line = `${line} ${word}`.trim();
      else if (/^[a-z]{8,}$/.test(word) && line.length + 5 < width) {
        lines.push(`${line} ${word.slice(0, 4)}-`);
        line = word.slice(4);
      } else {
        lines.push(line);
        line = word;
      }
    }
    lines.push(line);
  }
  return lines.join("\n");
}
