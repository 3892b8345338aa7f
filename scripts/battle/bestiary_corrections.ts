/** Slips in the 5e-database's monsters. docs/bestiary.md lists them too. */

/** Other text for each of the monster's actions that holds `from`. */
export interface Correction {
  monster: string;
  from: string;
  to: string;
}

export const CORRECTIONS: readonly Correction[] = [
  { monster: "Kraken", from: "+7 to hit", to: "+17 to hit" },
  { monster: "Purple Worm", from: "+9 to hit", to: "+14 to hit" },
  { monster: "Gynosphinx", from: "+9 to hit", to: "+8 to hit" },
  { monster: "Solar", from: "190 hit points", to: "100 hit points" },
];
