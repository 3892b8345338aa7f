/** The lines of resistances, immunities and vulnerabilities. */
import { FROM_SPELLS } from "../../sheet/damage.ts";
import { CONDITIONS, DAMAGE_TYPES, DEFENCE_LIMITS, PHYSICAL } from "../../sheet/terms.ts";
import { LONGEST_SENTENCE, plain, wordsIn } from "./wording.ts";

const [NONMAGICAL, NOT_SILVERED, NOT_ADAMANTINE, MAGICAL] = DEFENCE_LIMITS;
const WORDS = new RegExp(
  `\\b(?:${[...DAMAGE_TYPES, ...CONDITIONS].join("|")}|deafened|exhaustion|and|damage)\\b|[,.]`,
  "g",
);
/** Its master is on its own side. */
const FROM_ITS_OWN = /\({1,2}except from its (?:\w{1,20} )?master\){1,2}/;
const FROM_NONMAGICAL = "(?:from )?non-?magical(?: weapons| attacks)?";
const LIMITS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`^${FROM_NONMAGICAL}$`), NONMAGICAL],
  [
    new RegExp(
      `^${FROM_NONMAGICAL} (?:that aren't|not made with) silver(?:ed)?(?: weapons)?$|^from nonmagical/nonsilver weapons$`,
    ),
    NOT_SILVERED,
  ],
  [
    new RegExp(`^${FROM_NONMAGICAL} (?:that aren't|not made with) adamantine(?: weapons)?$`),
    NOT_ADAMANTINE,
  ],
  // Heroes are taken to be good.
  [/^from magic(?:al)? (?:weapons|attacks)(?: wielded by good creatures)?$/, MAGICAL],
];

/** The defences of one line, and its groups that were not understood. Only immunities hold conditions. */
export function readDefences(
  line = "",
  takesConditions = true,
): { defences: string[]; unread: string[] } {
  const defences: string[] = [];
  const unread: string[] = [];
  for (const group of plain(line).split(";").map((it) => it.trim().slice(0, LONGEST_SENTENCE))) {
    const named = wordsIn(group, [...DAMAGE_TYPES, ...CONDITIONS]);
    const rest = group.replace(FROM_ITS_OWN, "").replace(WORDS, "").replace(/ +/g, " ").trim();
    const limit = LIMITS.find(([regex]) => regex.test(rest))?.[1];
    if (rest === FROM_SPELLS && named.length === 0) defences.push(FROM_SPELLS);
    else if (rest !== "" && !limit) unread.push(group);
    else {
      for (const it of named) {
        if (!takesConditions && CONDITIONS.some((known) => known === it)) unread.push(it);
        else defences.push(limit && PHYSICAL.includes(it) ? `${it} ${limit}` : it);
      }
    }
  }
  return { defences: [...new Set(defences)], unread };
}
