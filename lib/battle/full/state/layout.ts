/**
 * All that changes in a fight is in one `Int32Array`, so that a new trial is a copy. The fight, each
 * side and each creature see their own stretch of it, at these offsets.
 *
 * The engine takes these constants, and those of `bits.ts`, by destructuring the module. V8 compiles a
 * local constant into the code but looks an imported one up each time, which costs a fifth of the speed.
 */

// The fight.
export const ROUND = 0;
/** Counts every turn, for what happens once a turn. */
export const TURN = 1;
/** The index of whose turn it is, or -1. */
export const ACTOR = 2;
/** What the actor has done on this turn, as `DID_` bits. */
export const DEEDS = 3;
/** How many more triggers may fire on this turn. */
export const TRIGGERS_LEFT = 4;
/** Effects' records: the first never used, a list of free ones, and those ended on this turn. */
export const UNUSED = 5, FIRST_FREE = 6, FIRST_ENDED = 7;
/** The last round in which a side had fewer hit points than ever before. */
export const LAST_PROGRESS = 8;
export const FIGHT_SIZE = 9;

export const DID_ACT = 1,
  DID_ATTACK = 2,
  DID_PASS = 4,
  DID_BONUS_SPELL = 8,
  DID_LEVELLED_SPELL = 16;

// A side. Its line has everyone in these parts, in this order; each offset holds where one ends.
export const FRONT = 0, BACK = 1, DOWN = 2, GONE = 3, AWAY = 4;
/** Sums over its members. */
export const STANDING = 5, ABLE_IN_FRONT = 6, HURT = 7, TOTAL_THREAT = 8, SHAKEABLE = 9;
/** In units of `HIT_POINT_UNIT`, since 10,000 times a million would overflow. */
export const TOTAL_HIT_POINTS = 10;
/** The index of the enemy whom it last attacked, or -1. */
export const FOCUS = 11;
export const LOWEST_HIT_POINTS = 12;
/** How many bear an enemy's effect, and how many a friend's spell of concentration. */
export const AFFLICTED = 13, ENCHANTED = 14;
/** A bit for each of its first members who is up and within reach. */
export const PRESENT = 15, MOST_TRACKED = 8;
export const SIDE_SIZE = 16;
export const HIT_POINT_UNIT = 8;

// A creature.
export const HIT_POINTS = 0, MAXIMUM = 1, TEMPORARY = 2, LIFE = 3;
/** What its traits and effects come to. */
export const CONDITION_BITS = 4, SWITCH_BITS = 5, MOMENT_BITS = 6, ROLL_BITS = 7, ENDING_BITS = 8;
export const ARMOR = 9;
/** The effects that it bears, and those that it caused, as lists. */
export const FIRST_BORNE = 10, FIRST_CAUSED = 11, BORNE = 12;
/** How many effects hang on its concentration. */
export const CONCENTRATING = 13;
/** The part of its side's line that it is in, its place there, and the sums that it is in. */
export const PART = 14, PLACE = 15, COUNTED = 16;
export const TURNS = 17, IS_SURPRISED = 18, HAS_FALLEN = 19, SUCCESSES = 20, FAILURES = 21;
export const IS_REGENERATION_STOPPED = 22, REACTED_ON = 23;
/** The pools that everyone has. Its own follow. */
export const ACTIONS = 24, BONUS_ACTIONS = 25, REACTIONS = 26, LEGENDARY_ACTIONS = 27;
/** `IS_AFFLICTED` and `IS_ENCHANTED`. */
export const MARKS = 28;
export const CREATURE_SIZE = 29;

export const IS_AFFLICTED = 16, IS_ENCHANTED = 32;

/** Values of `LIFE`. One who lingers is at 0 hit points, and may yet regenerate. */
export const UP = 0, KNOCKED_OUT = 1, DYING = 2, STABLE = 3, LINGERING = 4, DEAD = 5;

// An effect's record. A record is named by its offset, and 0 is none.
export const RULE = 0, BEARER = 1, SOURCE = 2, NEXT_BORNE = 3, NEXT_CAUSED = 4;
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
  /** A `use` step counts as one, and so does each target of a repeat or of a nested deed. */
  triggersATurn: 1000,
  actionsATurn: 8,
  effectsACreature: 24,
  /** How far down a list of watchers or legends to look for those who still stand. */
  looks: 32,
} as const;
