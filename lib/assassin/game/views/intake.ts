/** What saving a list would do, for the umpire to look over first. */
import { nameKey } from "../../../core/name.ts";
import type { Entrant } from "../state/entrant.ts";
import type { Game } from "../state/game.ts";
import { planIntake } from "../state/intake.ts";
import { enrolled } from "../state/members.ts";

export interface IntakeView {
  /** `sharesWith` is someone in the lobby who has the same e-mail. */
  added: (Entrant & { sharesWith?: string })[];
  changed: { name: string; changes: string[] }[];
  skipped: { name: string; reason: "known" | "removed" | "namesake" }[];
}

const LABELS = { name: "name", group: "group", email: "e-mail" } as const;

export function intakeView(game: Game, rows: readonly Entrant[], restores: boolean): IntakeView {
  const { added, changed, skipped } = planIntake(game, rows, restores);
  const owners = new Map(enrolled(game).map(({ email, name }) => [email && nameKey(email), name]));
  return {
    added: added.map((entrant) => {
      const sharesWith = entrant.email && owners.get(nameKey(entrant.email));
      return sharesWith ? { ...entrant, sharesWith } : entrant;
    }),
    changed: changed.map(({ member, entrant }) => {
      const changes = (["name", "group", "email"] as const)
        .filter((part) => member[part] !== entrant[part])
        .map((part) => `${LABELS[part]}: ${member[part] ?? "none"} → ${entrant[part]}`);
      return { name: member.name, changes: changes.length > 0 ? changes : ["a new dossier"] };
    }),
    skipped,
  };
}
