/**
 * Sheets as the engine holds them, and the fight that they are in. These all refer to each other.
 *
 * What a constructor sets is marked `declare`, so that it never holds `undefined` first: V8 then
 * knows its shape and reads it with no check. For the same reason a fraction starts as `-0`.
 */
import type { Chance } from "../../../dice/chance.ts";
import type { Dice } from "../../../dice/notation.ts";
import type { Battlefield } from "../../ground/battlefield.ts";
import { type Body, bodyAt } from "../../ground/body.ts";
import type { Area } from "../../ground/shapes.ts";
import type { Trip } from "../../ground/terrain.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import type { CureStep, EffectStep, Step, Test, Trait } from "../../sheet/power.ts";
import { type Cost, MOMENTS, type Shape } from "../../sheet/power_terms.ts";
import type { Chooser } from "../../sheet/rule_set.ts";
import type { Ability, Light } from "../../sheet/terms.ts";
import { AtHand } from "./at_hand.ts";
import { CONTROLLED } from "./bits.ts";
import { CreatureState, Progress, TeamState } from "./changing.ts";
import { EDITION_RULES, type EditionRules } from "./editions.ts";
import type { EventLog } from "./event_log.ts";
import { BOUNDS, IS_ASKING, IS_BY_HAND, MOST_TRACKED } from "./layout.ts";
import {
  type Branch,
  type DamageRoll,
  type EngineOptions,
  type Origin,
  Pending,
  type Physique,
  plainOrigin,
  type PoolRule,
  type Price,
  type Reserve,
  type SpeedChange,
  type ZoneRule,
} from "./parts.ts";
import type { Weights } from "./weights.ts";

export type Check = (fight: Fight, self: Creature, other: Creature, frame: Frame) => boolean;
export type Run = (fight: Fight, frame: Frame) => void;

export interface Regeneration {
  readonly name: string;
  readonly amount: number;
  readonly stoppedBy: number;
  readonly fromZero: boolean;
  readonly check: Check | null;
}

export type Appraise = (appraisal: Appraisal, branch: Branch) => void;

/** The working out of what one activity does to one kind of target. */
export interface Appraisal {
  readonly fight: Fight;
  readonly actor: Statistics;
  readonly target: Statistics;
  readonly origin: Origin;
  readonly worth: Worth;
  /** Inside a trigger or a `use` step, which are not followed into others. */
  readonly isNested: boolean;
}

export interface Aim {
  /** Its place among `TARGET_GROUPS`. */
  readonly group: number;
  readonly count: number;
  readonly isSingle: boolean;
  /** In squares: how far it goes with no hindrance, and at all. For an area, how far off that may be put. */
  readonly range: number;
  readonly longRange: number;
  readonly isMelee: boolean;
  readonly mustSee: boolean;
  readonly shape: Shape | null;
  readonly size: number;
  /** Of a line. */
  readonly width: number;
  /** How many friends its area leaves out, and how many save without a roll. */
  readonly spares: number;
  readonly shields: number;
  /** For a plan, which knows no positions: how many its area may catch besides the first. */
  readonly likelyOthers: number;
  readonly hitPoints: Dice | null;
  readonly test: Test | undefined;
  readonly check: Check | null;
}

export interface AttackRule {
  /** `null` if it always hits. */
  readonly toHit: number | null;
  /** `IS_ATTACK` and the other circumstances. */
  readonly circumstances: number;
  /** In squares. A melee attack has its reach for both. */
  readonly range: number;
  readonly longRange: number;
  /** A hit's own damage, and what follows once the attacker's triggers have added theirs. */
  readonly blow: DamageRoll | null;
  readonly moreDamage: Run | null;
  readonly afterDamage: Run | null;
  readonly miss: Run | null;
}

/** What a power or a trigger does, and to whom. */
export interface Activity extends Price {
  /** It cannot be done while `barsOn` gives one of these. */
  readonly bars: number;
  readonly origin: Origin;
  readonly check: Check | null;
  readonly aim: Aim;
  readonly steps: readonly Step[];
  readonly run: Run;
  readonly appraise: Appraise;
  /** If its steps are one attack, that attack, which is quicker to call than `run`. */
  readonly strike: AttackRule | null;
  /** `IS_MELEE` or `IS_RANGED`, with `IS_WEAPON`, if it begins with an attack. */
  readonly attack: number;
  /** By the number of a target's statistics, as the tactics come to need them. */
  readonly worths: (Worth | undefined)[];
}

export interface PowerRule extends Activity {
  /** Its place among its owner's powers. */
  readonly number: number;
  readonly costName: Cost;
  readonly times: number;
  /** All of its `times` are aimed before any lands. */
  readonly isAtOnce: boolean;
  /** It pays for a second target, so it needs two enemies. */
  readonly needsTwo: boolean;
  readonly routine: readonly PartRule[] | null;
  /** Other ways to make its attack. */
  readonly variants: readonly PowerRule[] | null;
  /** Its uses in all, if it recharges too. */
  readonly lifetime: PoolRule | null;
  /** The name of an effect without which it cannot be taken. */
  readonly needs: string | null;
  /** What must be true of its target. */
  readonly asks: Test | null;
  /** Nothing but its cost ever stands in its way. */
  readonly isAtWill: boolean;
  /** It is no spell, and takes no concentration. */
  readonly isMundane: boolean;
  /** What spending it costs the rest of the day. */
  readonly price: number;
  /** What the points that it spends would gain, if they bought a slot. */
  exchange: number;
  readonly isOnlyHealing: boolean;
  /** Its mean damage, as the tactics see it. */
  damage: number;
  /** It hurts one enemy and asks nothing of them, so it goes to whomever its user is fighting. */
  isPlainDamage: boolean;
  /** A bonus action by which a spell is cast. */
  readonly quickens: boolean;
  /** It is plain damage, spends nothing and hurts every enemy; or it is a routine of such parts. */
  isAlwaysUseful: boolean;
  /** The levels of one spell share a list and a bit. The tactics weigh only the best that is left. */
  readonly levels: PowerRule[];
  readonly family: number;
  /** Their last look at it, which holds for the decision numbered `weighedAt`. */
  weighed: Choice | null;
  weighedAt: number;
}

/** A first target, and what an activity is worth on all whom it then catches. */
export interface Aimed {
  readonly target: Creature;
  readonly value: number;
  /** For an area: where it goes; or `null` until its user has come to `from`, or else within range. */
  readonly area: Area | null;
  readonly from: Body | null;
}

/** A power that is worth taking. A routine's parts do their own aiming. */
export interface Choice {
  readonly power: PowerRule;
  readonly aimed: Aimed | null;
  readonly value: number;
}

export interface PartRule {
  readonly options: PowerRule[];
  readonly times: number;
  /** `SAME_TARGET` and the like. */
  readonly ties: number;
  /** The `nameId` of the effect whose levels stand in for `times`, or -1. */
  readonly per: number;
}

export interface TriggerRule extends Price {
  readonly bars: number;
  readonly origin: Origin;
  readonly check: Check | null;
  readonly activity: Activity;
  /** It chooses its own targets, and does not run on the one that its moment names. */
  readonly isAimed: boolean;
  readonly start: Run;
  /** How near the other creature must be; 0 for any distance. */
  readonly squares: number;
  /** How many of the triggers after it differ only in their slot, so that one test serves all. */
  readonly higherLevels: number;
  /** Its bearer casts a spell, as a reaction or a bonus action. */
  readonly isCast: boolean;
  /** It begins by adding damage to a hit. */
  readonly addsToHit: boolean;
}

export interface RollRule {
  /** `HAS_ADVANTAGE`, `HAS_DISADVANTAGE` or 0. */
  readonly advantage: number;
  readonly dice: Dice | null;
  readonly criticalFrom: number;
  readonly extraDice: number;
  /** Of damage dice: the highest face that is rolled again, and the least that one counts. */
  readonly rerolls: number;
  readonly leastFace: number;
  /** It adds what its bearer's modifier has lost, as its effect drains this score. */
  readonly drained: Ability | null;
  readonly check: Check | null;
}

/** What a creature's traits, or one effect, come to. */
export interface Features {
  conditions: number;
  switches: number;
  rareSwitches: number;
  /** Which of `triggers` are not empty, and which of `rolls` and of the rest. */
  moments: number;
  modifiers: number;
  readonly triggers: TriggerRule[][];
  readonly rolls: RollRule[][];
  readonly defences: Int32Array;
  conditionImmunity: number;
  spellImmunity: number;
  /** The least passive Perception that can notice it in an ambush. */
  disguise: number;
  /** How many squares of bright light it sheds. */
  light: number;
  regeneration: Regeneration | null;
  armorBonus: number;
  armorBase: number;
  armorLeast: number;
  readonly speed: SpeedChange;
}

export interface SaveRule {
  readonly ability: number;
  /** The other that may be rolled; the same if there is no choice. */
  readonly or: number;
  readonly dc: number;
  /** What failing it brings: conditions, types of damage, and about how much. */
  readonly conditions: number;
  readonly damageTypes: number;
  readonly meanDamage: number;
  readonly isGrave: boolean;
  /** `HAS_ADVANTAGE` if the save itself gives that, and otherwise 0. */
  readonly advantages: number;
  /** The effect that marks someone as immune to it, if they can become so. */
  readonly immunity: EffectRule | null;
}

export interface EffectRule {
  /** Its place in the fight's list. */
  readonly id: number;
  /** Equal for effects of one name. */
  readonly nameId: number;
  /** The name of the power or effect that brings it, such as Web for the webs. */
  readonly cause: string;
  readonly origin: Origin;
  readonly owner: Statistics;
  readonly step: EffectStep;
  readonly features: Features;
  /** Its conditions as written, and the one to which immunity keeps it off. */
  readonly conditions: number;
  readonly keyCondition: number;
  readonly endings: number;
  /** Whose turns it is timed by, how many it lasts, and whether it ends as the last one begins. */
  readonly clock: "bearer" | "source" | "actor" | null;
  readonly turns: number;
  readonly endsAtStart: boolean;
  /** The save that caused it. */
  readonly save: SaveRule | null;
  /** It is bookkeeping, which the transcript leaves out. */
  readonly isQuiet: boolean;
  readonly most: number;
  readonly charges: number;
  readonly stacks: boolean;
  /** Its record's charges are its level. */
  readonly hasLevels: boolean;
  /** How near its bearer must be to its source for it to count, in squares; 0 for any distance. */
  readonly within: number;
  readonly zone: ZoneRule | null;
  /** The shape that it gives, which is compiled once its owner is. */
  shape: Statistics | null;
  /** Its bearer was summoned, and goes when it ends. */
  readonly isBond: boolean;
  readonly possesses: boolean;
  /** How many squares up it holds its bearer. */
  readonly lifts: number;
  /** What it is worth a round to its bearer's side, by the number of the bearer's statistics. */
  readonly benefits: (number | undefined)[];
}

/** What an activity is expected to do to one kind of target, in hit points of damage. */
export interface Worth {
  /** What the activity asks of its target can be true of that kind. */
  mayBeAimed: boolean;
  /** With disadvantage, with neither and with advantage. */
  readonly damage: number[];
  /** Of its effects on the target and on its user, if the fight lasts 1, 2, 3 or more rounds. */
  readonly lasting: number[];
  readonly own: number[];
  effect: EffectRule | null;
  ownEffect: EffectRule | null;
  immunity: EffectRule | null;
  healing: number;
  isRevival: boolean;
  healsToHalf: boolean;
  stabilizes: boolean;
  temporary: number;
  damageTypes: number;
  cure: CureStep | null;
  /** Its effect lets its user take a better power on the target. */
  isOpening: boolean;
  /** Its target takes an attack in its user's place. */
  isDecoy: boolean;
  /** The zone that it lays. */
  zone: EffectRule | null;
  /** What it brings in. */
  summons: Summons | null;
  /** It lets its target move, or teleport. */
  movement: "none" | "move" | "teleport";
}

/** What one step brings in. */
export interface Summons {
  readonly kind: Statistics;
  readonly bond: EffectRule;
  /** How many of them its user can have at once. */
  readonly most: number;
  /** What must be true of the dead enemy whose body each takes; `null` if they need none. */
  readonly from: Check | null;
}

/** The powers that are worth a look in some situation, best first. */
export interface Plan extends Readonly<Record<Exclude<Cost, "none">, readonly PowerRule[]>> {
  /** By a power's number, what it is likely to be worth. */
  readonly promises: readonly number[] | null;
  /** Lesser actions that reach further than the best. */
  readonly fallback: readonly PowerRule[];
}

const NO_PLAN: Plan = {
  promises: null,
  fallback: [],
  action: [],
  bonus: [],
  free: [],
  legendary: [],
  lair: [],
};

/** Creatures with equal sheets share one set of statistics. */
export interface Statistics {
  readonly number: number;
  readonly sheet: BattleSheet;
  readonly isSmart: boolean;
  /** `IS_SMART` and the like. */
  habits: number;
  /** The height at which it waits for an area to recharge; 0 if it fights on. */
  perch: number;
  /** The same sheet on the other side, if anything could turn it. */
  turned: Statistics | null;
  /** The same hero without its features, if anything could take them. */
  featureless: Statistics | null;
  /** What it may summon, and the shapes that it may take of its own accord. */
  readonly summons: Summons[];
  readonly shapes: Statistics[];
  /** If it is summoned, the dormant creatures that are kept for it. */
  readonly places: Creature[];
  /** Sheets differ in shape, which makes them slow to read, so what a turn needs is copied here. */
  readonly initiative: number;
  readonly legendaryActions: number;
  /** -1 if every attack hits it. */
  readonly armor: number;
  readonly saves: readonly number[];
  readonly escapeBonus: number;
  readonly physique: Physique;
  /** Its place among `WEAPONS` and `SIZES`, and its bits of `CREATURE_KINDS`. */
  readonly weapon: number;
  readonly size: number;
  readonly kinds: number;
  readonly challenge: number;
  /** What its `life` becomes at 0 hit points. */
  readonly lifeAtZero: number;
  readonly features: Features;
  readonly traits: readonly Trait[];
  /** A shape has those that its bearer keeps, and then its `shapePools`, which lie after anyone's own. */
  readonly pools: PoolRule[];
  readonly shapePools: PoolRule[];
  /** Those that refill or recharge as its turn starts. */
  readonly renewing: PoolRule[];
  readonly powers: PowerRule[];
  readonly byCost: Record<Cost, PowerRule[]>;
  /** Moments that its effects may come to watch for. */
  mayWatch: number;
  /** What the tactics work out: its damage a round, with and without what runs out, and its hits. */
  threat: number;
  everyRound: number;
  hits: number;
  /** The share of its threat that takes attack rolls. */
  byAttacks: number;
  /** How often a round its concentration is likely to end. */
  lapses: number;
  /** What its pools can do later in the fight, best first. */
  reserves: readonly Reserve[];
  /** It fights at range, and how far off it can then be with no hindrance; or else its usual reach. */
  keepsBack: boolean;
  range: number;
  /** The longest reach of its melee attacks and holds, and that of its opportunity attack, or 0. */
  reach: number;
  guardedReach: number;
  /** Its damage a round in melee, and from afar. */
  inMelee: number;
  atRange: number;
  /** Its hits do more to an enemy who is beside one of its allies. */
  seeksFlanked: boolean;
  /** Whether an enemy is two sizes apart from it, and may be moved through; `null` if none is. */
  passes: Trip["passes"];
  /** Best first. */
  weaponAttacks: PowerRule[];
  /** By the foes who are left, and then by the rest of the situation, as they come up. */
  readonly plans: (Plan | undefined)[][];
  /** The parts of a situation that bear on its plans. */
  concerns: number;
}

export class Creature extends CreatureState {
  declare readonly name: string;
  /** Its own statistics and side, and those that it has now. */
  declare readonly own: Statistics;
  declare readonly home: BattleTeam;
  declare stats: Statistics;
  declare team: BattleTeam;
  declare enemies: BattleTeam;
  /** 0 while it fights for the players, and 1 for the monsters. */
  declare side: number;
  /** What is left in each of its pools. */
  declare readonly left: Int32Array;
  /** Its place in file order, and among its side's members. */
  declare readonly index: number;
  declare readonly member: number;
  /** It is on no row, and is dormant until a step brings it in. */
  declare readonly isSummoned: boolean;
  /** Its side has not lost while it stands, as is so of heroes and of every monster. */
  declare readonly decides: boolean;
  /** Those of its statistics, and of being played by hand. A snapshot has none of the fields from here on. */
  habits = 0;
  /** It is of a wave that does not start the fight. */
  startsLater = false;
  /** Its initiative. One who is summoned has its summoner's. */
  score = 0;
  /** The combatant whose damage its own counts as. */
  creditedTo = 0;
  /** The plan of its last decision, and the situation that it is for. */
  plan: Plan = NO_PLAN;
  situation = -1;
  /** How many rounds that plan expects to be left, less one. */
  horizon = 0;
  /** It adds up from one battle to the next. */
  damageDealt = 0;
  /** Set to a frame's `mark` once that has picked it. */
  markedAt = 0;
  /** The `moment` at which no way to it was found, or at which it found none to anyone. */
  blockedAt = 0;

  constructor(
    name: string,
    index: number,
    stats: Statistics,
    team: BattleTeam,
    enemies: BattleTeam,
    left: Int32Array,
    isSummoned: boolean,
  ) {
    super();
    this.name = name;
    this.own = stats;
    this.home = team;
    this.stats = stats;
    this.kind = stats.number;
    this.team = team;
    this.enemies = enemies;
    this.left = left;
    this.index = index;
    this.member = isSummoned ? MOST_TRACKED : team.members.length;
    this.side = stats.sheet.side === "player" ? 0 : 1;
    this.isSummoned = isSummoned;
    this.decides = this.side === 1 || !(isSummoned || stats.sheet.isAlly);
    this.creditedTo = index;
  }

  /** For one who is in no line, and off the ground. */
  wear(stats: Statistics): void {
    if (stats.sheet.side !== this.stats.sheet.side) {
      [this.team, this.enemies, this.side] = [this.enemies, this.team, 1 - this.side];
    }
    this.stats = stats;
    this.kind = stats.number;
    this.habits = stats.habits | this.habits & (IS_BY_HAND | IS_ASKING);
    this.situation = -1;
  }

  get isSqueezed(): boolean {
    return this.squares < this.stats.physique.squares;
  }
}

export class BattleTeam extends TeamState {
  declare readonly weights: Weights;
  /** Those on its rows, in file order. */
  readonly members: Creature[] = [];
  /** Whoever is on it now, with those summoned or turned: by their parts, and in file order. */
  readonly line: Creature[] = [];
  readonly roster: Creature[] = [];
  /** All the statistics that anyone on it may come to have. */
  readonly kinds: Statistics[] = [];
  /** A few of its members' statistics, to judge powers by. */
  readonly samples: Statistics[] = [];
  /** At the start: its damage a round, and that over its enemies'. */
  damage = -0;
  leverage = -0;
  /** By moment, those who may react to what others do; and the moments that have any. */
  readonly watchers: Creature[][] = MOMENTS.map(() => []);
  watched = 0;
  readonly legends: Creature[] = [];
  /** One of them can be at 0 hit points and still a danger. */
  mayLinger = false;
  /** Such a one keeps it in the fight, as at a table, where nobody has yet said how it is finished off. */
  holdsOut = false;
  /** Of those of its members who cannot fly: the highest square that one can strike in melee. */
  highestStruck = 0;
  longestReach = 0;
  /** As in `present`, those who have an area to aim at a crowd. All bits are set for one who has no bit. */
  areaUsers = 0;

  constructor(weights: Weights) {
    super();
    this.weights = weights;
  }

  get hasAreas(): boolean {
    return (this.areaUsers & this.present) !== 0;
  }
}

export interface Sharing {
  readonly partner: Creature;
  readonly origin: Origin;
  /** Its half is rounded down, as the first is. */
  readonly isEven: boolean;
}

/** One power or trigger being run on one target. Frames are made once, one for each depth. */
export class Frame extends AtHand {
  declare actor: Creature;
  declare target: Creature;
  declare origin: Origin;
  readonly ownPending = new Pending();
  /** A trigger on a hit adds to its cause's. */
  pending: Pending = this.ownPending;
  /** For a trigger: what set it off, and the record of the effect that has it, or 0. */
  cause: Frame = this;
  record = 0;
  save: SaveRule | null = null;
  /** While the triggers of a hit fire: its own damage. */
  blow: DamageRoll | null = null;
  readonly targets: Creature[] = [];
  area: Area | null = null;
  /** How many more friends in the area make its save without a roll. */
  shields = 0;
  /** Who takes the other half of the damage at hand, if a trigger has said so. */
  sharing: Sharing | null = null;

  constructor(anyone: Creature) {
    super();
    this.actor = anyone;
    this.target = anyone;
    this.origin = plainOrigin("");
  }
}

/** What one creature finds around it. It is looked for once a decision. */
export class Survey {
  decision = 0;
  /** The ground's, when `foes` were found. */
  changes = -1;
  /** Its enemies on the ground, fallen or not, with their distances; of a crowd, the nearest. */
  readonly foes: Creature[] = [];
  readonly distances: number[] = [];
  count = 0;
  /** Of those who are up. */
  nearest: Creature | null = null;
  nearestDistance = 0;
  /** An enemy is next to it and hinders its shots; one would strike at it if it left. */
  isPressed = false;
  isEngaged = false;
  /** How far it could go in a straight line, with a Dash that takes only its bonus action. */
  movement = 0;

  constructor(public actor: Creature) {}
}

/** What compiling a fight makes. */
type Stage = Pick<
  Fight,
  | "creatures"
  | "kinds"
  | "players"
  | "monsters"
  | "numbers"
  | "records"
  | "effects"
  | "basics"
  | "field"
  | "formations"
  | "light"
>;

/** The people at a table, whom the engine asks before it rolls or acts. A `null` leaves it to the engine. */
export interface RealDice {
  isReal(creature: Creature): boolean;
  /** The last save or attack was given as made or failed, with no total. */
  readonly wasTold: boolean;
  /** These two may replace the frame's roll, which the engine has just made. */
  save(frame: Frame, ability: number, dc: number): void;
  attack(frame: Frame, toHit: number, armor: number): void;
  /** Says whether it replaced the roll at hand with a new one. */
  reroll(frame: Frame): boolean;
  /** The total of a check or of initiative. `roll` is its kind. */
  total(roller: Creature, roll: number, cause: string, bonus: number): number | null;
  /** `type` is that of damage. */
  amount(roller: Creature, origin: Origin, dice: Dice, type?: number): number | null;
  /** Whether a die with that many sides shows `least` or more. */
  reaches(roller: Creature, cause: string, sides: number, least: number): boolean | null;
  /** `trigger`, or its like `among` those of its moment with another slot; `null` if it is not to fire. */
  choose(
    bearer: Creature,
    trigger: TriggerRule,
    among: readonly TriggerRule[],
    cause: Frame,
  ): TriggerRule | null;
  regenerates(creature: Creature, cause: string, amount: number): boolean;
}

export class Fight extends Progress {
  /** Those on the rows, which are `listed`, and then the places for those summoned. */
  declare readonly creatures: readonly Creature[];
  declare readonly listed: readonly Creature[];
  /** By their numbers. */
  declare readonly kinds: readonly Statistics[];
  /** In the order of their turns. */
  declare readonly order: Creature[];
  declare readonly players: BattleTeam;
  declare readonly monsters: BattleTeam;
  declare readonly hasLegends: boolean;
  /** An effect may change someone's shape or side; someone may come in a later round. */
  declare readonly hasChanges: boolean;
  declare readonly hasWaves: boolean;
  /** Those who have lair actions. */
  declare readonly lairOwners: readonly Creature[];
  /** Everyone's pools, and then `records`, which has the effects in force. */
  declare readonly numbers: Int32Array;
  declare readonly records: Int32Array;
  declare readonly effects: EffectRule[];
  /** What everyone can do or suffer, whatever their sheet. */
  declare readonly basics: Record<"prone" | "dodging" | "defending" | "hidden", EffectRule>;
  declare readonly field: Battlefield<Creature>;
  /** Ways for everyone to stand at the start, made as they are first drawn. */
  declare readonly formations: (readonly Body[] | undefined)[];
  declare readonly light: Light;
  /** The players carry a light. */
  declare readonly hasTorches: boolean;
  /** Someone may shed a light of its own. */
  declare readonly hasGlow: boolean;
  /** How many enemies every area catches; 0 to go by who is in it. */
  declare readonly area: number;
  declare readonly edition: EditionRules;
  declare chance: Chance;
  declare readonly log: EventLog | null;
  /** By the index of each listed creature, where to note the names of the powers that it takes. */
  powersTaken: readonly Set<string>[] = [];
  /** It has a log, or notes the powers that are taken. */
  declare isWatched: boolean;
  declare readonly chooser: Chooser | null;
  /** It is asked before the tactics whenever someone acts, and says whether it took the whole turn. */
  guide: ((fight: Fight, actor: Creature) => boolean) | null = null;
  realDice: RealDice | null = null;
  /** Whether everyone has been sized up. */
  isAppraised = false;
  /** The rest is scratch, which holds nothing between turns. */
  declare readonly frames: readonly Frame[];
  /** What a test reads as being at hand when nothing is. */
  declare readonly nothing: Frame;
  depth = 0;
  /** Counts up, to tell this decision, roll or pick from earlier ones. */
  serial = 1;
  decision = 1;
  /** Whom the actor would hurt first, and for which decision and reach that was settled. */
  mainTarget: Creature | null = null;
  mainTargetFor = 0;
  mainTargetRange = 0;
  readonly candidates: Creature[] = [];
  /** For a look round that is over before anything else happens. */
  readonly nearby: Creature[] = [];
  declare readonly survey: Survey;
  /** The `serial` of this turn, or of this legendary action. */
  moment = 0;
  /** Nobody may move to get at a target just now, as in the middle of a power or of another move. */
  isMoving = false;
  /** Someone is part of the way along a path. */
  isTravelling = false;
  /** Where the actor's last move began. */
  readonly runFrom: Body = bodyAt(0, 0, 0);
  /** Those who may have lost what held them up. */
  readonly falling: Creature[] = [];
  /** Who has entered which zone on this turn. */
  readonly entries: number[] = [];
  /** The records of effects that end with this turn. */
  readonly endingThisTurn: number[] = [];

  constructor(stage: Stage, { chance, log, chooser, area, edition = 2014 }: EngineOptions) {
    super();
    const { creatures, players, monsters } = stage;
    this.creatures = creatures;
    this.listed = creatures.filter(({ isSummoned }) => !isSummoned);
    this.kinds = stage.kinds;
    this.order = [...this.listed];
    this.hasChanges = stage.effects.some(({ shape, step, features }) =>
      shape !== null || step.noFeatures || features.rareSwitches & CONTROLLED
    );
    this.hasWaves = this.listed.length < creatures.length ||
      creatures.some(({ own }) => (own.sheet.arrives ?? 1) > 1);
    this.lairOwners = this.listed.filter(({ own }) => own.byCost.lair.length > 0);
    this.players = players;
    this.monsters = monsters;
    this.hasLegends = players.legends.length + monsters.legends.length > 0;
    this.numbers = stage.numbers;
    this.records = stage.records;
    this.effects = stage.effects;
    this.basics = stage.basics;
    this.field = stage.field;
    this.formations = stage.formations;
    this.light = stage.light;
    this.hasTorches = players.members.some(({ stats: { physique } }) =>
      physique.darkvision + physique.blindsight + physique.truesight === 0
    );
    this.hasGlow = [...stage.kinds, ...stage.effects].some(({ features }) => features.light > 0);
    this.survey = new Survey(creatures[0]!);
    this.area = area ?? 0;
    this.edition = EDITION_RULES[edition];
    this.chance = chance;
    this.log = log ?? null;
    this.isWatched = this.log !== null;
    this.chooser = chooser ?? null;
    // A trigger at the greatest depth may still use a power, which may draw an opportunity attack.
    this.frames = Array.from({ length: BOUNDS.depth + 8 }, () => new Frame(creatures[0]!));
    this.nothing = this.frames[0]!;
  }

  /** Whoever enters a frame lowers `depth` again. */
  enter(actor: Creature, target: Creature, origin: Origin): Frame {
    this.depth++;
    const frame = this.frames[this.depth]!;
    frame.actor = actor;
    frame.target = target;
    frame.origin = origin;
    frame.clear(origin.circumstances);
    return frame;
  }

  /** What was seen and weighed so far no longer holds. */
  reconsider(): void {
    this.serial++;
    this.decision = this.serial;
  }

  canGoOn(actor: Creature): boolean {
    return !this.isOver && !actor.isIncapacitated;
  }
}
