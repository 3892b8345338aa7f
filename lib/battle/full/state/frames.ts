import * as bits from "./bits.ts";
import * as layout from "./layout.ts";
import type { Creature, Fight, Frame } from "./model.ts";
import type { Origin } from "./parts.ts";

const { BOUNDS } = layout;
const { UNTYPED } = bits;

const TYPES = UNTYPED + 1;

/** The first is nobody's: tests of what is at hand read it when nothing is. */
export function makeFrames(nobody: Creature): Frame[] {
  const origin = { name: "", isNamed: false, spell: -1, circumstances: 0, concentration: false };
  // A trigger at the greatest depth may still use a power, which may draw an opportunity attack.
  return Array.from({ length: BOUNDS.depth + 4 }, () => {
    const pending = { amounts: new Int32Array(TYPES), types: 0, total: 0, lead: 0, event: null };
    const frame: Frame = {
      actor: nobody,
      target: nobody,
      origin,
      cause: null!,
      record: 0,
      circumstances: 0,
      isRoll: false,
      natural: 0,
      margin: 0,
      save: null,
      amount: 0,
      damageTypes: 0,
      absorbed: 0,
      isAverted: false,
      isSettled: false,
      didHit: false,
      doubles: false,
      extraDice: 0,
      halves: false,
      sharedRoll: 0,
      isFirstTarget: true,
      pending,
      ownPending: pending,
      targets: [],
    };
    frame.cause = frame;
    return frame;
  });
}

/** Whoever enters a frame lowers `fight.depth` again, and puts back any other key that it sets. */
export function enter(fight: Fight, actor: Creature, target: Creature, origin: Origin): Frame {
  fight.depth++;
  const frame = fight.frames[fight.depth]!;
  frame.actor = actor;
  frame.target = target;
  frame.origin = origin;
  frame.circumstances = origin.circumstances;
  frame.amount = 0;
  frame.damageTypes = 0;
  frame.margin = 0;
  frame.isAverted = false;
  frame.isSettled = false;
  frame.didHit = false;
  frame.doubles = false;
  frame.extraDice = 0;
  frame.halves = false;
  frame.sharedRoll = 0;
  frame.isFirstTarget = true;
  return frame;
}
