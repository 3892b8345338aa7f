import type { Game, HistoryEntry, Member } from "../state/game.ts";
import { sortedMembers } from "../state/sorting.ts";

/** Who plays again, and who is left out for having left or been eliminated. Nobody forgotten does. */
export function rematchOf(
  game: Game,
  isEveryone: boolean,
): { players: Member[]; leftOut: string[] } {
  const known = sortedMembers(game).filter(({ isForgotten }) => !isForgotten);
  const isLeftOut = ({ death }: Member): boolean =>
    !isEveryone && (death?.cause === "left" || death?.cause === "eliminated");
  return {
    players: known.filter((member) => !isLeftOut(member)),
    leftOut: known.filter(isLeftOut).map(({ name }) => name),
  };
}

/** Where the new umpire's link may be mailed: not to an address that a deputy may have set. */
export function ownAddressOf({ setup, history }: Game): string | null {
  const isDeputys = ({ type, maker }: HistoryEntry): boolean =>
    type === "set" && typeof maker === "object" && maker.deputy !== undefined;
  return history.some(isDeputys) ? null : setup.umpireEmail;
}
