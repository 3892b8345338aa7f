/** What the two editions' rules of combat differ in. All else that differs is in the sheets. */
import { HALF_COVER, THREE_QUARTERS_COVER } from "../../ground/sight.ts";
import type { Edition } from "../../sheet/terms.ts";

export interface EditionRules {
  year: Edition;
  /** Surprise and hiding bear on the roll for initiative, and nobody loses a turn. */
  surpriseIsInitiative: boolean;
  /** One who is grappled attacks all but its grappler with disadvantage. */
  grappleHinders: boolean;
  /** The least cover in which one can hide, and the least that Stealth must reach. */
  hidingCover: number;
  hidingDc: number;
  mostConcentrationDc: number;
  /** The share of its hit dice that a long rest gives back. */
  hitDiceRegained: number;
}

export const EDITION_RULES: Readonly<Record<Edition, EditionRules>> = {
  2014: {
    year: 2014,
    surpriseIsInitiative: false,
    grappleHinders: false,
    hidingCover: HALF_COVER,
    hidingDc: 0,
    mostConcentrationDc: Infinity,
    hitDiceRegained: 0.5,
  },
  2024: {
    year: 2024,
    surpriseIsInitiative: true,
    grappleHinders: true,
    hidingCover: THREE_QUARTERS_COVER,
    hidingDc: 15,
    mostConcentrationDc: 30,
    hitDiceRegained: 1,
  },
};
