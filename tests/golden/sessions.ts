/** Our own battle transcripts. `deno task golden` writes them again from these arguments. */
export const BATTLES = {
  battle_party: { args: ["--seed", "7"], input: "" },
  battle_draw: { args: ["duel.csv", "--seed", "7", "--max-rounds", "1"], input: "" },
  battle_json: { args: ["duel.csv", "--seed", "7", "--json"], input: "" },
  battle_fifth: {
    args: [
      "heroes.json",
      "--vs",
      "hell hound, 2 giant spiders",
      "--rules",
      "simple",
      "--seed",
      "3",
    ],
    input: "",
  },
  battle_fifth_play: {
    args: ["heroes.json", "--vs", "ogre, 3 goblins", "--rules", "simple", "--seed", "3", "--play"],
    input: "1\n".repeat(80),
  },
  battle_full: {
    args: ["heroes.json", "--vs", "troll, ghoul, 2 wolves", "--seed", "3"],
    input: "",
  },
  battle_full_play: {
    args: [
      "heroes.json",
      "--vs",
      "ogre, 3 goblins",
      "--surprise",
      "monsters",
      "--seed",
      "3",
      "--play",
    ],
    input: "1\n".repeat(200),
  },
  battle_play: {
    args: ["--seed", "7", "--play"],
    input: `flee\nattack\norc\n9\ncave troll\nd\n${"1\n".repeat(60)}`,
  },
};
