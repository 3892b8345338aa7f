import { listed } from "../../core/text.ts";
import { describeEncounter, ENCOUNTER_KEYS } from "../sheet/plan.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { type RuleSetName, type Side, SIDES } from "../sheet/terms.ts";
import { type Matchup, playsSmart } from "./matchup.ts";

/** What the rules do not model about one kind of character. */
export interface Omission {
  /** Whose it is. */
  name: string;
  /** What is missing. */
  leftOut: string[];
}

/** How far to trust a result. */
export interface Caveats {
  /** The rules that it was reached under. */
  rules: RuleSetName;
  /** Whether what is left out could change the verdict. */
  isRough: boolean;
  /** Who makes it rough, and with what. */
  roughFor: Omission[];
  /** What is left out, or probably missing from the input. A command adds those about its files. */
  warnings: string[];
  /** What a fifth-edition result takes for granted. */
  assumptions: string[];
}

export function caveatsOf(matchup: Matchup): Caveats {
  const { rules, party, options } = matchup;
  const byName = new Map<string, string[]>();
  for (const { name, leftOut = [], isRough } of party) {
    if (leftOut.length === 0 || isRough === false) continue;
    byName.set(name, [...new Set([...byName.get(name) ?? [], ...leftOut])]);
  }
  return {
    rules: rules.name,
    isRough: byName.size > 0,
    roughFor: Array.from(byName, ([name, leftOut]) => ({ name, leftOut })),
    warnings: warningsAbout(matchup),
    assumptions: rules.assumptionsOf(party, options),
  };
}

/** The rules' own warnings, after any about an option that does nothing. */
export function warningsAbout(matchup: Matchup): string[] {
  const { rules, party, options } = matchup;
  const { style, skill, surprise } = options;
  const isSimple = rules.name === "simple";
  const idle: string[] = [];
  if (surprise && isSimple) idle.push("the simple rules have no surprise, so nobody is surprised");
  const lost = ENCOUNTER_KEYS.filter((key) => isSimple && key !== "surprise" && options[key]);
  if (lost.length > 0) idle.push(`left out by the simple rules: ${listed(lost)}`);
  if (!isSimple) idle.push(...lateStartsOf(party));
  const checkPlay = (play: string, side: Side): void => {
    const reason = isSimple ? "this fight uses the simple rules" : `no ${side}'s tactic is smart`;
    if (!playsSmart(matchup, side)) idle.push(`the ${play} changes nothing, as ${reason}`);
  };
  if (style) checkPlay(`${style} style`, "monster");
  if (skill) checkPlay(`${skill} skill`, "player");
  return [...idle, ...rules.warningsOf(party, options)];
}

/** A warning for each side that has only waves, since the first of them then starts the fight. */
export function lateStartsOf(party: readonly PartyEntry[]): string[] {
  return SIDES.flatMap((side) => {
    const rows = party.filter((row) => row.side === side && !row.isAlly);
    const round = rows.reduce((least, { arrives = 1 }) => Math.min(least, arrives), Infinity);
    const first = rows.filter(({ arrives }) => arrives === round);
    return round > 1 && first.length > 0
      ? `no ${side} comes earlier, so these are there from the start: ${describeEncounter(first)}`
      : [];
  });
}
