/** Nobody tells the table where a turn with real dice went, so it guesses. */
import { engage } from "../full/resume/known_places.ts";
import { FRIGHTENED } from "../full/state/bits.ts";
import type { Creature } from "../full/state/model.ts";
import type { Body } from "../ground/body.ts";
import { HARMFUL } from "../ground/terrain.ts";
import type { Scene } from "./scene.ts";

/** It went to where it fights `foe`, or its nearest enemy, and did not stay in a zone that harms it. */
export function guessMove(scene: Scene, mover: Creature, foe: Creature | null = null): void {
  const { fight, fight: { field } } = scene;
  if (scene.changes.isPlaced) return;
  if (!fight.canGoOn(mover) || mover.isSurprised || mover.speed + mover.flySpeed === 0) return;
  if (!(mover.conditions & FRIGHTENED)) engage(fight, mover, foe);
  // Whoever fights one with a harmful aura has to stand in it.
  const isSafe = (place: Body): boolean =>
    !field.patches.some(({ area, traits }) =>
      area.shape !== "around" && traits[mover.side]! & HARMFUL && field.catches(area, place)
    );
  if (isSafe(mover)) return;
  const isWanted = (place: Body): boolean => isSafe(place) && field.hasWay(place, 1, mover);
  const place = field.findRoom(mover, mover, isWanted);
  if (place) field.moveTo(mover, place.x, place.y, place.z);
}
