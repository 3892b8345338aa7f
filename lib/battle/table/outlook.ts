/** The odds from a table's state. */
import { ResumedEngine } from "../full/resume/resumed.ts";
import { DEAD } from "../full/state/layout.ts";
import { matchupFrom } from "../odds/from_here.ts";
import type { Matchup } from "../odds/matchup.ts";
import type { RuleSet } from "../sheet/rule_set.ts";
import type { Tally } from "../sheet/tally.ts";
import type { Situation } from "./scene.ts";

/** As `matchupFrom`, but that a hero who is dead already does not count as dying. */
export function outlookOf({ party, state, options }: Situation): Matchup {
  const matchup = matchupFrom(party, state, options);
  const engineFor: RuleSet["engineFor"] = (rows, chance, settled) =>
    new OnwardEngine(rows, { ...settled, chance }, state);
  return { ...matchup, rules: { ...matchup.rules, engineFor } };
}

class OnwardEngine extends ResumedEngine {
  readonly #living = this.fight.players.members.filter((it) => it.decides && it.life !== DEAD);

  override addFates(tally: Tally, weight: number): void {
    const before = tally.anyPlayerDies;
    super.addFates(tally, weight);
    tally.anyPlayerDies = before + weight * Number(this.#living.some(({ life }) => life === DEAD));
  }
}
