/** The words of a sheet as bits, so that the hot path compares no strings. */
import {
  type Circumstance,
  CIRCUMSTANCES,
  COMMON_SWITCHES,
  type Ending,
  ENDINGS,
  type Moment,
  MOMENTS,
  RARE_SWITCHES,
  type Roll,
  ROLLS,
  TARGET_GROUPS,
  type TargetGroup,
} from "../../sheet/power_terms.ts";
import {
  ABILITIES,
  type Ability,
  type Condition,
  CONDITIONS,
  DAMAGE_TYPES,
  PHYSICAL,
  WEAPONS,
} from "../../sheet/terms.ts";

/** The bits of `words`, by their places in `list`. */
export function maskOf<Word extends string>(
  list: readonly Word[],
  words: readonly Word[] = [],
): number {
  return words.reduce((mask, word) => mask | 1 << list.indexOf(word), 0);
}

/** The bits of those of `words` that are in `list`. */
export function maskAmong(list: readonly string[], words: Iterable<string>): number {
  return maskOf(list, [...words].filter((word) => list.includes(word)));
}

export function wordsOf<Word extends string>(list: readonly Word[], mask: number): Word[] {
  return list.filter((_, at) => mask & 1 << at);
}

const condition = (word: Condition): number => maskOf(CONDITIONS, [word]);
export const BLINDED = condition("blinded");
export const CHARMED = condition("charmed");
export const FRIGHTENED = condition("frightened");
export const GRAPPLED = condition("grappled");
export const INCAPACITATED = condition("incapacitated");
export const INVISIBLE = condition("invisible");
export const PARALYZED = condition("paralyzed");
export const PETRIFIED = condition("petrified");
export const POISONED = condition("poisoned");
export const PRONE = condition("prone");
export const RESTRAINED = condition("restrained");
export const STUNNED = condition("stunned");
export const UNCONSCIOUS = condition("unconscious");

/** These incapacitate, fail Strength and Dexterity saves, and give attackers advantage. */
export const HELPLESS = PARALYZED | PETRIFIED | STUNNED | UNCONSCIOUS;
export const ATTACKS_BADLY = BLINDED | FRIGHTENED | POISONED | PRONE | RESTRAINED;
export const EXPOSED = BLINDED | RESTRAINED | HELPLESS;
/** A hit from close by is critical. */
export const DEFENCELESS = PARALYZED | UNCONSCIOUS;

const switched = (word: (typeof COMMON_SWITCHES)[number]): number =>
  maskOf(COMMON_SWITCHES, [word]);
export const NO_REACTIONS = switched("no reactions");
export const NO_HEALING = switched("no healing");
export const NO_SPELLS = switched("no spells");
export const IMMOBILE = switched("immobile");
export const ONE_ATTACK = switched("one attack");
export const ACTION_OR_BONUS = switched("action or bonus");
export const HALF_WEAPON_DAMAGE = switched("half weapon damage");
export const EVASION = switched("evasion");
export const SEES_UNSEEN = switched("sees unseen");
export const SLIPS_PAST = switched("slips past");
export const PASSES_THROUGH = switched("passes through");
export const SEES_IN_DARKNESS = switched("sees in darkness");
export const DRAWS_NO_ATTACKS = switched("draws no attacks");
export const BONUS_DASH = switched("bonus dash");
export const BONUS_DISENGAGE = switched("bonus disengage");
export const BONUS_HIDE = switched("bonus hide");
export const HIDES_IN_SHADOW = switched("hides in shadow");
export const HIDDEN = switched("hidden");
export const FLEES = switched("flees");
export const REACTS_EVERY_TURN = switched("reaction every turn");
export const EXTRA_ATTACK = switched("extra attack");
export const NEVER_SURPRISED = switched("never surprised");
export const ELUSIVE = switched("elusive");
export const SWALLOWED = switched("swallowed");
export const BANISHED = switched("banished");
export const LOSES_TURN = switched("loses turn");
export const DEFENDING = switched("defending");

const rare = (word: (typeof RARE_SWITCHES)[number]): number => maskOf(RARE_SWITCHES, [word]);
export const ROUTED = rare("routed");
export const CONTROLLED = rare("controlled");
export const BERSERK = rare("berserk");
export const FIXED_SHAPE = rare("fixed shape");
export const ETHEREAL = rare("ethereal");
export const ECHOLOCATES = rare("echolocates");
export const SEES_INVISIBLE = rare("sees invisible");
export const MAGIC_WEAPONS = rare("magic weapons");
export const NO_OPPORTUNITY_ATTACKS = rare("no opportunity attacks");
export const NO_TELEPORT = rare("no teleport");
export const NO_BONUS_ACTIONS = rare("no bonus actions");
export const MOVE_OR_ACT = rare("move or act");
export const DRAGS_FREELY = rare("drags freely");
export const BEST_HEALING = rare("best healing");
export const FIXED_MAXIMUM = rare("fixed maximum");
export const DEFIES_DEATH = rare("defies death");
export const RALLIES = rare("rallies");
export const NO_CRITICAL_HITS = rare("no critical hits");
export const LEAPS = rare("leaps");
export const REROLLS_ONES = rare("rerolls ones");
export const IGNORES_RESISTANCE = rare("ignores resistance");
export const IGNORES_COVER = rare("ignores cover");
export const SHOOTS_IN_MELEE = rare("shoots in melee");
export const IGNORES_DISENGAGE = rare("ignores disengage");
export const GUARDS_ITS_REACH = rare("guards its reach");

const circumstance = (word: Circumstance): number => maskOf(CIRCUMSTANCES, [word]);
export const IS_ATTACK = circumstance("attack");
export const IS_MELEE = circumstance("melee");
export const IS_RANGED = circumstance("ranged");
export const IS_WEAPON = circumstance("weapon");
export const IS_STRENGTH = circumstance("strength");
export const IS_SPELL = circumstance("spell");
export const IS_MAGIC = circumstance("magic");
export const IS_CRITICAL = circumstance("critical");
export const HAS_ADVANTAGE = circumstance("advantage");
export const HAS_DISADVANTAGE = circumstance("disadvantage");
export const IS_FROM_HIDING = circumstance("from hiding");
export const IS_GRAVE = circumstance("grave");
/** From this bit on stands the place in `WEAPONS`, from 1, of an attack's own kind of weapon. */
export const OWN_WEAPON = CIRCUMSTANCES.length;

const ending = (word: Ending): number => maskOf(ENDINGS, [word]);
export const ENDS_ON_SAVE = ending("save");
export const ENDS_ON_SAVE_WHEN_DAMAGED = ending("save when damaged");
export const ENDS_ON_SAVE_WHEN_ANOTHER_DAMAGES = ending("save when another damages");
export const ENDS_ON_DAMAGE = ending("damage");
export const ENDS_ON_ATTACKING = ending("attacking");
export const ENDS_ON_CASTING = ending("casting");
export const ENDS_ON_BEING_ATTACKED = ending("being attacked");
export const ENDS_ON_SOURCES_ATTACK = ending("source's attack");
export const ENDS_ON_ANOTHERS_ATTACK = ending("another's attack");
export const ENDS_ON_SAVING = ending("saving");
export const ENDS_ON_SHAKING = ending("shaking");
export const ENDS_WITH_BEARER = ending("bearer incapacitated");
export const ENDS_WITH_SOURCE = ending("source incapacitated");
export const ENDS_ON_SOURCES_FALL = ending("source's fall");
export const ENDS_ON_HEALING = ending("healing");
export const ENDS_ON_REGAINING = ending("regaining hit points");
export const ENDS_WITH_LAIR_ROUND = ending("initiative 20");
export const ENDS_ON_SLAYING = ending("slaying");
export const ENDS_ON_RELEASE = ending("release");
export const ENDS_WITH_TEMPORARY = ending("no temporary hit points");
/** Endings that follow from an effect's other keys. */
export const ENDS_ON_STANDING = 1 << ENDINGS.length;
export const ENDS_ON_ESCAPE = ENDS_ON_STANDING << 1;
export const ENDS_ON_BEARERS_FALL = ENDS_ON_STANDING << 2;
export const ENDS_WITH_CONCENTRATION = ENDS_ON_STANDING << 3;
export const ENDS_WITH_SHAPE = ENDS_ON_STANDING << 4;

/** Places in their lists. */
export const ON: Readonly<Record<Moment, number>> = placesIn(MOMENTS);
export const ROLL: Readonly<Record<Roll, number>> = placesIn(ROLLS);
export const ABILITY: Readonly<Record<Ability, number>> = placesIn(ABILITIES);
const group = (word: TargetGroup): number => TARGET_GROUPS.indexOf(word);
export const ENEMY = group("enemy"), SELF = group("self"), ALLY = group("ally");
export const OTHER_ALLY = group("other ally"), DEAD_ALLY = group("dead ally");
/** Rules about critical hits are kept after those about each kind of roll. */
export const CRITICAL_RULES = ROLLS.length;
/** Which modifiers there are: a bit for the rules of each kind of roll, and then these. */
export const HAS_DEFENCES = 2 << CRITICAL_RULES;
export const HAS_IMMUNITIES = HAS_DEFENCES << 1;
export const HAS_WARDS = HAS_DEFENCES << 2;
export const HAS_REGENERATION = HAS_DEFENCES << 3;
export const HAS_SPEED = HAS_DEFENCES << 4;
export const HAS_PROTECTION = HAS_DEFENCES | HAS_IMMUNITIES | HAS_WARDS;

/** Untyped damage comes after the types. */
export const UNTYPED = DAMAGE_TYPES.length;
export const PHYSICAL_DAMAGE = maskOf<string>(DAMAGE_TYPES, PHYSICAL);
export const ALL_DAMAGE = (2 << UNTYPED) - 1;
/** What damage comes from, for defences: each kind of weapon, then these. */
export const FROM_A_SPELL = WEAPONS.length;
export const FROM_ELSEWHERE = FROM_A_SPELL + 1;
export const DAMAGE_SOURCES = FROM_ELSEWHERE + 1;
/** A table of defences has a mask of types for each of these, times the sources. */
export const RESISTS = 0, IGNORES = DAMAGE_SOURCES, SUFFERS = 2 * DAMAGE_SOURCES;

function placesIn<Word extends string>(list: readonly Word[]): Record<Word, number> {
  return Object.fromEntries(list.map((word, at) => [word, at])) as Record<Word, number>;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
