/** The origin feats of SRD 5.2.1. */
import type { Feat, Gift, Hero, Picked } from "../feature.ts";
import { when } from "../feature_phrases.ts";
import { switched } from "../phrases.ts";
import { bestMind, knowing, listedFrom } from "../spells/innate.ts";
import { feat } from "./feat.ts";

/** Our cantrip and our spell from each list. */
const INITIATES = {
  wizard: ["Fire Bolt", "Shield"],
  cleric: ["Sacred Flame", "Healing Word"],
  druid: ["Produce Flame", "Healing Word"],
} as const;
const LISTS = ["wizard", "cleric", "druid"] as const;

export const ORIGIN_FEATS: readonly Feat[] = [
  // In 2024 it never swaps its initiative with an ally, and in 2014 an unseen foe keeps advantage.
  feat("origin", "Alert", ({ by, proficiency }) =>
    by<Gift>(
      { initiative: 5, traits: [{ name: "Alert", modifiers: [switched("never surprised")] }] },
      { initiative: proficiency },
    )),
  feat("origin", "Magic Initiate", magicInitiate, { choices: LISTS }),
  feat("origin", "Savage Attacker", () =>
    when(1, "Savage Attacker", {
      on: "hit",
      if: { it: ["weapon"] },
      refill: "turn",
      steps: [{ type: "reroll" }],
    })),
  feat("origin", "Skilled", () => ({ skills: { athletics: 1, perception: 1, stealth: 1 } })),
];

/** With no list named, it takes the one that has most of the spells that its player wrote down. */
function magicInitiate(hero: Hero, { choices }: Picked): Gift {
  const fits = (list: (typeof LISTS)[number]): number =>
    listedFrom(hero, list, 0).length + listedFrom(hero, list, 1).length;
  const list = LISTS.find((it) => choices.includes(it)) ??
    LISTS.reduce((best, it) => fits(it) > fits(best) ? it : best);
  const [ourCantrip, ourSpell] = INITIATES[list];
  const cantrips = listedFrom(hero, list, 0).slice(0, 2);
  if (hero.spells) {
    return knowing(hero, bestMind(hero), cantrips, listedFrom(hero, list, 1).slice(0, 1));
  }
  // One of that class has its best cantrip already.
  return knowing(hero, bestMind(hero), hero.levelIn(list) > 0 ? [] : [ourCantrip], [ourSpell]);
}
