/** Every setting of a fight. The ground, the edition and the style are in view, and the rest is folded away. */
import { RANGES } from "../../../../lib/battle/sheet/check_sheet.ts";
import {
  DEFAULT_GROUND,
  EDITIONS,
  type GroundName,
  GROUNDS,
  type Light,
  LIGHTS,
  type Skill,
  SKILLS,
  type Style,
  STYLES,
  type Surprise,
  SURPRISES,
} from "../../../../lib/battle/sheet/terms.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { parseWholeNumber, type Range } from "../../../../lib/core/number.ts";
import { tidy } from "../../../../lib/core/text.ts";
import { card, choice, Field } from "../kit/controls.ts";
import { html, type View } from "../kit/html.ts";
import { reading } from "../kit/workers.ts";
import { BATTLES, type BenchFight, EMPTY, optionsOf, partyOf, SEEDS } from "../state/fight.ts";
import type { Bench } from "../work/bench.ts";
import { Painter } from "./painter.ts";

const OWN_MAP = "map", SOME = "some";
const FOLDED = [
  "distance",
  "light",
  "skill",
  "surprise",
  "ambush",
  "lair",
  "morale",
  "area",
] as const;

export function Settings({ bench }: { bench: Bench }): View {
  const { fight } = bench;
  const { map } = fight;
  const set = (part: Partial<BenchFight>, field?: string, said?: string): boolean =>
    bench.edit((fight) => compact({ ...fight, ...part }), said, field);
  const setGround = (ground: GroundName | typeof OWN_MAP): unknown =>
    ground === OWN_MAP
      ? reading().mapFor(partyOf(fight), optionsOf(fight))
        .then((map) => set({ map, ground: undefined, distance: undefined }), bench.refuse)
      : set(
        { map: undefined, ground: ground === DEFAULT_GROUND ? undefined : ground },
        undefined,
        map === undefined ? undefined : "Put your map away.",
      );
  const main = [
    choice("Ground", map === undefined ? fight.ground ?? DEFAULT_GROUND : OWN_MAP, [
      ...GROUNDS,
      [OWN_MAP, "my own map"],
    ], setGround),
    choice(
      "Edition",
      fight.edition ?? 2014,
      EDITIONS,
      (it) => set({ edition: it === "2024" ? 2024 : undefined }),
    ),
    choice("Monsters' style", fight.style, STYLES, (style: Style) => set({ style })),
  ];
  const changed = FOLDED.filter((key) => fight[key] !== undefined);
  return card(
    "How it is fought",
    html`<div class="fields pairs">${main}</div>`,
    map !== undefined && html`<${Painter} bench=${bench} map=${map} />`,
    html`
      <details>
        <summary>${["More settings", ...changed].join(" · ")}</summary>
        <div class="fields pairs">${foldedFields(fight, set)}</div>
      </details>
    `,
  );
}

function foldedFields(
  fight: BenchFight,
  set: (part: Partial<BenchFight>, field?: string) => boolean,
): View {
  const number = (
    key: "seed" | "trials" | "distance" | "area",
    label: string,
    range: Range,
    placeholder?: string,
  ): View => {
    const onText = (text: string): boolean =>
      set({ [key]: text.trim() ? parseWholeNumber(text, range) : EMPTY[key] }, key);
    return html`<${Field} key=${key} ...${{ label, value: fight[key], placeholder, onText }} />`;
  };
  const flag = (key: "lair" | "morale", label: string, no: string, yes: string): View =>
    choice(
      label,
      fight[key] ? yes : no,
      [no, yes],
      (it) => set({ [key]: it === yes || undefined }),
    );
  const { surprise = "" } = fight;
  const isByName = surprise !== "" && !SURPRISES.some((it) => it === surprise);
  const [first] = partyOf(fight);
  const typeNames = (text: string): boolean =>
    set({ surprise: tidy(text) || first?.name }, "surprise");
  return [
    fight.map === undefined && number("distance", "Feet apart", RANGES.distance, "by the ground"),
    choice<Light | "">(
      "Light",
      fight.light ?? "",
      [["", "as usual"], ...LIGHTS],
      (it) => set({ light: it || undefined }),
    ),
    choice(
      "Heroes' skill",
      fight.skill ?? "typical",
      SKILLS,
      (it: Skill) => set({ skill: it === "typical" ? undefined : it }),
    ),
    choice(
      "Surprised",
      isByName ? SOME : String(surprise),
      [["", "nobody"], ...SURPRISES, [SOME, "some, by name"]],
      (it) => set({ surprise: it === SOME ? first?.name : it || undefined }),
    ),
    isByName &&
    html`<${Field} label="Who is surprised" look="whole" value=${surprise} onText=${typeNames} />`,
    choice<Surprise | "">(
      "In ambush",
      fight.ambush ?? "",
      [["", "nobody"], ...SURPRISES],
      (it) => set({ ambush: it || undefined }),
    ),
    flag("lair", "Lair", "away from it", "in it"),
    flag("morale", "Morale", "fight to the end", "may run"),
    number("area", "An area catches", RANGES.count, "who is in it"),
    number("trials", "Battles", BATTLES),
    number("seed", "Seed", SEEDS),
  ];
}
