/**
 * 5etools: a bestiary or homebrew file, or one monster. An `alternate` speed counts where there is
 * no other of its kind, and a `choose` takes flight or else its first. Advantage or disadvantage on
 * initiative becomes a trait. Spells on charges are left out, and those with uses a rest or a week
 * get that many a day.
 */
import { quote } from "../../../core/text.ts";
import { isObject, type Json } from "../../../formats/json.ts";
import { byAbility, modifierOf, proficiencyOf } from "../../content/scores.ts";
import { DEFAULT_SPEED, GAITS } from "../../sheet/space.ts";
import { SIZES } from "../../sheet/terms.ts";
import { type Armor, challengeOf, type Entry, type StatBlock } from "../prose/stat_block.ts";
import { proseOf, withoutTags } from "./fifth_tools_text.ts";
import {
  at,
  has,
  hitPointsAt,
  listAt,
  numberAt,
  objectAt,
  objectsAt,
  textAt,
  textOrAt,
  textsAt,
} from "./loose.ts";
import { actionsAt, figureOf, skillsAt, type Tool, unmodelled, withPassive } from "./tool.ts";

const EDGES = new Map(Object.entries({ adv: "advantage", dis: "disadvantage" } as const));

export const FIFTH_TOOLS: Tool = {
  unwrap: monstersWithLairs,
  // Our own files have "hp" and "ac" too, as numbers.
  owns: (monster) =>
    isObject(at(monster, "hp")) || Array.isArray(at(monster, "ac")) || has(monster, "_copy"),
  whySkipped,
  statBlockOf,
};

/** A file keeps lair actions apart, in groups that its monsters name. */
function monstersWithLairs(json: Json): Json | undefined {
  const [monsters, groups] = [at(json, "monster"), at(json, "legendaryGroup")];
  if (!Array.isArray(monsters) || !Array.isArray(groups)) return monsters;
  const byName = new Map(groups.map((it) => [at(it, "name"), at(it, "lairActions") ?? []]));
  return monsters.map((it) => {
    const lairActions = byName.get(at(it, "legendaryGroup", "name") ?? null);
    return isObject(it) && lairActions ? { ...it, lairActions } : it;
  });
}

/** Where its group is in another file, an entry with no text names the gap. */
function lairOf(monster: Json): Entry[] {
  if (has(monster, "lairActions")) return [{ name: "", text: proseOf(at(monster, "lairActions")) }];
  const isElsewhere = has(monster, "legendaryGroup") && !has(monster, "legendaryActionsLair");
  return isElsewhere ? [{ name: "lair actions in another file", text: "" }] : [];
}

function whySkipped(monster: Json): string | undefined {
  if (!has(monster, "_copy")) return undefined;
  const original = quote(textAt(monster, "_copy", "name"));
  return `it is a "_copy" of ${original}; save the whole stat block from its page in 5etools`;
}

function statBlockOf(monster: Json): StatBlock {
  const castings = objectsAt(monster, "spellcasting");
  const entries = (section: string): Entry[] => [
    ...objectsAt(monster, section).map((it) => ({
      name: withoutTags(textAt(it, "name")),
      text: proseOf(at(it, "entries")),
    })),
    ...castings.filter((it) => (textAt(it, "displayAs") || "trait") === section).map(castingOf),
  ];
  const line = (key: string): string => defencesOf(monster, key).join("; ");
  const abilities = byAbility((it) =>
    has(at(monster, it), "special") ? undefined : numberAt(monster, it)
  );
  const challenge = challengeOf(textOrAt(at(monster, "cr"), "cr"));
  const opening = proseOf(at(monster, "legendaryHeader"));
  const actions = actionsAt(["action", "bonus", "reaction", "legendary"], entries, opening);
  const [size] = oneOrMore(monster, "size");
  return {
    name: textAt(monster, "name"),
    size: SIZES.find((it) => it[0] === textAt(size)[0]?.toLowerCase()),
    type: typeOf(at(monster, "type")),
    ...armorClassOf(oneOrMore(monster, "ac")),
    hitPoints: has(at(monster, "hp"), "special")
      ? figureOf(textAt(monster, "hp", "special"), "hit points")
      : hitPointsAt(monster, "hp", "average"),
    speed: speedOf(at(monster, "speed")),
    initiative: initiativeOf(monster, modifierOf(abilities.dex), challenge),
    initiativeEdge: EDGES.get(textAt(monster, "initiative", "advantageMode")),
    abilities,
    saves: byAbility((it) => numberAt(monster, "save", it)),
    skills: skillsAt(monster, "skill"),
    resistances: line("resist"),
    immunities: `${line("immune")}; ${line("conditionImmune")}`,
    vulnerabilities: line("vulnerable"),
    senses: withPassive(oneOrMore(monster, "senses").map(proseOf).join(", "), monster, "passive"),
    challenge,
    traits: [...entries("trait"), ...objectsAt(monster, "variant").map(variantOf)],
    unread: [
      ...unmodelled("mythic actions", entries("mythic")),
      ...unmodelled(
        "spells on charges or a recharge",
        castings.flatMap((it) => shownIn(it, UNCOUNTED)),
      ),
    ],
    ...actions,
    legendaryUses: numberAt(monster, "legendaryActions") ?? actions.legendaryUses,
    lairLegendaryUses: numberAt(monster, "legendaryActionsLair") ?? actions.lairLegendaryUses,
    lairActions: lairOf(monster),
  };
}

/** Older files have one value where newer ones have a list. */
function oneOrMore(monster: Json, key: string): Json[] {
  return [at(monster, key) ?? []].flat();
}

function typeOf(type: Json | undefined): string {
  if (!isObject(type)) return textAt(type);
  const [kind = textAt(type, "type")] = textsAt(type, "type", "choose");
  const tags = listAt(type, "tags").map((it) => textOrAt(it, "tag"));
  return `${has(type, "swarmSize") ? "swarm of " : ""}${kind} (${tags.join(", ")})`;
}

function armorClassOf(list: Json[]): Armor {
  const [first, ...others] = list.map((it) => ({
    value: numberAt(it, "ac") ?? figureOf(textOrAt(it, "special"), "armour class"),
    when: withoutTags(textAt(it, "condition")),
  }));
  return {
    armorClass: first?.value,
    armor: proseOf(at(list[0], "from")),
    otherArmorClasses: others,
  };
}

/** A speed of `true` equals the walking speed. Older files have the printed line. */
function speedOf(speed: Json | undefined): string {
  if (!isObject(speed)) return textAt(speed);
  const walk = textOrAt(at(speed, "walk"), "number");
  const choices = textsAt(speed, "choose", "from");
  const chosen = choices.includes("fly") ? "fly" : choices[0];
  const items = GAITS.flatMap((gait) => {
    const value = at(speed, gait) ?? listAt(speed, "alternate", gait)[0] ??
      (gait === chosen ? at(speed, "choose", "amount") : undefined);
    if (value === undefined) return [];
    const feet = textOrAt(value, "number").replace("true", walk || `${DEFAULT_SPEED}`);
    return `${gait} ${feet}`;
  });
  const hovers = at(speed, "canHover") || /hover/i.test(textAt(speed, "fly", "condition"));
  return [...items, hovers ? "hover" : ""].join(", ");
}

/** The prose reader names an optional rule as left out, by this heading. */
function variantOf(variant: Json): Entry {
  const name = withoutTags(textAt(variant, "name")).replace(/^variant: /i, "");
  return { name: `Variant: ${name || "unnamed"}`, text: "" };
}

function initiativeOf(monster: Json, dexterity: number, challenge?: string): number | undefined {
  const initiative = at(monster, "initiative");
  if (!isObject(initiative)) return numberAt(monster, "initiative");
  return numberAt(initiative, "initiative") ??
    dexterity + proficiencyOf(challenge) * (numberAt(initiative, "proficiency") ?? 0);
}

/** A group with a note holds its own list, under the same key. */
function defencesOf(holder: Json, key: string): string[] {
  return listAt(holder, key).map((it) => {
    if (!isObject(it)) return textAt(it);
    const words = [textAt(it, "preNote"), defencesOf(it, key).join(", "), textAt(it, "note")];
    return withoutTags(textAt(it, "special") || words.join(" ").trim());
  });
}

/** Within one day, a use a week is a use a day. */
const COUNTED = ["daily", "restLong", "rest", "weekly", "monthly", "yearly"];
const UNCOUNTED = ["recharge", "charges", "legendary"];

/** A hidden list repeats the spells that the header names. */
function shownIn(casting: Json, keys: string[]): string[] {
  const hidden = textsAt(casting, "hidden");
  return keys.filter((key) => has(casting, key) && !hidden.includes(key));
}

function castingOf(casting: Json): Entry {
  const line = (heading: string, ...path: string[]): string => {
    const spells = listAt(casting, ...path).filter((it) => !at(it, "hidden"));
    return `${heading}: ${spells.map(proseOf).join(", ")}`;
  };
  const inner = (key: string): string[] => Object.keys(objectAt(casting, key));
  const lines = [
    proseOf(at(casting, "headerEntries")),
    ...shownIn(casting, ["constant", "will"]).map((key) => line("At will", key)),
    ...shownIn(casting, COUNTED).flatMap((key) =>
      inner(key).map((uses) => line(`${parseInt(uses)}/day each`, key, uses))
    ),
    ...shownIn(casting, ["spells"]).flatMap(inner).map((level) => {
      const slots = numberAt(casting, "spells", level, "slots") ?? 0;
      const heading = level === "0" ? "Cantrips (at will)" : `${level}th level (${slots} slots)`;
      return line(heading, "spells", level, "spells");
    }),
    proseOf(at(casting, "footerEntries")),
  ];
  return { name: withoutTags(textAt(casting, "name")), text: lines.join("\n").trim() };
}
