/** The words of powers, traits and effects. As in `terms.ts`, each type is derived from its list. */

/**
 * A cone, a line and `around` start at their user. `feet` is a radius, or the length of a cone, line,
 * cube or wall. A wall is straight, 5 feet thick and 20 high.
 *
 * @internal
 */
export const SHAPES = ["cone", "line", "cube", "sphere", "around", "wall"] as const;

/**
 * What may be true of a creature, besides a condition or a kind. "Me" is whose rule it is.
 *
 * @internal
 */
export const STATES = [
  /** Below its maximum hit points; at half or less; at 0 and not dead. */
  "wounded",
  "bloodied",
  "down",
  /** In the first round, until its first turn has ended; until that turn has begun. */
  "surprised",
  "yet to act",
  /** On this turn it has run 20 feet straight at the other creature. */
  "charging",
  /** It is its turn; on this turn it has taken its action; it has made a weapon attack. */
  "in its turn",
  "has acted",
  "has attacked",
  /** It has moved on this turn. */
  "has moved",
  /** It is part of the way along a move of its own, as when it draws an opportunity attack. */
  "moving",
  "concentrating",
  /** It keeps an effect that `marks` on someone who is up. */
  "marking",
  /** It grapples someone; it has someone swallowed. */
  "holding",
  "swallowing",
  "held by me",
  "charmed by me",
  /** An ally of mine who is not incapacitated is next to it. */
  "beside my ally",
  /** Another of its side is standing. */
  "has an ally",
  /** Half of its side or more, not counting waves to come, are down or gone. */
  "losing",
  /** It has lost heart, and runs from the fight. */
  "routed",
  /** An effect has given it another creature's shape. */
  "transformed",
  /** It is of the front rank, or has an enemy next to it. */
  "in front",
  /** One move could bring an enemy within its reach. */
  "able to close",
  "seen by me",
  "hidden",
  /** Its weapons are magical. */
  "magically armed",
  /** It has legendary actions. */
  "legendary",
  "aloft",
  "able to fly",
  /** It has blindsight. */
  "able to fight blind",
  "out of bonus actions",
  /** An enemy who answers spells sees it, and has its reaction. */
  "open to a counter",
  /** In shadow is in dim light or darkness. */
  "in sunlight",
  "in shadow",
  /** The ground has no ceiling. */
  "outdoors",
  "myself",
] as const;

/**
 * What may be true of the attack, save, damage or spell at hand.
 *
 * @internal
 */
export const CIRCUMSTANCES = [
  /** It is, or comes from, an attack roll; a melee one; a ranged one; one with a weapon. */
  "attack",
  "melee",
  "ranged",
  "weapon",
  /** It is a weapon attack that uses Strength. */
  "strength",
  /** It is a spell; it is a spell or any other magic. */
  "spell",
  "magic",
  "critical",
  "advantage",
  "disadvantage",
  /** A save against a condition, death, or a fifth of the creature's hit points or more. */
  "grave",
  /** On a hit: the attacker was hidden. */
  "from hiding",
] as const;

/**
 * Rules that are simply on or off. A list holds at most 30, since the engine keeps each as one mask.
 *
 * @internal
 */
export const COMMON_SWITCHES = [
  "no reactions",
  "no healing",
  "no spells",
  /** Its speed is 0. */
  "immobile",
  /** One attack a turn at most; an action or a bonus action, not both. */
  "one attack",
  "action or bonus",
  "half weapon damage",
  /** No damage from a Dexterity save for half that it makes, and half from one that it fails. In 2024, not while incapacitated. */
  "evasion",
  /** As blindsight with no limit to its range. */
  "sees unseen",
  /** Magical darkness too, to 120 feet. */
  "sees in darkness",
  /** It moves through its enemies and draws no opportunity attack; only the first; only the second. */
  "slips past",
  "passes through",
  "draws no attacks",
  /** It may take that action as a bonus action. */
  "bonus dash",
  "bonus disengage",
  "bonus hide",
  /** It may Hide in dim light or darkness as a bonus action, and with no cover. */
  "hides in shadow",
  "hidden",
  /** It spends its turn on a Dash away from its enemies. */
  "flees",
  "reaction every turn",
  /** One more weapon attack on each of its turns. */
  "extra attack",
  /** No attack has advantage against it while it is not incapacitated. */
  "elusive",
  "never surprised",
  /** It fills no square. Only the effect's source can be its target, and nothing from outside can reach it. */
  "swallowed",
  /** It fills no square, cannot act or be reached, and still counts as standing if the effect can end. */
  "banished",
  /** The classic defence: it takes half of each hit. */
  "defending",
  /** It takes no action or bonus action on its turn, though it is not incapacitated. */
  "loses turn",
] as const;

/** @internal */
export const RARE_SWITCHES = [
  /** It runs for where its side came in, and once there it is out of the fight. */
  "routed",
  /** It fights for the effect's source, and keeps its own side in the fight no longer. */
  "controlled",
  /** Nobody else gives it a shape. */
  "fixed shape",
  /**
   * It is on the Ethereal Plane, and fills no square. If nothing times the effect, it comes back beside
   * a weak enemy: by a bonus action if it left by one, and else by an action.
   */
  "ethereal",
  /** It has no blindsight in a silent zone. */
  "echolocates",
  /** It spends its turn on melee attacks on the nearest creature, of either side. */
  "berserk",
  /** It sees what is invisible. */
  "sees invisible",
  /** Its weapons count as magical. */
  "magic weapons",
  "no opportunity attacks",
  "no teleport",
  "no bonus actions",
  /** It moves or takes its action on a turn, not both. */
  "move or act",
  /** Those whom it holds do not slow it. */
  "drags freely",
  /** The dice of a `heal` step show their highest faces for it. */
  "best healing",
  /** Nothing lowers its hit point maximum. */
  "fixed maximum",
  /** It has advantage on death saving throws. */
  "defies death",
  /** An 18 or a 19 on a death save is as good as a 20. */
  "rallies",
  /** A critical hit on it is a plain one. */
  "no critical hits",
  /** Difficult squares and low cover do not slow it, though a zone does. */
  "leaps",
  /** It rolls a d20 that shows 1 again, once. */
  "rerolls ones",
  /** Its bludgeoning, piercing and slashing damage is not resisted. */
  "ignores resistance",
  /** Cover adds nothing against its ranged weapon attacks. */
  "ignores cover",
  /** An enemy next to it does not hinder its ranged attacks. */
  "shoots in melee",
  /** It also makes an opportunity attack on one who has disengaged; who enters its reach. */
  "ignores disengage",
  "guards its reach",
] as const;

export const SWITCHES: readonly Switch[] = [...COMMON_SWITCHES, ...RARE_SWITCHES];

/**
 * The d20 rolls that a modifier can bear on. `attacked` is others' attacks on its bearer.
 * `stealth` and `perception` are checks too.
 * `damage` is its damage rolls, which only a `bonus` or a `low dice` changes.
 *
 * @internal
 */
export const ROLLS = [
  "attack",
  "attacked",
  "save",
  "check",
  "initiative",
  "stealth",
  "perception",
  "damage",
] as const;

/**
 * When a trigger fires. "It" is the trigger's bearer.
 *
 * @internal
 */
export const MOMENTS = [
  // Steps go to the bearer. In an effect, they are its source's doing.
  "fight start",
  "turn start",
  "turn end",
  /** These two are only for an effect. */
  "source's turn start",
  "expiry",
  "death",
  // Steps go to the other creature: the enemy, whoever is in the zone, the target of its attack, whoever
  // fell, or whoever attacks, deals the damage or causes the save.
  /** An enemy within the trigger's `feet` starts its turn. */
  "enemy's turn start",
  /** An enemy within the trigger's `feet` has done all that it will on its turn. */
  "enemy's turn end",
  /** In a zone: someone enters it for the first time on a turn; moves 5 feet in it; and so on. */
  "enters zone",
  "moves in zone",
  "starts turn in zone",
  "ends turn in zone",
  /** An enemy begins a spell, which `avert` makes fail. */
  "enemy casts",
  /** Its attack hits. Damage steps join the hit's damage, and a critical hit doubles their dice. */
  "hit",
  /** Its attack misses. `adjust`, `reroll` or `avert` may turn that into a hit. */
  "would miss",
  /** It drops someone to 0 hit points. */
  "fells",
  /** Another of its side drops to 0 hit points. */
  "ally falls",
  /** Before an attack on it is rolled. `avert` makes it miss. */
  "attacked",
  /** The same, for another of its side. */
  "ally attacked",
  /** An attack would hit it, or one of its side. A negative `adjust` or `avert` may stop that. */
  "would be hit",
  "ally would be hit",
  /** An attack has hit it and done its damage. */
  "was hit",
  /** An attack has missed it. */
  "was missed",
  /** `adjust`, `reroll` or `avert` may turn the save into a success. */
  "would fail a save",
  /** The same, for anyone of its side. */
  "ally would fail a save",
  /** Before resistance. `adjust`, `halve`, `avert` or `absorb` change the damage. */
  "would be damaged",
  /** After the damage. */
  "damaged",
  /** Damage takes it to 0 hit points without killing it outright. `avert` leaves it 1. */
  "would fall",
] as const;

/**
 * When an effect runs out. "Its" is the bearer's next turn, and "my" is the source's.
 *
 * @internal
 */
export const DEADLINES = [
  "end of this turn",
  "start of its turn",
  "end of its turn",
  "start of my turn",
  "end of my turn",
] as const;

/**
 * What ends an effect early.
 *
 * @internal
 */
export const ENDINGS = [
  /** The save that caused it, repeated at the end of each of the bearer's turns. */
  "save",
  /** That save, repeated whenever the bearer takes damage. */
  "save when damaged",
  /** The same, unless the effect's source dealt the damage. */
  "save when another damages",
  "damage",
  /** The bearer makes an attack roll; casts a spell; is the target of an attack roll. */
  "attacking",
  "casting",
  "being attacked",
  /** Its source makes an attack roll against the bearer; anyone else does. */
  "source's attack",
  "another's attack",
  /** The bearer rolls a save that the effect changes. */
  "saving",
  /** An ally spends an action to rouse the bearer. */
  "shaking",
  "bearer incapacitated",
  "source incapacitated",
  "source's fall",
  /** The bearer's temporary hit points are gone. */
  "no temporary hit points",
  /** A `heal` step gives the bearer hit points. */
  "healing",
  /** The bearer regains hit points in any way. */
  "regaining hit points",
  /** The next moment for its source's lair actions. */
  "initiative 20",
  /** Its source no longer grapples the bearer. */
  "release",
  /** A `kill` step, which its bearer then survives. */
  "slaying",
] as const;

/**
 * `none` is for a power that only a routine or a `use` step takes, and `lair` for a lair action.
 *
 * @internal
 */
export const COSTS = ["action", "bonus", "free", "legendary", "lair", "none"] as const;

/**
 * What a creature may keep of itself in another shape. `mind` is its Intelligence, Wisdom and Charisma.
 *
 * @internal
 */
export const KEPT = [
  "hit points",
  "mind",
  /** Its creature type. */
  "type",
  "defences",
  "traits",
  "spells",
  /** Its powers, but for spells, routines and attacks with weapons. */
  "features",
  "powers",
] as const;

/**
 * `turn` is anyone's turn, as in "once per turn", and `round` the start of its owner's.
 *
 * @internal
 */
export const REFILLS = ["turn", "round", "short rest", "long rest", "never"] as const;

/** @internal */
export const TARGET_GROUPS = ["enemy", "self", "ally", "other ally", "dead ally"] as const;

/**
 * What a zone is to whoever is in it. `obscured` is heavily so, and `dark` is magical darkness.
 *
 * @internal
 */
export const ZONE_TRAITS = ["difficult", "obscured", "dark", "silent", "solid"] as const;

/** What a test of the `power` at hand calls the save to keep concentration. */
export const LOSING_CONCENTRATION = "losing concentration";
/** What it calls the damage of a fall. */
export const FALLING = "the fall";

/** What a routine may name besides its creature's own powers. */
export const ANY_CANTRIP = "any cantrip";
export const ANY_SPELL = "any spell";
export const ANY_SPELL_ON_ITSELF = "any spell on itself";
export const ANY_POWERS: readonly string[] = [ANY_CANTRIP, ANY_SPELL, ANY_SPELL_ON_ITSELF];

/** An area's shape. */
export type Shape = (typeof SHAPES)[number];
/** Something true of a creature just now, such as `bloodied`. */
export type State = (typeof STATES)[number];
/** Something true of the roll or damage at hand, such as `melee`. */
export type Circumstance = (typeof CIRCUMSTANCES)[number];
/** A rule that is on or off, such as `evasion`. */
export type Switch = (typeof COMMON_SWITCHES)[number] | (typeof RARE_SWITCHES)[number];
/** What a creature keeps in another shape. */
export type Kept = (typeof KEPT)[number];
/** A kind of d20 roll. */
export type Roll = (typeof ROLLS)[number];
/** When a trigger fires, such as `turn start`. */
export type Moment = (typeof MOMENTS)[number];
/** When an effect runs out. */
export type Deadline = (typeof DEADLINES)[number];
/** What ends an effect early. */
export type Ending = (typeof ENDINGS)[number];
/** What a power takes of a turn. */
export type Cost = (typeof COSTS)[number];
/** When a pool is full again. */
export type Refill = (typeof REFILLS)[number];
/** Whom a power may be aimed at. */
export type TargetGroup = (typeof TARGET_GROUPS)[number];
/** What a zone is, such as `difficult`. */
export type ZoneTrait = (typeof ZONE_TRAITS)[number];
