import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  Battle,
  type BattleEvent,
  describeEvent,
  muster,
  type PartyEntry,
  Random,
} from "../../mod.ts";

/** Dice that show the given faces in turn. A choice among one thing uses none. */
export class ScriptedDice extends Random {
  constructor(readonly faces: number[]) {
    super(0);
  }

  override below(bound: number) {
    if (bound === 1) return 0;
    const face = this.faces.shift();
    assert(face !== undefined, `the script has no face for a d${bound}`);
    assert(face <= bound, `a d${bound} cannot show ${face}`);
    return face - 1;
  }
}

export function hero(stats: Partial<PartyEntry> = {}): PartyEntry {
  return { name: "Hero", side: "player", hitPoints: 20, ...stats };
}

export function orc(stats: Partial<PartyEntry> = {}): PartyEntry {
  return { name: "Orc", side: "monster", hitPoints: 20, ...stats };
}

/** A smart monster, which chooses the full rules. */
export function brute(stats: Partial<PartyEntry> = {}): PartyEntry {
  const hit = [{ type: "damage", dice: "1d8+2 bludgeoning" }] as const;
  return orc({
    name: "Brute",
    powers: [{ name: "Club", steps: [{ type: "attack", hit }] }],
    ...stats,
  });
}

/** Fights `rounds` rounds in file order on exactly `faces`, and gives the turns' sentences. */
export function playOut(party: PartyEntry[], faces: number[], rounds = 1) {
  const characters = muster(party.map((entry, at) => ({ ...entry, initiativeModifier: -at })));
  const random = new ScriptedDice([...characters.map(() => 10), ...faces]);
  const events: BattleEvent[] = [];
  const battle = new Battle(characters, { random, onEvent: (event) => events.push(event) });
  for (let round = 0; round < rounds; round++) battle.runRound();
  assertEquals(random.faces, [], "faces were left over");
  const lines = events
    .filter(({ type }) => !["initiative", "round", "roundEnd", "end"].includes(type))
    .flatMap(describeEvent)
    .map((line) => line.trim());
  return { battle, events, lines, hitPoints: characters.map(({ hitPoints }) => hitPoints) };
}

export function classicStats(mostHitPoints: number) {
  return fc.record({
    hitPoints: fc.integer({ min: 1, max: mostHitPoints }),
    initiativeModifier: fc.integer({ min: -25, max: 25 }),
    attackModifier: fc.integer({ min: -9, max: 6 }),
    tactic: fc.constantFrom("aggressive", "cautious"),
    target: fc.constantFrom("random", "weakest", "strongest"),
  });
}

/** Fights of up to `most` a side. */
export function fights(stats: fc.Arbitrary<Partial<PartyEntry>>, most: number) {
  const side = fc.array(stats, { minLength: 1, maxLength: most });
  return fc.tuple(side, side).map((
    [players, monsters],
  ) => [...monsters.map(orc), ...players.map(hero)]);
}
