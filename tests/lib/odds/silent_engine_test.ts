import { assertEquals } from "@std/assert";
import { silentEngine } from "../../../lib/odds/silent_engine.ts";
import { Battle, muster, type PartyEntry, Random } from "../../../mod.ts";
import released from "../../fixtures/released_odds.json" with { type: "json" };

Deno.test("one silent engine, used again and again, agrees with a new Battle on every seed", () => {
  for (const fight of released) {
    const party = fight.party as PartyEntry[];
    const engine = silentEngine(party, new Random(0));
    for (let seed = 1; seed <= 60; seed++) {
      engine.restart(new Random(seed));
      const outcome = engine.fightAfresh();
      const characters = muster(party);
      const battle = new Battle(characters, { random: new Random(seed), onEvent: () => {} });
      assertEquals(
        [outcome, engine.round, engine.fighters.map(({ character }) => character.hitPoints)],
        [battle.run(), battle.round, characters.map(({ hitPoints }) => hitPoints)],
        `${fight.name}, seed ${seed}`,
      );
    }
  }
});
