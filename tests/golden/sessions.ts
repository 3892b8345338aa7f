/** Our own battle transcripts. `deno task golden` writes them again from these arguments. */
export const BATTLES = {
  battle_party: { args: ["--seed", "7"], input: "" },
  battle_draw: { args: ["duel.csv", "--seed", "7", "--max-rounds", "1"], input: "" },
  battle_json: { args: ["duel.csv", "--seed", "7", "--json"], input: "" },
  battle_play: {
    args: ["--seed", "7", "--play"],
    input: `flee\nattack\norc\n9\ncave troll\nd\n${"1\n".repeat(60)}`,
  },
};
