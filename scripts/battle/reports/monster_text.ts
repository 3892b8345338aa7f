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
import { columns } from "../../common/columns.ts";

export function monsterTable(monsters: readonly PartyEntry[]): string[] {
  const rows = monsters.map((monster) => [
    monster.name,
    monster.challenge ?? "",
    String(monster.hitPoints),
    String(monster.armorClass ?? ""),
    actionsOf(monster).map(titleOf).join(", "),
  ]);
  return columns([["Monster", "CR", "HP", "AC", "Actions"], ...rows], "lrrrl");
}

export function monsterLines(monster: PartyEntry): string[] {
  const {
    name,
    challenge,
    hitPoints,
    armorClass,
    initiativeModifier = 0,
    saves = {},
    leftOut = [],
  } = monster;
  const actions = actionsOf(monster);
  return [
    challenge === undefined ? name : `${name} (CR ${challenge})`,
    `${hitPoints} HP, AC ${armorClass ?? "none"}, initiative ${signed(initiativeModifier)}`,
    `Saves: ${
      Object.entries(saves).map(([ability, bonus]) => `${ability.toUpperCase()} ${signed(bonus)}`)
        .join(", ") || "+0"
    }`,
    actions.length > 0
      ? "Takes the first that it can of:"
      : "It has no action that does damage, and only defends.",
    ...actions.flatMap(actionLines),
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}`] : []),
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

function titleOf(action: Action): string {
  return action.name ?? { attack: "Attack", heal: "Heal", effect: "Effect" }[kindOf(action)];
}

function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}
