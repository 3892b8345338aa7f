/** What a result leaves out or takes for granted, so that nobody trusts it too far. */
import { groupBy } from "../../core/group_by.ts";
import { counted, listed } from "../../core/text.ts";
import { needsFullRules } from "../sheet/party.ts";
import {
  actionsOf,
  attacksOf,
  isKind,
  isLimited,
  type PartyEntry,
  type SaveDamage,
} from "../sheet/sheet.ts";
import type { Targeting } from "../sheet/terms.ts";
import { simpleParty } from "./muster.ts";

const MOST_NAMES = 8;

const IDLE_COLUMNS: Partial<Record<keyof PartyEntry, string>> = {
  heroClass: "class",
  level: "level",
  weapon: "weapon",
  resist: "resist",
  immune: "immune",
  vulnerable: "vulnerable",
  deathSaves: "death_saves",
  rank: "rank",
};

const TARGETING: Record<Targeting, string> = {
  random: "a random enemy",
  weakest: "the weakest enemy",
  strongest: "the strongest enemy",
};

/** Who lacks a figure that others have, and what the rules do not model about whom. */
export function warningsOf(rows: readonly PartyEntry[]): string[] {
  const party = simpleParty(rows);
  const warnings: string[] = [];
  if (usesAttackRolls(party)) {
    const unarmoured = party.filter(({ armorClass }) => armorClass === undefined);
    const unerring = party.filter((row) => attacksOf(row).some(({ toHit }) => toHit === undefined));
    if (unarmoured.length === party.length) {
      warnings.push(
        "nobody has an ac, so to_hit does nothing; a bonus to damage belongs in attack",
      );
    }
    if (unarmoured.length > 0) {
      warnings.push(`no ac, so every attack hits them: ${namesOf(unarmoured)}`);
    }
    if (unerring.length > 0) warnings.push(`no to_hit, so they never miss: ${namesOf(unerring)}`);
  }
  // Heroes who lose the same to the simple rules share a line.
  const alike = groupBy(party.filter(({ side }) => side === "player"), lossOf);
  const sharing = new Map([...alike.values()].flatMap((group) => {
    const names = namesOf(group);
    return group.map((row) => [row, names] as const);
  }));
  for (const row of party) {
    const { name, actions = [], leftOut = [] } = row;
    const routine = actions.findIndex((action) => !isKind(action, "heal") && !isLimited(action));
    if (routine >= 0 && routine < actions.length - 1) {
      const title = actions[routine]!.name ?? `action ${routine + 1}`;
      warnings.push(
        `${name} can always take ${title}, so takes no later action unless played by hand; list it last`,
      );
    }
    if (leftOut.length > 0) {
      warnings.push(`left out for ${sharing.get(row) ?? name}: ${lossOf(row)}`);
    }
  }
  return [...new Set([...warnings, ...idleColumnsHint(rows)])];
}

function lossOf({ leftOut = [] }: PartyEntry): string {
  return leftOut.join("; ");
}

/** These columns choose no rules, so a file that has them may get the simple ones unawares. */
function idleColumnsHint(party: readonly PartyEntry[]): string[] {
  const columns = Object.entries(IDLE_COLUMNS)
    .filter(([key]) => party.some((row) => row[key as keyof PartyEntry] !== undefined))
    .map(([, column]) => column);
  if (columns.length === 0 || needsFullRules(party)) return [];
  const them = columns.length === 1 ? "it" : "them";
  return [`the simple rules ignore ${listed(columns)}; --rules full makes ${them} count`];
}

/** Empty for a classic fight, whose rules are the whole story. */
export function assumptionsOf(party: readonly PartyEntry[]): string[] {
  const isFifthEdition = usesAttackRolls(party) ||
    party.some(({ actions, damage, heal, attacks }) =>
      (actions ?? damage ?? heal ?? attacks) !== undefined
    );
  if (!isFifthEdition) return [];

  const byTargeting = groupBy(party, ({ target = "random" }) => target);
  const assumptions = Array.from(
    byTargeting,
    ([target, rows]) =>
      `${byTargeting.size === 1 ? "Everyone" : namesOf(rows)}: attacks go to ${TARGETING[target]}.`,
  );
  const usingDefault = (text: string, rows: readonly PartyEntry[]): void => {
    if (rows.length > 0) assumptions.push(`${namesOf(rows)}: ${text}.`);
  };
  usingDefault(
    "no initiative is given, so +0",
    party.filter((row) => row.initiativeModifier === undefined),
  );
  usingDefault(
    "no damage is given, so d8 + attack",
    party.filter((row) => !row.actions && row.damage === undefined),
  );
  usingDefault(
    "no heals is given, so one",
    party.filter((row) => row.heal !== undefined && row.heals === undefined),
  );

  for (const [side, rows] of groupBy(party, (row) => row.side)) {
    const savesAsked = new Set(
      party.filter((row) => row.side !== side).flatMap(savesForcedBy).map(({ save }) => save),
    );
    for (const ability of savesAsked) {
      usingDefault(
        `no ${ability.toUpperCase()} save is given, so +0`,
        rows.filter(({ saves }) => saves?.[ability] === undefined),
      );
    }
  }
  for (const row of party) {
    for (const action of actionsOf(row)) {
      if (!isKind(action, "effect") || (!action.area && action.targets !== undefined)) continue;
      usingDefault(
        `${action.name ?? "an effect"} reaches ${counted(action.targets ?? 1, "target")}`,
        [row],
      );
    }
  }
  assumptions.push(
    "Heroes do only what their file lists. There is no movement, range, surprise or death save.",
  );
  return [...new Set(assumptions)];
}

function usesAttackRolls(party: readonly PartyEntry[]): boolean {
  return party.some((row) =>
    row.armorClass !== undefined || attacksOf(row).some(({ toHit }) => toHit !== undefined)
  );
}

function savesForcedBy(row: PartyEntry): SaveDamage[] {
  return [
    ...actionsOf(row).filter((action) => isKind(action, "effect")),
    ...attacksOf(row).flatMap(({ onHit }) => onHit ?? []),
  ];
}

function namesOf(rows: readonly PartyEntry[]): string {
  return listed([...new Set(rows.map(({ name }) => name))], "and", MOST_NAMES);
}
