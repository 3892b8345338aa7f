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
export type { Announcement, Settings, Setup } from "./lib/assassin/game/state/settings.ts";
export type { ClaimView, PlayerView, TargetView } from "./lib/assassin/game/views/player.ts";
export type {
  Grave,
  HistoryLine,
  StatusView,
  TeamScore,
} from "./lib/assassin/game/views/public.ts";
export type { Result } from "./lib/assassin/game/views/results.ts";
export type { LinkView } from "./lib/assassin/game/views/secrets.ts";

// Battle
export { Battle, type BattleOptions } from "./lib/battle/simple/battle.ts";
export { Character, Monster, Player } from "./lib/battle/simple/character.ts";
export type {
  AttackRoll,
  BattleEvent,
  DamageShare,
  Harm,
  Outcome,
  Position,
  SaveRoll,
  Status,
} from "./lib/battle/sheet/events.ts";
export { GroundDrawing, type GroundPlan, type GroundToken } from "./lib/battle/ground/drawing.ts";
export { groundOf, playBattle } from "./lib/battle/odds/play_battle.ts";
export type {
  BattleResult,
  Chooser,
  FightOptions,
  Glance,
  Option,
  PlayOptions,
} from "./lib/battle/sheet/rule_set.ts";
export { muster } from "./lib/battle/simple/muster.ts";
export type { Choice, Controller } from "./lib/battle/simple/scene.ts";
export type {
  Action,
  ActionBase,
  Attack,
  AttackAction,
  EffectAction,
  FullStats,
  HealAction,
  PartyEntry,
  SaveDamage,
  Sheet,
  Stats,
} from "./lib/battle/sheet/sheet.ts";
export type {
  AttackStep,
  CureStep,
  DamageStep,
  EffectStep,
  Fact,
  Modifier,
  Pool,
  Power,
  RoutinePart,
  SaveStep,
  Step,
  StepOf,
  Target,
  Test,
  Trait,
  Trigger,
  Usage,
} from "./lib/battle/sheet/power.ts";
export type {
  Circumstance,
  Cost,
  Deadline,
  Ending,
  Moment,
  Refill,
  Roll,
  Shape,
  State,
  Switch,
  TargetGroup,
  ZoneTrait,
} from "./lib/battle/sheet/power_terms.ts";
export type { SpellBoost, Spellcasting, Twist } from "./lib/battle/sheet/spellcasting.ts";
export type {
  Ability,
  Condition,
  CreatureKind,
  DamageType,
  GroundName,
  Light,
  Rank,
  RuleSetName,
  Side,
  Size,
  Skill,
  Style,
  Surprise,
  Tactic,
  Targeting,
  Weapon,
} from "./lib/battle/sheet/terms.ts";
// The tables of keys from which those types are derived.
export type { TARGET, TEST } from "./lib/battle/sheet/criteria.ts";
export type {
  COMBATANT_STATE,
  CONDITION_STATE,
  EFFECT_STATE,
  FIGHT_STATE,
} from "./lib/battle/sheet/fight_state.ts";
export type {
  MODIFIERS,
  POOL,
  POWER,
  ROUTINE_PART,
  STEPS,
  TRAIT,
  TRIGGER,
  USAGE,
} from "./lib/battle/sheet/power.ts";
export type { FULL_STATS } from "./lib/battle/sheet/sheet.ts";
export type { BOOST, SPELLCASTING, TWIST, TWISTS } from "./lib/battle/sheet/spellcasting.ts";

export { without } from "./lib/battle/sheet/without.ts";
export { describeEvent } from "./lib/battle/sheet/wording.ts";

// Odds
export {
  type Balance,
  balance,
  type BalanceOptions,
  type Setting,
} from "./lib/battle/odds/balance.ts";
export { type Advice, type AdvisedOption, adviseFromHere } from "./lib/battle/odds/advice.ts";
export type { TurnOption } from "./lib/battle/odds/candidates.ts";
export type { BookLabels } from "./lib/battle/odds/books.ts";
export {
  type Day,
  type DayFight,
  type DayRest,
  simulateDay,
  type Supplies,
} from "./lib/battle/odds/day.ts";
export type { Difficulty, Verdict } from "./lib/battle/odds/difficulty.ts";
export type { Formation } from "./lib/battle/odds/encounters.ts";
export {
  suggest,
  type Suggestion,
  type Suggestions,
  type SuggestOptions,
} from "./lib/battle/odds/suggest.ts";
export type { Wish } from "./lib/battle/odds/wish.ts";
export type { DayStep, PlannedFight, Rest } from "./lib/battle/sheet/plan.ts";
export type { Caveats, Omission } from "./lib/battle/odds/caveats.ts";
export type { Estimate } from "./lib/battle/odds/estimate.ts";
export { exactOdds } from "./lib/battle/odds/exact_odds.ts";
export { oddsFromHere } from "./lib/battle/odds/from_here.ts";
export type {
  CombatantState,
  ConditionState,
  EffectState,
  FightState,
} from "./lib/battle/sheet/fight_state.ts";
export type { Adjustment } from "./lib/battle/odds/knobs.ts";
export type { CharacterOdds, Odds, RoundOdds, StyleOdds } from "./lib/battle/odds/odds.ts";
export { simulate, type SimulationOptions, typicalSeeds } from "./lib/battle/odds/simulate.ts";
export type { TypicalSeeds } from "./lib/battle/odds/typical.ts";

// Dice
export type { Chance, Uniform } from "./lib/dice/chance.ts";
export { type Dice, type DiceGroup, formatDice, parseDice } from "./lib/dice/notation.ts";
export { Random } from "./lib/dice/random.ts";
export { shuffle } from "./lib/dice/shuffle.ts";

// Files
export { readBestiary } from "./lib/battle/read/bestiary.ts";
export { parseEncounter } from "./lib/battle/read/encounter.ts";
export type { Source } from "./lib/formats/decode.ts";
export { parseHeroes } from "./lib/battle/read/heroes.ts";
export { buildHero, hero } from "./lib/battle/build/hero.ts";
export { explainHero, type HeroFigure } from "./lib/battle/build/explain.ts";
export type { CharacterBuild, HeroOverrides } from "./lib/battle/sheet/sheet.ts";
export type { Edition } from "./lib/battle/sheet/terms.ts";
export type { ClassLevel, HeroChoices, OwnCasting, OwnWeapon } from "./lib/battle/sheet/hero.ts";
export { parsePlan } from "./lib/battle/read/plan.ts";
export { readParty } from "./lib/battle/read/party.ts";
export {
  describeProblem,
  InputError,
  type Problem,
  type ProblemCode,
  type Reading,
} from "./lib/core/problem.ts";
export type { Entrant } from "./lib/assassin/game/state/entrant.ts";
export { readRoster } from "./lib/assassin/read/roster.ts";
export type { RosterOptions } from "./lib/assassin/read/roster_columns.ts";
export { writeParty } from "./lib/battle/read/write_party.ts";
