/**
 * Two games that end with one side left standing: Assassin, and a simplified D&D battle with its
 * odds. Everything here is pure, with no files, clock or dependencies, so it runs in Deno, Node and
 * browsers alike.
 *
 * @module
 */

// Assassin
export { AssassinGame, type LogEntry } from "./lib/assassin/game/assassin_game.ts";
export type { GameCommand } from "./lib/assassin/game/moves/play.ts";
export { IllegalArgumentException, IllegalStateException } from "./lib/assassin/classic/errors.ts";
export { AssassinManager } from "./lib/assassin/classic/manager.ts";
export type { PlayerView } from "./lib/assassin/game/views/player.ts";
export type { Grave, HistoryLine, StatusView } from "./lib/assassin/game/views/public.ts";

// Battle
export { Battle, type BattleOptions } from "./lib/battle/battle.ts";
export { Character, Monster, Player, type Status } from "./lib/battle/character.ts";
export type { AttackRoll, BattleEvent, Outcome, SaveRoll } from "./lib/battle/events.ts";
export { muster } from "./lib/battle/party.ts";
export type { Choice, Controller } from "./lib/battle/scene.ts";
export type {
  Ability,
  Action,
  ActionBase,
  Attack,
  AttackAction,
  EffectAction,
  HealAction,
  PartyEntry,
  SaveDamage,
  Sheet,
  Side,
  Stats,
  Tactic,
  Targeting,
} from "./lib/battle/sheet.ts";
export { describeEvent } from "./lib/battle/wording.ts";

// Odds
export { type Balance, balance, type BalanceOptions, type Setting } from "./lib/odds/balance.ts";
export type { Estimate } from "./lib/odds/estimate.ts";
export { exactOdds } from "./lib/odds/exact/exact_odds.ts";
export type { Adjustment } from "./lib/odds/knobs.ts";
export type { CharacterOdds, Odds, RoundOdds } from "./lib/odds/odds.ts";
export { simulate, type SimulationOptions } from "./lib/odds/simulate.ts";
export { type TypicalSeeds, typicalSeeds } from "./lib/odds/typical.ts";

// Dice
export type { Chance, Uniform } from "./lib/dice/chance.ts";
export { type Dice, type DiceGroup, formatDice, parseDice } from "./lib/dice/notation.ts";
export { Random } from "./lib/dice/random.ts";
export { shuffle } from "./lib/dice/shuffle.ts";

// Files
export { readBestiary } from "./lib/read/bestiary.ts";
export { parseEncounter } from "./lib/read/encounter.ts";
export type { Source } from "./lib/read/decode.ts";
export { readParty } from "./lib/read/party.ts";
export { describeProblem, InputError, type Problem, type Reading } from "./lib/read/problem.ts";
export { type Entrant, readRoster } from "./lib/read/roster.ts";
export { writeParty } from "./lib/read/write_party.ts";
