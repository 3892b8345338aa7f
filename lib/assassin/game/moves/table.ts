/** Every move, under the type of its command and its event. */
import { address, served } from "./address.ts";
import { create } from "./create.ts";
import { edit } from "./edit.ts";
import { end } from "./end.ts";
import { enlist } from "./enlist.ts";
import { invite } from "./invite.ts";
import { join } from "./join.ts";
import { kill } from "./kill.ts";
import { leave } from "./leave.ts";
import { rekey } from "./rekey.ts";
import { relink } from "./relink.ts";
import { remove } from "./remove.ts";
import { report } from "./report.ts";
import { reshuffle } from "./reshuffle.ts";
import { revive } from "./revive.ts";
import { reword } from "./reword.ts";
import { signUp } from "./sign_up.ts";
import { start } from "./start.ts";
import { surrender } from "./surrender.ts";
import { undo } from "./undo.ts";
import { withdraw } from "./withdraw.ts";

/**
 * In the order in which the terminal and the umpire's page offer them. `deno pack` infers no types,
 * so a row without its `as typeof` would be missing from the package's `GameCommand`.
 */
export const MOVES = {
  signUp: signUp as typeof signUp,
  enlist: enlist as typeof enlist,
  remove: remove as typeof remove,
  start: start as typeof start,
  report: report as typeof report,
  surrender: surrender as typeof surrender,
  kill: kill as typeof kill,
  leave: leave as typeof leave,
  join: join as typeof join,
  revive: revive as typeof revive,
  edit: edit as typeof edit,
  relink: relink as typeof relink,
  reword: reword as typeof reword,
  undo: undo as typeof undo,
  reshuffle: reshuffle as typeof reshuffle,
  end: end as typeof end,
  invite: invite as typeof invite,
  rekey: rekey as typeof rekey,
};

/** @internal */
export type Moves = typeof MOVES;

/** What only the store and the other moves ask for. */
export const HOUSEKEEPING = { create, address, served, withdraw };
