/** How likely a test or a roll is to go one way, judged from sheets alone. */
import { scoreOf } from "../../sheet/assumed.ts";
import { parseDamage } from "../../sheet/damage.ts";
import {
  type EffectStep,
  type Fact,
  flatSteps,
  type SaveStep,
  type Step,
  type Test,
} from "../../sheet/power.ts";
import { type Circumstance, CIRCUMSTANCES } from "../../sheet/power_terms.ts";
import {
  type Condition,
  CONDITIONS,
  CREATURE_KINDS,
  type CreatureKind,
  type DamageType,
  SIZES,
} from "../../sheet/terms.ts";
import { ABILITY, maskAmong, maskOf, SEES_UNSEEN } from "../state/bits.ts";
import type { Statistics } from "../state/model.ts";

/** What is known of the attack, save or damage at hand. */
interface Outlook {
  readonly self: Statistics;
  readonly other: Statistics;
  readonly power: string;
  readonly circumstances: number;
  readonly save?: SaveStep;
}

/** Of whatever depends on how the fight goes. */
const UNKNOWN = 0.5;
const LIKELIHOODS: Partial<Record<Fact, number>> = {
  "charging": 0.3,
  "beside my ally": 0.8,
  "surprised": 0.05,
  "yet to act": 0.15,
  "down": 0.05,
  "seen by me": 0.95,
  "hidden": 0.05,
  "moving": 0.02,
  "open to a counter": 0.02,
  "aloft": 0.1,
  "in sunlight": 0.05,
  "in shadow": 0.1,
};
const KNOWN_AHEAD: readonly Circumstance[] = [
  "attack",
  "melee",
  "ranged",
  "weapon",
  "strength",
  "spell",
  "magic",
];

export function likelihood(test: Test | undefined, outlook: Outlook): number {
  if (!test) return 1;
  const { self, other, save } = outlook;
  const ofFact = (stats: Statistics) => (fact: Fact): number => {
    if (fact === "aloft" && stats.physique.hovers) return 1;
    if (fact === "able to fly") return Number(stats.physique.flySpeed > 0);
    if (fact === "able to fight blind") return Number(fightsBlind(stats));
    if (fact === "legendary") return Number(stats.legendaryActions > 0);
    if (fact === "magically armed") return Number(stats.sheet.weapon === "magical");
    const place = CREATURE_KINDS.indexOf(fact as CreatureKind);
    return place >= 0 ? stats.kinds >> place & 1 : LIKELIHOODS[fact] ?? UNKNOWN;
  };
  const ofCircumstance = (word: Circumstance): number =>
    KNOWN_AHEAD.includes(word)
      ? Number((outlook.circumstances & maskOf(CIRCUMSTANCES, [word])) !== 0)
      : word === "critical"
      ? 0.05
      : word === "grave"
      ? 1
      : 0.25;
  const factors = [
    test.self && anyOf(test.self.map(ofFact(self))),
    test.target && anyOf(test.target.map(ofFact(other))),
    test.it && anyOf(test.it.map(ofCircumstance)),
    test.sizeAtMost && Number(other.size <= SIZES.indexOf(test.sizeAtMost)),
    test.hitPointsAtMost === undefined
      ? 1
      : Math.min(1, test.hitPointsAtMost / other.sheet.hitPoints),
    test.challengeAtMost === undefined ? 1 : Number(other.challenge <= test.challengeAtMost),
    test.chargedFeet === undefined ? 1 : LIKELIHOODS.charging,
    test.poolAtMost && UNKNOWN,
    test.saveAtMost && Number(other.saves[ABILITY[test.saveAtMost.save]]! <= test.saveAtMost.bonus),
    test.immuneTo &&
    Number((other.features.conditionImmunity & maskAmong(CONDITIONS, test.immuneTo)) !== 0),
    test.felledBy && LIKELIHOODS.down,
    test.selfTrait === undefined ? 1 : Number(hasTrait(self, test.selfTrait)),
    test.called && Number(isCalled(other, test.called)),
    test.power && Number(test.power.includes(outlook.power)),
    test.save && (save ? Number(test.save.includes(save.save)) : UNKNOWN),
    test.against &&
    (save ? Number(test.against.some((word) => threatsOf(save.fail).has(word))) : 0.1),
    test.natural && 1 / 20,
    test.chance === undefined ? 1 : test.chance / 100,
    test.selfEffect ?? test.targetEffect ?? test.targetUnder ?? test.ally ?? test.damageType ??
        test.within
      ? UNKNOWN
      : 1,
    test.not && 1 - likelihood(test.not, outlook),
    test.any && anyOf(test.any.map((inner) => likelihood(inner, outlook))),
    ...test.all?.map((inner) => likelihood(inner, outlook)) ?? [],
  ];
  return factors.reduce<number>((product, factor) => product * (factor ?? 1), 1);
}

export function fightsBlind({ physique, features }: Statistics): boolean {
  return physique.blindsight > 0 || (features.switches & SEES_UNSEEN) !== 0;
}

export function hasTrait({ traits }: Statistics, name: string): boolean {
  return traits.some((it) => it.name === name);
}

export function isCalled({ sheet }: Statistics, names: readonly string[]): boolean {
  return names.some((name) => sheet.name.toLowerCase().includes(name.toLowerCase()));
}

/** Whether a test of a target asks for what the effect `step`, called `name`, gives. */
export function isMetBy(test: Test | null, step: EffectStep, name: string): boolean {
  if (!test) return false;
  const given: Fact[] = [...step.conditions ?? []];
  if (given.includes("grappled")) given.push("held by me");
  if (given.includes("charmed")) given.push("charmed by me");
  return test.targetEffect === name || given.some((fact) => test.target?.includes(fact)) ||
    [...test.any ?? [], ...test.all ?? []].some((inner) => isMetBy(inner, step, name));
}

/** Whether that fact about its target may be what passes a test. */
export function asksFor(test: Test | undefined, fact: Fact): boolean {
  const { target = [], any = [], all = [] } = test ?? {};
  return target.includes(fact) || [...any, ...all].some((inner) => asksFor(inner, fact));
}

/** The conditions and types of damage that `steps` may bring. */
export function threatsOf(steps: readonly Step[] = []): Set<Condition | DamageType> {
  return new Set(
    flatSteps(steps).flatMap((step): (Condition | DamageType)[] => {
      if (step.type === "damage") return parseDamage(step.dice).flatMap(({ type }) => type ?? []);
      return step.type === "effect" ? [...step.conditions ?? []] : [];
    }),
  );
}

/** The chance that a d20 reaches `needed`, with disadvantage (-1), neither or advantage (1). */
export function chanceToReach(needed: number, advantage: number): number {
  const plain = Math.min(1, Math.max(0, (21 - needed) / 20));
  return plain + advantage * plain * (1 - plain);
}

/** What a creature adds if the step is an ability check; `undefined` for a saving throw. */
export function checkBonusOf(step: SaveStep, { sheet }: Statistics): number | undefined {
  return step.isCheck ? scoreOf(sheet, step.save) - 10 >> 1 : step.checkBonus;
}

/** The chance that `outlook.self` fails the save at hand. */
export function chanceToFail(step: SaveStep, outlook: Outlook, by = 1): number {
  const { self } = outlook;
  const bonus = checkBonusOf(step, self) ??
    Math.max(self.saves[ABILITY[step.save]]!, self.saves[ABILITY[step.or ?? step.save]]!);
  const advantage = step.hasAdvantage ? 1 : anyOf(
    self.traits.flatMap(({ modifiers = [] }) => modifiers).map((modifier) =>
      modifier.type === "advantage" && modifier.on === "save"
        ? likelihood(modifier.if, { ...outlook, save: step })
        : 0
    ),
  );
  return 1 - chanceToReach(step.dc - bonus - by + 1, advantage - (step.hasDisadvantage ? 1 : 0));
}

function anyOf(chances: readonly number[]): number {
  return 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
}
