import { CLASS_NAMES, LEVELS } from "../../../../lib/battle/sheet/hero.ts";
import type { CharacterBuild } from "../../../../lib/battle/sheet/sheet.ts";
import { ABILITIES, type Edition } from "../../../../lib/battle/sheet/terms.ts";
import { html, type View } from "../kit/html.ts";
import { type Part, partsOf } from "../state/parts.ts";
import {
  checked,
  type Choice,
  CHOICE_KEYS,
  entryIn,
  type Figure,
  type Row,
  withFigure,
  withPart,
} from "../state/row.ts";
import { changeNotes, LABELS, originOf } from "./changes.ts";
import { button, choice, Field, Fold, removeButton } from "../kit/controls.ts";
import { Sheet } from "../kit/sheet.ts";

export const ALL_LEVELS: number[] = Array.from({ length: LEVELS[1] }, (_, at) => at + 1);

/** What an empty field of a choice shows, besides a score. */
const EXAMPLES: Partial<Record<Choice, string>> = {
  moreClasses: "as in bard 2",
  species: "as in elf",
  background: "as in soldier",
  feats: "as in alert",
  items: "as in 2 potions of healing",
};

interface Props {
  row: Row;
  edition?: Edition;
  /** `make` may throw. */
  onChange(make: () => Row, typedIn?: string): void;
  onRemove(): void;
}

/** One hero, or one kind of monster, with its figures to edit. */
export function RowEditor({ row, edition, onChange, onRemove }: Props): View {
  const entry = entryIn(edition, row);
  const { name, side, challenge, heroClass, level, leftOut = [], isRough = true } = entry;
  const { edits } = row;
  const own = row.kind === "sheet" ? row.sheet.build : undefined;
  const isBuilt = row.kind === "hero" || own !== undefined;
  const field = (figure: Figure, value?: string | number, width = "", hint?: string): View => {
    const [label, look] = [LABELS[figure], `${width} ${originOf(row, figure) ?? ""}`];
    const onText = (text: string): void => {
      const next = withFigure(row, figure, text);
      onChange(() => next, figure);
    };
    const placeholder = hint ?? (isBuilt ? "by class" : "none");
    return html`<${Field} ...${{ label, of: name, value, look, placeholder, onText }} />`;
  };
  const part = ({ path, label, value }: Part): View => {
    const typed = row.parts?.[path];
    const onText = (text: string): void => {
      const next = withPart(row, path, text);
      onChange(() => next, path);
    };
    const look = `${label.length + value.length > 16 ? "wide" : ""} ${typed ? "typed" : ""}`;
    const props = { label, of: name, value: typed ?? value, look, placeholder: value, onText };
    return html`<${Field} key=${path} ...${props} />`;
  };
  const count = field("count", entry.count ?? 1, "tiny");
  const build = row.kind === "hero" && [
    choice("Class", row.heroClass, CLASS_NAMES, (heroClass) => {
      onChange(() => checked({ ...row, heroClass }));
    }, { of: name, look: "half" }),
    choice("Level", row.level, ALL_LEVELS, (level) => {
      onChange(() => checked({ ...row, level: Number(level) }));
    }, { of: name, look: "tiny" }),
  ];
  const more = (): View =>
    html`
      <div class="fields">
        ${side === "player" && count}
        ${field("initiativeModifier", entry.initiativeModifier ?? 0)}
        ${field("arrives", entry.arrives ?? 1)}
        ${isBuilt && [
          field("toHit", edits.toHit?.toString()),
          field("attacks", edits.attacks),
          entry.spellcasting && field("saveDc", edits.saveDc),
          field("damage", edits.damage, "wide"),
          field("spells", edits.spells?.join(", "), "wide"),
        ]}
        ${row.kind === "sheet" && partsOf(row.sheet).map(part)}
      </div>
      <${Sheet} entry=${entry} />
    `;
  const choices = (): View => {
    const given = own ? choicesIn(own) : {};
    const words = (keys: Choice[], width: string): View =>
      keys.map((key) => field(key, edits[key] ?? given[key], width, given[key] ?? EXAMPLES[key]));
    return html`
      <div class="fields">
        ${words([own ? "classes" : "moreClasses", "subclass", "species", "background"], "half")}
      </div>
      <div class="fields">
        ${ABILITIES.map((it) => field(it, edits[it], "tiny", String(entry.scores?.[it])))}
      </div>
      <div class="fields">${words(["feats", "armor", "weapons", "items"], "wide")}</div>
    `;
  };
  const typed = CHOICE_KEYS.filter((key) => key in edits).length;
  const chosen = ["Choices", edits.moreClasses, typed > 0 && `${typed} given`].filter(Boolean).join(
    " · ",
  );
  const notes = [
    row.kind === "sheet" && heroClass &&
    (heroClass.includes("/") ? heroClass : `${heroClass} ${level}`),
    entry.isAlly && "ally",
    entry.arrives && `arrives in round ${entry.arrives}`,
    challenge && `CR ${challenge}`,
    side === "player" && (entry.count ?? 1) > 1 && `${entry.count} of them`,
    leftOut.length > 0 && isRough && "rough",
  ].filter(Boolean);
  const title = ["More", ...notes].join(" · ");
  const out = row.isOut ? "Bring in" : "Sit out";
  const sitOut = (): void => onChange(() => ({ ...row, isOut: !row.isOut }));
  return html`
    <li class=${row.isOut ? "strip combatant out" : "strip combatant"}>
      <div class="fields">
        ${field("name", name, "half name")}
        ${build}
        ${side === "monster" && count}
        ${field("hitPoints", entry.hitPoints, "tiny")}
        ${field("armorClass", entry.armorClass, "tiny")}
      </div>
      ${changeNotes(row, edition, onChange)}
      ${side === "player" && leftOut.length > 0 &&
        html`<p class="change">${`Left out: ${leftOut.join(", ")}`}</p>`}
      <div class="actions">
        ${button(out, sitOut, { class: "quiet", "aria-label": `${out} ${name}` })}
        ${removeButton("Remove", `Remove ${name}`, onRemove)}
      </div>
      ${isBuilt &&
        html`<${Fold} title=${chosen} label=${`${chosen}: ${name}`} content=${choices} />`}
      <${Fold} title=${title} label=${`${title}: ${name}`} content=${more} />
    </li>
  `;
}

/** What a character sheet gave, as it would be typed. */
function choicesIn(build: CharacterBuild): Partial<Record<Choice, string>> {
  const { classes, subclasses, species, background, feats, armor, weapons, items } = build;
  return {
    classes: classes.map(({ name, level }) => `${name.toLowerCase()} ${level}`).join(", "),
    subclass: subclasses?.join(" / "),
    species,
    background,
    feats: feats?.join(", "),
    armor: armor?.join(", "),
    weapons: weapons?.map((it) => typeof it === "string" ? it : it.name).join(", "),
    items: items?.join(", "),
  };
}
