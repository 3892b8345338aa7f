/** The bench fight in dnd-combat-simulator, used in its fastest way: built once, reset each time. */
import peer from "dnd-combat-simulator";

const [trials = 0, armorClass, toHit] = Deno.args.map(Number);
const combat = new peer.Combat();
for (
  const [side, hitPoints, initiative, bonus] of [["players", 20, 2, 3], [
    "monsters",
    25,
    0,
    2,
  ]] as const
) {
  const party = new peer.Party();
  for (let copy = 0; copy < 4; copy++) {
    party.addMember(
      new peer.Combatant(side + copy, hitPoints, armorClass, initiative, toHit, 8, 1, bonus),
    );
  }
  party.selectTarget = (enemies: unknown[]) => enemies[Math.floor(Math.random() * enemies.length)];
  combat.addParty(party, side);
}

let wins = 0;
const began = performance.now();
for (let trial = 0; trial < trials; trial++) {
  if (combat.runFight()[0].party_id === "players") wins++;
  combat.reset();
}
console.log(
  JSON.stringify({ perSecond: 1000 * trials / (performance.now() - began), wins: wins / trials }),
);
