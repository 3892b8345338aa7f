/** Monsters as the 5e-database project writes them (`5e-SRD-Monsters.json`). */
import { compact } from "../../../core/compact.ts";
import { LIMITS } from "../../../core/limits.ts";
import { checkName } from "../../../core/name.ts";
import { fault } from "../../../core/problem.ts";
import type { Json } from "../../../formats/json.ts";
import { checkSheet } from "../../sheet/check_sheet.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { ABILITIES, ABILITY_NAMES } from "../../sheet/terms.ts";
import { importActions } from "./actions.ts";
import { actionName } from "./damage.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";

const DEFENCES = [
  "damage_resistances",
  "damage_immunities",
  "damage_vulnerabilities",
  "condition_immunities",
];

export function isDatabaseMonster(item: Json): boolean {
  return numberAt(item, "hit_points") !== undefined && Array.isArray(at(item, "armor_class"));
}

export function importMonster(monster: Json, area: number): PartyEntry {
  if (!isDatabaseMonster(monster)) {
    throw fault("missing-value", "this monster lacks hit_points or armor_class");
  }
  if (listAt(monster, "actions").length > LIMITS.actions) {
    throw fault("over-limit", `this monster is over the limit of ${LIMITS.actions} actions`);
  }
  const { actions, leftOut } = importActions(monster, area);
  // The others hold only under a spell, or when prone.
  const armours = listAt(monster, "armor_class");
  const worn = armours.filter((armour, place) =>
    place === 0 || !/spell|condition/.test(textAt(armour, "type"))
  );
  const unworn = armours.filter((armour) => !worn.includes(armour));

  const entry: PartyEntry = compact({
    name: checkName(textAt(monster, "name")),
    side: "monster",
    hitPoints: numberAt(monster, "hit_points")!,
    initiativeModifier: modifierOf(monster, ABILITY_NAMES.dex),
    armorClass: worn.reduce<number | undefined>(
      (best, armour) => Math.max(best ?? 0, numberAt(armour, "value") ?? NaN),
      undefined,
    ),
    saves: Object.fromEntries(ABILITIES.map((ability) => {
      const trained = listAt(monster, "proficiencies")
        .find((entry) => textAt(entry, "proficiency", "index") === `saving-throw-${ability}`);
      return [ability, numberAt(trained, "value") ?? modifierOf(monster, ABILITY_NAMES[ability])];
    })),
    actions,
    challenge: challengeOf(numberAt(monster, "challenge_rating")),
    leftOut: [
      ...new Set([
        ...listAt(monster, "special_abilities").map(actionName).map((name) =>
          name.replace(/^.*Spellcasting/, "spells")
        ),
        ...(listAt(monster, "legendary_actions").length > 0 ? ["legendary actions"] : []),
        ...listAt(monster, "reactions").map(actionName),
        ...leftOut,
        ...unworn.map((armour) => `armour class ${numberAt(armour, "value")} at times`),
        ...DEFENCES.filter((key) => listAt(monster, key).length > 0).map((key) =>
          key.replace("_", " ")
        ),
      ]),
    ],
  });
  checkSheet(entry);
  return entry;
}

function modifierOf(monster: Json, score: string): number {
  return Math.floor(((numberAt(monster, score) ?? 10) - 10) / 2);
}

function challengeOf(rating: number | undefined): string | undefined {
  if (rating === undefined) return undefined;
  return rating > 0 && rating < 1 ? `1/${Math.round(1 / rating)}` : String(rating);
}
