/** The kinds of game that a first-time organiser chooses from. Their rules are a start, to be edited. */

export interface Kind {
  id: string;
  name: string;
  about: string;
  hasTeams: boolean;
  hasWords: boolean;
  rules: string;
}

const ALWAYS =
  "Nobody gets hurt, and nothing may look like a real weapon. The umpire's word is final.";

export const KINDS: readonly Kind[] = [{
  id: "evening",
  name: "An evening",
  about: "Everyone is in one place, and tags their target.",
  hasTeams: false,
  hasWords: false,
  rules: [
    "Catch your target by tapping their shoulder while no other player is watching.",
    "They show you their code. Enter it on your page, and their target becomes yours.",
    "The last one standing wins.",
    ALWAYS,
  ].join("\n"),
}, {
  id: "words",
  name: "Words from home",
  about: "Get your target to say a secret word, on a call or in a chat.",
  hasTeams: false,
  hasWords: true,
  rules: [
    "Your page names a target and a word. Get them to say or write that word, without saying it first.",
    "Then claim the catch on your page, and they confirm it. Their target becomes yours.",
    "The last one standing wins.",
    ALWAYS,
  ].join("\n"),
}, {
  id: "teams",
  name: "Teams with rounds",
  about: "Weeks of play, with deadlines. A team with no kill in a round is out.",
  hasTeams: true,
  hasWords: false,
  rules: [
    "Sign up with the same team name as your team-mates. Any of you may catch anyone in your target team.",
    "Enter their code on your page before the round's deadline, with a link to your proof.",
    "A team with no kill in a round is out. The last team wins.",
    "Nobody can be caught in class, at work, at worship, inside their home or in a moving vehicle.",
    ALWAYS,
  ].join("\n"),
}];
