import { compact } from "../../../core/compact.ts";
import { spokenNumber } from "../../../core/number.ts";
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import type { Json } from "../../../formats/json.ts";
import {
  type Action,
  type ActionBase,
  type Attack,
  type AttackAction,
  isKind,
  isLimited,
} from "../../sheet/sheet.ts";
import {
  actionName,
  expectedOfAttacks,
  expectedOfEffect,
  hasSideEffects,
  importAttack,
  importEffects,
  needsHelplessTarget,
  withoutNote,
} from "./damage.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";

/** One thing that the monster could do with its turn. */
interface Candidate {
  action: Action;
  expected: number;
  /** The database's actions that it is made of. */
  sources: Json[];
  leftOut: string[];
}

/** The monster's best routine, behind the limited actions that do more, and what that leaves out. */
export function importActions(
  monster: Json,
  area: number,
): { actions: Action[]; leftOut: string[] } {
  const listed = listAt(monster, "actions");
  const candidates = listed.flatMap((source) => candidatesIn(source, monster, area))
    .sort((a, b) => b.expected - a.expected);
  const unlimited = candidates.filter(({ action }) => !isLimited(action));
  const routine = unlimited.find(({ action }) => isKind(action, "attack")) ?? unlimited[0];
  // Breaths that share one recharge come from one source, and only the best is kept.
  const better = candidates.filter((candidate) =>
    isLimited(candidate.action) && candidate.expected > (routine?.expected ?? 0) &&
    candidate === candidates.find(({ sources }) => sources[0] === candidate.sources[0])
  );
  const chosen = routine ? [...better, routine] : better;

  const used = new Set(chosen.flatMap(({ sources }) => sources));
  const unmodelled = listed.flatMap((source) => {
    const options = listAt(source, "options", "from", "options").map(actionName);
    const isJustWeaker = isMultiattack(source) || (importAttack(source) && !hasSideEffects(source));
    if (!used.has(source)) return isJustWeaker ? [] : actionName(source);
    if (options.length > 0) {
      return options.filter((name) => !chosen.some(({ action }) => action.name === name));
    }
    return hasSideEffects(source) ? `side effects of ${actionName(source)}` : [];
  });
  return {
    actions: chosen.map(({ action }) => action),
    leftOut: [...unmodelled, ...chosen.flatMap(({ leftOut }) => leftOut)],
  };
}

function candidatesIn(source: Json, monster: Json, area: number): Candidate[] {
  const limits = limitsOf(at(source, "usage"));
  if (isMultiattack(source)) {
    const options = listAt(source, "action_options", "from", "options");
    const lists = options.map((option) => at(option, "items") ? listAt(option, "items") : [option]);
    return (lists.length > 0 ? lists : [listAt(source, "actions")])
      .map((items) => multiattack(items, textAt(source, "desc"), monster))
      .filter(({ sources }) => sources.length > 0);
  }
  const attack = importAttack(source);
  if (attack) {
    const { name, ...rest } = attack;
    const action = { name, attacks: [rest], ...limits };
    // It is taken only by a monster that has nothing else.
    const isHandicapped = needsHelplessTarget(source);
    const leftOut = isHandicapped ? [`that ${name} needs a helpless target`] : [];
    return [{
      action,
      expected: isHandicapped ? 0 : expectedOfAttacks([attack]),
      sources: [source],
      leftOut,
    }];
  }
  return importEffects(source, area).map((effect) => (
    {
      action: { ...effect, ...limits },
      expected: expectedOfEffect(effect),
      sources: [source],
      leftOut: [],
    }
  ));
}

function multiattack(items: readonly Json[], description: string, monster: Json): Candidate {
  const attacks: Attack[] = [];
  const sources: Json[] = [];
  const leftOut: string[] = [];
  for (const item of items) {
    const name = looseName(textAt(item, "action_name"));
    const source = listAt(monster, "actions").find((action) =>
      looseName(textAt(action, "name")) === name
    );
    const attack = source && !at(source, "usage") && !needsHelplessTarget(source) &&
      importAttack(source);
    if (!attack) continue;
    const { count, varies } = countOf(item, name, description, monster);
    if (varies) leftOut.push(`a varying number of attacks, taken as ${count}`);
    attacks.push(count === 1 ? attack : { ...attack, count });
    sources.push(source);
  }
  if (dependsOnAHit(description)) {
    leftOut.push("what depends on an earlier hit");
  }
  const action: AttackAction = { name: "Multiattack", attacks };
  return { action, expected: expectedOfAttacks(attacks), sources, leftOut };
}

function countOf(
  item: Json,
  name: string,
  description: string,
  monster: Json,
): { count: number; varies: boolean } {
  const count = textAt(item, "count");
  if (/^\d+$/.test(count)) {
    const isDescribedAsOne = description.toLowerCase().includes(`also make a ${name} attack`);
    return { count: isDescribedAsOne ? 1 : Number(count), varies: false };
  }
  if (/^\d*d\d+$/.test(count)) {
    return { count: Math.floor(average(parseDice(count))), varies: true };
  }
  // "Number of Heads": a trait says how many it has.
  const traits = listAt(monster, "special_abilities").map((trait) => textAt(trait, "desc")).join(
    " ",
  );
  return { count: spokenNumber(/ has (\w+) heads/.exec(traits)?.[1] ?? "") ?? 1, varies: true };
}

function limitsOf(usage: Json | undefined): ActionBase {
  if (!usage) return {};
  const recharge = numberAt(usage, "min_value");
  return compact({
    recharge,
    uses: recharge === undefined ? numberAt(usage, "times") ?? 1 : undefined,
  });
}

/** Only a line's first "if" is tried, since trying each would take quadratic time. */
function dependsOnAHit(description: string): boolean {
  return description.split("\n").some((line) => {
    const start = line.search(/if (?:that|both|the) /i);
    return start >= 0 && /\bhits?\b/i.test(line.slice(start));
  });
}

function isMultiattack(action: Json): boolean {
  return at(action, "multiattack_type") !== undefined;
}

/** A multiattack may say `Claws` for `Claw (Oni Form Only)`. */
function looseName(name: string): string {
  return withoutNote(name).toLowerCase().replace(/s$/, "");
}
