/** What is common to the questions that bring their own monsters to a party. */
import { compact } from "../../core/compact.ts";
import { fault } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { groundFor } from "../full/compile/ground.ts";
import { groundInWords, sizeInWords } from "../ground/wording.ts";
import { checkHeroes } from "../sheet/party.ts";
import { describeEncounter, type PlannedFight } from "../sheet/plan.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { surpriseByFight } from "../sheet/surprise.ts";
import { type Caveats, caveatsOf, lateStartsOf } from "./caveats.ts";
import { settledOptions } from "./matchup.ts";
import { matchupOf } from "./rules.ts";

export function playersAmong(party: readonly PartyEntry[]): readonly PartyEntry[] {
  if (party.length === 0) throw fault("missing-value", "the party has no players");
  const monster = party.find(({ side }) => side !== "player");
  if (monster) {
    throw fault("bad-value", `${quote(monster.name)} is no player; give the players alone`);
  }
  checkHeroes(party);
  return party;
}

export function fullOptions(options: FightOptions): FightOptions {
  if (options.rules === "simple") throw fault("unsupported", "only the full rules can answer this");
  return settledOptions("full", options);
}

/** The party as the rules write it. Whoever is surprised may be among monsters yet to be named. */
export function writtenAlone(party: readonly PartyEntry[], options: FightOptions): PartyEntry[] {
  return matchupOf(party, { ...options, surprise: undefined }).written;
}

/** The options of each fight. The day's name to surprise holds wherever someone has that name. */
export function optionsByFight(
  party: readonly PartyEntry[],
  fights: readonly PlannedFight[],
  options: FightOptions,
): FightOptions[] {
  const parties = fights.map(({ monsters }) => [...party, ...monsters]);
  const surprises = surpriseByFight(parties, options.surprise);
  return fights.map(({ monsters: _, ...own }, at) => {
    // A map and a kind of ground take each other's place.
    const { ground, distance, map, ...common } = options;
    const place = own.map !== undefined
      ? {}
      : (own.ground ?? own.distance) === undefined
      ? { ground, distance, map }
      : { ground, distance };
    return { ...common, ...compact(place), surprise: surprises[at], ...compact(own) };
  });
}

/** Of several fights in one report. The ground grows for each alone, and not for all together. */
export function caveatsOfFights(
  party: readonly PartyEntry[],
  fights: readonly (readonly PartyEntry[])[],
  options: FightOptions,
): Caveats {
  const together = matchupOf([...party, ...fights.flat()], options);
  const caveats = caveatsOf(together);
  const least = groundFor(party, options);
  const growth = fights.flatMap((monsters) => {
    const size = sizeInWords(groundFor([...party, ...monsters], options));
    return size === sizeInWords(least)
      ? []
      : `For ${describeEncounter(monsters)} it is grown to ${size}.`;
  });
  const forAll = groundInWords(groundFor(together.party, options));
  const assumptions = caveats.assumptions
    .flatMap((line) => line === forAll ? [groundInWords(least), ...new Set(growth)] : line);
  const lateForAll = lateStartsOf(together.party);
  const warnings = new Set([
    ...fights.flatMap((monsters) => lateStartsOf([...party, ...monsters])),
    ...caveats.warnings.filter((warning) => !lateForAll.includes(warning)),
  ]);
  return { ...caveats, warnings: [...warnings], assumptions };
}
