/** A character's classes, and which of the features, feats and options in its file it has today. */
import { fault, overLimit } from "../../../../core/problem.ts";
import { quote } from "../../../../core/text.ts";
import type { JsonObject } from "../../../../formats/json.ts";
import { at, numberAt, objectAt, textAt } from "../../tools/loose.ts";
import { entriesAt, isSet, nameOf, type Roll, rollAt, wordsAt } from "./entries.ts";

export interface BeyondClass {
  json: JsonObject;
  name: string;
  level: number;
  isFirst: boolean;
  /** Also those of levels that it has not reached. */
  features: Feature[];
}

/** A class's feature, a species' trait, a feat, or an option that was chosen for one of those. */
export interface Feature {
  id: string;
  name: string;
  definition: JsonObject;
  /** The level that brings it. */
  level: number;
  /** It is reached, and nothing has taken its place. */
  isHad: boolean;
  /** The dice that it has at this level. */
  dice?: Roll;
  owner?: BeyondClass;
}

export const ORIGINS = ["race", "class", "background", "feat"] as const;
type Origin = (typeof ORIGINS)[number];

export interface Features {
  classes: BeyondClass[];
  level: number;
  feats: Feature[];
  /** Those that it has. */
  options: Record<Origin, Feature[]>;
  /** What a modifier, an action or a spell comes from, if the file lists that. */
  sourceOf: (origin: Origin, entry: JsonObject) => Feature | undefined;
}

const MOST_LEVELS = 20;
/** Values of `componentTypeId`. */
const [CLASS_FEATURE, OPTION] = ["12168134", "258900837"];

export function readFeatures(json: JsonObject): Features {
  const classes = classesOf(json);
  const level = classes.reduce((sum, it) => sum + it.level, 0);
  const ofClasses = byId(classes.flatMap((it) => it.features));
  const replaced = idsAt(json, "optionalOrigins", "affectedRacialTraitId");
  const traits = entriesAt(json, "race", "racialTraits")
    .map((it) => featureOf(objectAt(it, "definition"), level, replaced));
  const feats = entriesAt(json, "feats").map((it): Feature => {
    const giver = textAt(it, "componentTypeId") === CLASS_FEATURE
      ? ofClasses.get(textAt(it, "componentId"))
      : undefined;
    return { ...featureOf(objectAt(it, "definition"), level), isHad: giver?.isHad ?? true };
  });
  const features = {
    race: byId(traits),
    class: ofClasses,
    background: byId([]),
    feat: byId(feats),
  };
  const optionsOf = (origin: Origin): Feature[] =>
    entriesAt(json, "options", origin).map((it) => {
      const { isHad = true, owner } = features[origin].get(textAt(it, "componentId")) ?? {};
      return { ...featureOf(objectAt(it, "definition"), level), isHad, owner };
    });
  const options = byOrigin((origin) => byId(optionsOf(origin)));
  return {
    classes,
    level,
    feats: feats.filter((it) => it.isHad),
    options: byOrigin((origin) => [...options[origin].values()].filter((it) => it.isHad)),
    sourceOf: (origin, entry) =>
      (textAt(entry, "componentTypeId") === OPTION ? options : features)[origin]
        .get(textAt(entry, "componentId")),
  };
}

export function featureNamed(classes: readonly BeyondClass[], name: RegExp): Feature | undefined {
  return classes.flatMap((it) => it.features).find((it) => it.isHad && name.test(it.name));
}

/** The app marks with tags the feats that are only its own bookkeeping. */
export function hasTag({ definition }: Feature, tag: string): boolean {
  return entriesAt(definition, "categories").some((it) => at(it, "tagName") === tag);
}

/** The one that it began in comes first. */
function classesOf(json: JsonObject): BeyondClass[] {
  const entries = entriesAt(json, "classes");
  if (entries.length === 0) {
    throw fault(
      "missing-value",
      "this D&D Beyond character has no class yet; finish it in the builder, and save it again",
    );
  }
  if (entries.length > MOST_LEVELS) throw overLimit("this character", MOST_LEVELS, "classes");
  const first = entries.find((it) => isSet(it, "isStartingClass")) ?? entries[0]!;
  const replaced = idsAt(json, "optionalClassFeatures", "affectedClassFeatureId");
  return [first, ...entries.filter((it) => it !== first)].map((entry) => {
    const [name, level = 0] = [nameOf(entry), numberAt(entry, "level")];
    if (!name) throw fault("missing-value", 'a class has no name; give "definition.name"');
    if (!Number.isInteger(level) || level < 1 || level > MOST_LEVELS) {
      throw fault("bad-value", `the level of ${quote(name)} must be from 1 to ${MOST_LEVELS}`);
    }
    const owner: BeyondClass = { json: entry, name, level, isFirst: entry === first, features: [] };
    // The definitions list features too, and only the class's own list has their dice.
    const features = [
      ...["definition", "subclassDefinition"]
        .flatMap((key) => entriesAt(entry, key, "classFeatures"))
        .map((it) => featureOf(it, level, replaced)),
      ...entriesAt(entry, "classFeatures").map((it) => ({
        ...featureOf(objectAt(it, "definition"), level, replaced),
        dice: rollAt(it, "levelScale", "dice"),
      })),
    ];
    owner.features = [...byId(features).values()].map((it) => ({ ...it, owner }));
    return owner;
  });
}

function featureOf(definition: JsonObject, reached: number, replaced?: Set<string>): Feature {
  const [id, level = 1] = [textAt(definition, "id"), numberAt(definition, "requiredLevel")];
  const isHad = level <= reached && !replaced?.has(id);
  return { id, name: wordsAt(definition, "name"), definition, level, isHad };
}

function idsAt(json: JsonObject, list: string, key: string): Set<string> {
  return new Set(entriesAt(json, list).map((it) => textAt(it, key)).filter(Boolean));
}

function byId(features: readonly Feature[]): Map<string, Feature> {
  return new Map(features.map((it) => [it.id || it.name, it]));
}

function byOrigin<T>(make: (origin: Origin) => T): Record<Origin, T> {
  return Object.fromEntries(ORIGINS.map((it) => [it, make(it)])) as Record<Origin, T>;
}
