/** What a side's tactics make of things. `tactics/weights.ts` has the figures. */
export interface Weights {
  /** Scales what a slot or a limited use costs the rest of the day. One who hoards them has it high. */
  readonly thrift: number;
  /** The share that it counts of what a slot or a use would do later in this fight. */
  readonly foresight: number;
  /** The chance that one which can heal will be needed to wake a friend. */
  readonly reserve: number;
  /** How much longer a fight lasts than it would if everyone kept up their damage. */
  readonly length: number;
  /** How many rounds ahead it looks at most, which is under `HORIZONS`. */
  readonly farthest: number;
  /** The rate a round at which any effect stops mattering, as its bearer falls or the fight moves on. */
  readonly fading: number;
  /** What is left of an effect's worth if it takes concentration. */
  readonly concentration: number;
  /** Scales the rate at which blows are expected to break a concentration. */
  readonly breaking: number;
  /** It drops a spell that it concentrates on if that is worth less than this share of another. */
  readonly fickleness: number;
  /** What an enemy's lost turn is worth, as a share of the damage that it would have done. */
  readonly lostTurn: number;
  /** The least share of a side's blows that go to an enemy who is easy to hit. */
  readonly focus: number;
  /** How far a condition is held to be worth less than felling its bearer would cost. */
  readonly frailty: number;
  /** What each enemy counts for beyond the one on whom a power does most. */
  readonly spread: number;
  /** What damage that fells nobody counts for, on each in an area beyond the one to whom it does most. */
  readonly scatter: number;
  /** How much of felling an enemy it counts for a blow that goes part of the way: from 0 to 1. */
  readonly nearing: number;
  /** What is left of an attack on one who has a reaction to turn it. */
  readonly parry: number;
  /** What a hit point counts for that is given ahead of any wound. */
  readonly cushion: number;
  /** What a harmful zone costs, in rounds of its side's melee, since they keep out of it too. */
  readonly obstruction: number;
  /** The ruthless keep back only if they do this many times more damage from there. */
  readonly standoff: number;
  /** One who fights in melee would rather Dash than do less than this share of its usual damage. */
  readonly haste: number;
  /** How far it tells who attacks, who forces saves and who sees the invisible: from 0 to 1. */
  readonly discernment: number;
  /** Scales what an effect on a friend is worth. */
  readonly boon: number;
  /** What felling an enemy adds, in rounds of its damage. */
  readonly felling: number;
  /** What it costs to rouse an enemy with an area, in rounds of its damage. */
  readonly rousing: number;
  /** What a hit point of healing is worth to one at half or less, and at a quarter or less. */
  readonly healing: number;
  readonly urgentHealing: number;
  /** How far healing is judged against how hard the enemy hits: from 0 to 1. */
  readonly parity: number;
  /** Scales what it is worth to wake a fallen friend. */
  readonly rescue: number;
  /** How much more a friend's hit point counts than an enemy's, in an area. */
  readonly friendlyFire: number;
  /** What is left of a power's worth if it takes one who keeps back toward the enemy. */
  readonly forward: number;
  /** The same, if going for its target draws an opportunity attack. */
  readonly risky: number;
  /** What is left of a throw's or a shot's worth to one who fights in melee, and could be there. */
  readonly throwing: number;
}
