/** A fight at the table, set up in the engine for as long as one move or one look takes. */
import type { Chance } from "../../dice/chance.ts";
import { ResumedEngine } from "../full/resume/resumed.ts";
import { EventLog } from "../full/state/event_log.ts";
import { type Origin, plainOrigin } from "../full/state/parts.ts";
import { matchupOf } from "../odds/rules.ts";
import type { BattleEvent } from "../sheet/events.ts";
import type { FightState } from "../sheet/fight_state.ts";
import { rowPlacesOf } from "../sheet/party.ts";
import type { Rest } from "../sheet/plan.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Side } from "../sheet/terms.ts";
import { describeEvent } from "../sheet/wording.ts";
import { Interview } from "./interview.ts";
import { TableDice } from "./real_dice.ts";

export interface Situation {
  party: readonly PartyEntry[];
  options: FightOptions;
  state: FightState;
  changes?: TableChanges;
}

/** What a move may change that is no part of a fight's state. */
export interface TableChanges {
  /** The monsters may run, though the fight was not built so. */
  morale?: true;
  /** Someone has been put somewhere, so the table no longer guesses where anyone went. */
  isPlaced?: true;
  /** Those that the party has taken since its last fight. */
  rests?: Rest[];
}

/** Whom a move asks for its rolls. */
export interface Asking {
  interview: Interview;
  /** The sides that play with real dice. */
  sides: readonly Side[];
}

/** The origin of whatever was rolled with real dice. */
export const BY_HAND: Origin = plainOrigin("the table", false);

export class Scene extends ResumedEngine {
  readonly changes: TableChanges;
  /** By creature, the place of its row in the party. */
  readonly rows: number[];
  readonly #lines: string[];

  constructor({ party, options, state, changes }: Situation, chance: Chance, asking?: Asking) {
    const matchup = matchupOf(party, { ...options, rules: "full" });
    const lines: string[] = [];
    const log = new EventLog((event) => lines.push(...tell(event)));
    super(matchup.party, { ...matchup.options, chance, log, holdsOut: true }, state);
    this.changes = { ...changes };
    this.rows = rowPlacesOf(party);
    this.#lines = lines;
    this.ask(asking ?? { interview: new Interview([]), sides: [] });
    if (this.position.actor) this.enter();
  }

  get dice(): TableDice {
    return this.fight.realDice as TableDice;
  }

  ask({ interview, sides }: Asking): void {
    this.fight.realDice = new TableDice(this.fight, interview, sides);
  }

  /** Everyone has a place in the order from now on. */
  enter(): void {
    const { fight, position } = this;
    this.resume();
    position.newcomers = [];
    for (const { index, score } of fight.listed) position.scores[index] = score;
  }

  /** What has happened so far. */
  get lines(): string[] {
    this.fight.log!.flush();
    return this.#lines;
  }

  say(line: string): void {
    this.lines.push(line);
  }
}

/** As in a transcript, but what is done by hand has no cause worth naming. */
function tell(event: BattleEvent): string[] {
  if (event.type === "initiative") return [];
  if (event.type === "round") return [`Round ${event.round} begins.`];
  const isOwn = event.type === "heal" && event.actor === event.target && !event.action;
  const isPlain = (event.type === "gain" || event.type === "lose") &&
    event.cause === event.conditions[0];
  const cause = isPlain ? ` (${event.cause}).` : ` from ${BY_HAND.name}.`;
  return describeEvent(isOwn ? { ...event, isOwn } : event)
    .map((line) => (line.endsWith(cause) ? `${line.slice(0, -cause.length)}.` : line).trim());
}
