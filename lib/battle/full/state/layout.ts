/**
 * The numbers by which the state of a fight is kept.
 *
 * The files that run on every turn destructure this module and `bits.ts`, since V8 compiles a
 * local constant into the code but looks an imported one up each time.
 */

/** What the actor has done on this turn. */
export const DID_ACT = 1,
  DID_ATTACK = 2,
  DID_DISENGAGE = 4,
  DID_BONUS_SPELL = 8,
  DID_LEVELLED_SPELL = 16;
/** With those, what else can rule an activity out. */
export const CANNOT_CAST = 32, IS_CONCENTRATING = 64, CANNOT_SPEAK = 256;
/** The actor has spent a slot on a spell, under the rules of 2024. */
export const DID_SPEND_SLOT = 128;

/** A side's line has everyone in these parts, in this order. */
export const ABLE = 0, DOWN = 1, GONE = 2, AWAY = 3;
/** A side knows which of this many members are present. */
export const MOST_TRACKED = 8;
/** The sums of its side that a creature is in. */
export const IS_STANDING = 1, IS_FIGHTING = 2, IS_HURT = 4, IS_SHAKEABLE = 8;
export const IS_AFFLICTED = 16, IS_ENCHANTED = 32, IS_GUEST = 64, IS_AWAITED = 128;

/** Where a creature is. One who is `INSIDE` possesses another, and a `DORMANT` one is a place for a summons. */
export const HERE = 0, INSIDE = 1, COMING = 2, FLED = 3, DORMANT = 4;

/** A creature's habits: its tactic, its side's style or skill, and whom its sheet has it pick. */
export const IS_SMART = 1, IS_CAUTIOUS = 2;
export const IS_GENTLE = 4, IS_TYPICAL = 8, IS_RUTHLESS = 16;
/** Typical heroes are only careful. Expert ones are ruthless too, and mostly spread wide against areas. */
export const IS_CASUAL = 65536, SPREADS_WIDE = 131072;
export const PICKS_WEAKEST = 32, PICKS_STRONGEST = 64, PICKS_AT_RANDOM = 128;
/** What its turns can hold. A late bonus action may become possible during the turn. */
export const HAS_FREE = 256, HAS_BONUS = 512, HAS_LATE_BONUS = 1024, HAS_RENEWING = 2048;
/** Only while it is played by hand, and once that is past choosing what to do. */
export const IS_BY_HAND = 4096, IS_ASKING = 8192;

/** It plays the ground with care; and it flies out of its enemies' reach and stays there. */
export const IS_CAREFUL = 16384, IS_ALOOF = 32768;

/** In squares, further than any ground is long. */
export const ANY_DISTANCE = 2 ** 20;

/** A turn gives two strides, each of half a creature's speed, and a Dash two more. */
export const STRIDES_A_TURN = 2;

/** How a part of a routine is tied to the one before. */
export const SAME_TARGET = 1, OTHER_TARGET = 2, AFTER_A_HIT = 4;

/** A creature's life. One who lingers is at 0 hit points, and may yet regenerate. */
export const UP = 0, KNOCKED_OUT = 1, DYING = 2, STABLE = 3, LINGERING = 4, DEAD = 5;

/** The pools that everyone has. Its own follow. */
export const ACTIONS = 0, BONUS_ACTIONS = 1, REACTIONS = 2, LEGENDARY_ACTIONS = 3;
export const COMMON_POOLS = 4;

// An effect's record. A record is named by its offset, and 0 is none.
export const RULE = 0, BEARER = 1, SOURCE = 2, NEXT_EFFECT = 3, NEXT_CAUSED = 4;
/** The turn of its clock's creature on which it runs out. */
export const DUE = 5;
/** 0 once it has ended. */
export const CHARGES = 6;
/** What its bearer has dealt its source on this turn; once it has ended, the next free record. */
export const STRUGGLE = 7, NEXT_FREE = 7;
export const RECORD_SIZE = 8;

/** What keeps triggers that feed each other, and effects that pile up, within bounds. */
export const BOUNDS = {
  depth: 8,
  /** A `use` step counts as one, and so does each target of a repeat or of a nested activity. */
  triggersATurn: 1000,
  actionsATurn: 8,
  effectsACreature: 24,
  /** How far down a list of watchers or legends to look for those who still stand. */
  looks: 32,
  /** In a crowd, a creature heeds this many of a side, so a turn costs the same in any size of fight. */
  neighbours: 8,
} as const;

/** Keeps a classic character's hit points, which go below 0, within the state's range. */
export const MOST_DAMAGE = 2 ** 29;
