/** Every move, under the type of its command and its event. */
import { address, served } from "./address.ts";
import { create } from "./create.ts";
import { end } from "./end.ts";
import { join } from "./join.ts";
import { kill } from "./kill.ts";
import { leave } from "./leave.ts";
import { relink } from "./relink.ts";
import { report } from "./report.ts";
import { reshuffle } from "./reshuffle.ts";
import { revive } from "./revive.ts";
import { signUp } from "./sign_up.ts";
import { start } from "./start.ts";
import { surrender } from "./surrender.ts";
import { undo } from "./undo.ts";
import { withdraw } from "./withdraw.ts";

/** In the order in which the terminal and the umpire's page offer them. */
export const MOVES = {
  signUp,
  start,
  report,
  surrender,
  kill,
  leave,
  join,
  revive,
  relink,
  undo,
  reshuffle,
  end,
};

/** @internal */
export type Moves = typeof MOVES;

/** What only the store and the other moves ask for. */
export const HOUSEKEEPING = { create, address, served, withdraw };
