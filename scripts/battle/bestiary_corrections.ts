/** Slips in the 5e-database's monsters. docs/bestiary.md lists them too. */

/** Other text for each of the monster's actions that holds `from`, or other hit points. */
export type Correction =
  | { monster: string; part: "actions"; from: string; to: string }
  | { monster: string; part: "hitPoints"; from: number; to: number };

export const CORRECTIONS: readonly Correction[] = [
  { monster: "Kraken", part: "actions", from: "+7 to hit", to: "+17 to hit" },
  { monster: "Purple Worm", part: "actions", from: "+9 to hit", to: "+14 to hit" },
  { monster: "Gynosphinx", part: "actions", from: "+9 to hit", to: "+8 to hit" },
  { monster: "Solar", part: "actions", from: "190 hit points", to: "100 hit points" },
  { monster: "Cult Fanatic", part: "hitPoints", from: 22, to: 33 },
];
