import { withTraitsResolved } from "../../../lib/battle/content/traits.ts";
import { describeBuild, describeContent } from "./sheet/describe_sheet.ts";
import type { Outline } from "./sheet/describe_steps.ts";
import { inBrackets, signed } from "./sheet/describe_tests.ts";
import {
  type Action,
  actionsOf,
  type Attack,
  isKind,
  kindOf,
  type PartyEntry,
  type SaveDamage,
} from "../../../lib/battle/sheet/sheet.ts";
import { counted } from "../../../lib/core/text.ts";

export function monsterLines(monster: PartyEntry): string[] {
  const {
    name,
    challenge,
    hitPoints,
    armorClass,
    initiativeModifier = 0,
    saves = {},
    size,
    kinds = [],
    leftOut = [],
    isRough = true,
  } = monster;
  const body = [size, kinds.join(", ")].filter(Boolean).join(" ");
  return [
    `${name}${inBrackets([challenge && `CR ${challenge}`])}${body && `, ${body}`}`,
    `${hitPoints} HP, AC ${armorClass ?? "none"}, initiative ${signed(initiativeModifier)}`,
    `Saves: ${
      Object.entries(saves).map(([ability, bonus]) => `${ability.toUpperCase()} ${signed(bonus)}`)
        .join(", ") || "+0"
    }`,
    ...describeBuild(monster),
    ...describeContent(withTraitsResolved(monster)).flatMap((part) => outlineLines(part)),
    ...(monster.powers ? [] : simpleLines(actionsOf(monster))),
    ...(monster.powers?.length === 0 ? ["It has no action that bears on a fight."] : []),
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}`] : []),
    ...(leftOut.length > 0 && isRough && monster.powers
      ? ["Its odds are rough: what is left out could change a verdict."]
      : []),
  ];
}

function outlineLines({ text, under }: Outline, indent = ""): string[] {
  return [
    `${indent}${text}${under.length > 0 ? ":" : ""}`,
    ...under.flatMap((line) => outlineLines(line, `${indent}  `)),
  ];
}

function simpleLines(actions: readonly Action[]): string[] {
  return [
    actions.length > 0
      ? "Takes the first that it can of:"
      : "It has no action that does damage, and only defends.",
    ...actions.flatMap(actionLines),
  ];
}

function actionLines(action: Action): string[] {
  const limits = [
    action.uses !== undefined && counted(action.uses, "use"),
    action.recharge !== undefined && `recharge ${action.recharge}`,
  ].filter(Boolean).join(", ");
  const title = `  ${titleOf(action)}${limits && ` (${limits})`}:`;
  if (isKind(action, "heal")) return [`${title} heals ${action.heal}`];
  if (isKind(action, "effect")) {
    return [`${title} ${counted(action.targets ?? 1, "target")}, ${saveText(action)}`];
  }
  const lines = action.attacks.map(attackText);
  return lines.length === 1
    ? [`${title} ${lines[0]}`]
    : [title, ...lines.map((line) => `    ${line}`)];
}

function attackText({ name, toHit, damage, count = 1, onHit }: Attack): string {
  return [
    [count > 1 && `${count} x`, name].filter(Boolean).join(" "),
    toHit !== undefined && `${signed(toHit)} to hit`,
    `${damage} damage`,
    onHit && `then ${saveText(onHit)}`,
  ].filter(Boolean).join(", ");
}

function saveText({ damage, save, dc, onSave = "half" }: SaveDamage): string {
  return `${damage} damage (DC ${dc} ${save.toUpperCase()} save for ${onSave})`;
}

export function titleOf(action: Action): string {
  return action.name ?? { attack: "Attack", heal: "Heal", effect: "Effect" }[kindOf(action)];
}
