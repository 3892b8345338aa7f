/** A hero's classes, and the slots that they come to together. */
import { fault } from "../../core/problem.ts";
import type { HeroClass } from "../content/classes/class.ts";
import { CLASSES } from "../content/classes/classes.ts";
import { castingAbilityOf, standInCasting, unknownClass } from "./stand_ins.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import { type ClassLevel, classNamed, findClass, LEVELS, type OwnCasting } from "../sheet/hero.ts";
import type { CharacterBuild } from "../sheet/sheet.ts";
import type { Edition } from "../sheet/terms.ts";

/** A class, and the levels that a hero has in it. */
export interface Taken {
  name: string;
  level: number;
  rules: HeroClass;
}

/** A class that stands twice has both of its levels. */
export function classesTaken(build: CharacterBuild): Taken[] {
  const { classes } = build;
  if (!Array.isArray(classes) || classes.length === 0) {
    throw fault("missing-value", 'classes: a hero needs one, as in [{ name: "bard", level: 3 }]');
  }
  const byName = new Map<string, Taken>();
  for (const { name: text, level, hitDie } of classes) {
    const isLacked = hitDie !== undefined && !findClass(String(text));
    const name = isLacked ? String(text).toLowerCase() : classNamed(text);
    const rules = isLacked ? unknownClass(hitDie) : CLASSES[classNamed(text)];
    checkNumber("level", level ?? NaN, LEVELS);
    byName.set(name, { name, level: (byName.get(name)?.level ?? 0) + level, rules });
  }
  const taken = [...byName.values()];
  const total = totalLevelOf(taken);
  if (total <= LEVELS[1]) return withStandInCasting(taken, build);
  throw fault("bad-value", `the classes come to level ${total}; a hero has at most ${LEVELS[1]}`);
}

/** A class casts if its subclass does and it lists spells, or if its hero has slots that no other class gives. */
function withStandInCasting(classes: readonly Taken[], build: CharacterBuild): Taken[] {
  const { subclasses = [], spells = [], casting = {} } = build;
  const all = classes.map((it) => {
    const isCaster = it.level >= 3 && spells.length > 0 &&
      subclasses.some((name) => it.rules.subclass.casters?.test(name));
    return isCaster ? { ...it, rules: standInCasting(it.rules, "third", "int") } : it;
  });
  for (const kind of ["third", "pact"] as const) {
    const isPact = kind === "pact";
    const isGiven = all.some(({ rules }) =>
      rules.casting && (rules.casting.slots === "pact") === isPact
    );
    const others = all.filter(({ rules }) => !rules.casting);
    if (isGiven || others.length === 0 || !ownSlots(casting, isPact)?.some(Boolean)) continue;
    const taker = others.find(({ name }) => !findClass(name)) ?? mainClassOf(others);
    const rules = standInCasting(taker.rules, kind, castingAbilityOf(build));
    all[all.indexOf(taker)] = { ...taker, rules };
  }
  return all;
}

export function totalLevelOf(classes: readonly ClassLevel[]): number {
  return classes.reduce((sum, { level }) => sum + level, 0);
}

/** The one with the most levels, and of equals the first. */
export function mainClassOf(classes: readonly Taken[]): Taken {
  return classes.reduce((main, it) => it.level > main.level ? it : main);
}

/** For each level of slot, the caster levels that each bring one. */
const SLOTS_GAINED = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];

/** The slots of each level that a full caster has at a level. */
export function slotsAtLevel(level: number): number[] {
  return SLOTS_GAINED.map((gains) => gains.filter((from) => level >= from).length).filter(Boolean);
}

/** Whether the class casts spells yet. A paladin or ranger of 2014 begins at level 2. */
export function casts({ rules: { casting }, level }: Taken, edition: Edition): boolean {
  return casting !== undefined && (casting.slots !== "half" || level > 1 || edition === 2024);
}

/** The slots of each level that those classes share, but for a warlock's. */
export function sharedSlots(classes: readonly Taken[], edition: Edition): number[] {
  const casters = classes.filter((it) => casts(it, edition) && it.rules.casting!.slots !== "pact");
  const round = casters.length === 1 || edition === 2024 ? Math.ceil : Math.floor;
  const levelsOf = (slots: string): number =>
    totalLevelOf(casters.filter(({ rules }) => rules.casting!.slots === slots));
  const thirds = (casters.length === 1 ? Math.ceil : Math.floor)(levelsOf("third") / 3);
  return slotsAtLevel(levelsOf("full") + round(levelsOf("half") / 2) + thirds);
}

/** A warlock's slots are all of its highest level. */
export function pactSlots(level: number): number[] {
  const count = [1, 2, 11, 17].filter((from) => level >= from).length;
  return allOfLevel({ level: Math.min(5, Math.ceil(level / 2)), count });
}

function allOfLevel({ level, count }: NonNullable<OwnCasting["pactSlots"]>): number[] {
  return [...new Array(level - 1).fill(0), count];
}

function ownSlots(
  { slots, pactSlots }: OwnCasting,
  isPact: boolean,
): readonly number[] | undefined {
  return isPact ? pactSlots && allOfLevel(pactSlots) : slots;
}

/** The slots of one of `classes`. The shared ones stand with the first that has a share. */
export function slotsOf(
  taken: Taken,
  classes: readonly Taken[],
  edition: Edition,
  own: OwnCasting = {},
): readonly number[] {
  if (taken.rules.casting!.slots === "pact") return ownSlots(own, true) ?? pactSlots(taken.level);
  const first = classes.find((it) => casts(it, edition) && it.rules.casting!.slots !== "pact");
  return taken === first ? own.slots ?? sharedSlots(classes, edition) : [];
}
