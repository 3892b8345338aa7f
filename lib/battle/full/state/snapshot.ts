import type { Patch } from "../../ground/terrain.ts";
import { CreatureState, Progress, TeamState } from "./changing.ts";
import type { Fight } from "./model.ts";

/** A fight as it stands between turns, to go back to. */
export class Snapshot {
  readonly #progress: Progress;
  readonly #players: TeamState;
  readonly #monsters: TeamState;
  readonly #creatures: readonly CreatureState[];
  readonly #numbers: Int32Array;
  readonly #patches: readonly Patch[];

  constructor(readonly fight: Fight) {
    const { numbers, records, unused } = fight;
    this.#progress = new Progress().copy(fight);
    this.#players = new TeamState().copy(fight.players);
    this.#monsters = new TeamState().copy(fight.monsters);
    this.#creatures = fight.creatures.map((creature) => new CreatureState().copy(creature));
    this.#patches = fight.field.patches;
    this.#numbers = numbers.slice(0, numbers.length - records.length + unused);
  }

  restore(): void {
    const { fight } = this;
    const { players, monsters, field } = fight;
    // Dormant places and the sides' lists are left alone, unless something has touched them.
    const isRearranged = fight.isRearranged || this.#progress.isRearranged;
    const creatures = isRearranged ? fight.creatures : fight.listed;
    fight.copy(this.#progress);
    players.copy(this.#players);
    monsters.copy(this.#monsters);
    fight.numbers.set(this.#numbers);
    field.patches = this.#patches;
    for (let at = 0; at < creatures.length; at++) field.lift(creatures[at]!);
    if (isRearranged) this.#regroup();
    for (let at = 0; at < creatures.length; at++) {
      const creature = creatures[at]!.copy(this.#creatures[at]!);
      if (creature.place >= 0) creature.team.line[creature.place] = creature;
      field.put(creature, creature.presence);
    }
  }

  #regroup(): void {
    const { creatures, kinds, players, monsters, order, listed } = this.fight;
    for (const team of [players, monsters]) {
      team.line.length = 0;
      team.roster.length = 0;
    }
    order.length = listed.length;
    for (const creature of creatures) {
      const { kind, place } = this.#creatures[creature.index]!;
      if (creature.kind !== kind) creature.wear(kinds[kind]!);
      if (place < 0) continue;
      creature.team.line.push(creature);
      creature.team.roster.push(creature);
    }
  }
}
