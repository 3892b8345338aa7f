/** A random command of every type, most of them chosen so as to be accepted. */
import type { Command } from "../../lib/assassin/game/moves/play.ts";
import { type Game, phaseOf } from "../../lib/assassin/game/state/game.ts";
import { targetOf } from "../../lib/assassin/game/state/teams.ts";
import { claimsView } from "../../lib/assassin/game/views/secrets.ts";
import type { Uniform } from "../../lib/dice/chance.ts";
import { pick } from "../../lib/dice/shuffle.ts";

/** Few, so that they clash: with each other, by case, and a player's with a team's. */
const NAMES = ["Ann", "Al", "Bob", "Bea", "Cy", "Di", "Eve", "Flo", "Gus", "Zed", "ZED", "Gold"];
const GROUPS = ["Red", "Red", "RED", "Blue", "Blue", "Green", "Gold", "Gold", "Cy", null, null];

type Type = Command["type"];
type Fields = { [T in Type]: () => Omit<Extract<Command, { type: T }>, "type"> };

const IN_LOBBY: Type[] = ["enlist", "remove", "invite", "edit", "join", "start"];
const OFTEN: Type[] = ["undo", "undo", "undo", "undo", "edit", "edit", "join", "revive", "claim"];
const IN_ROUNDS: Type[] = ["round", "report", "safe", "expire", "close", "uphold", "dismiss"];
const ZONE = "Europe/London";

/** A new move needs a row here. */
function fieldsFor(game: Game, hasTeams: boolean, random: Uniform): Fields {
  const coin = () => random.below(2) === 0;
  const perhaps = <T>(value: T) => random.below(3) === 0 ? value : undefined;
  const players = [...game.byName.values()];
  const nameAmong = (some: { name: string }[]) => some.length > 0 ? pick(some, random).name : "Ann";
  const anyone = () => nameAmong(players);
  const email = () => pick(["a@example.org", "b@example.org", null], random);
  const entrant = (name = pick(NAMES, random)) => (
    { name, email: email(), group: pick(GROUPS, random) }
  );
  const named = () => ({ name: anyone() });
  const several = () => ({ names: coin() ? [anyone()] : [anyone(), anyone()] });
  const claimed = () => ({ name: nameAmong(claimsView(game).map((it) => ({ name: it.victim }))) });
  const ruled = () => ({ ...claimed(), reason: perhaps(`${anyone()} saw it`) });
  const hunt = () => {
    const hunter = players.length > 0 ? pick(players, random) : undefined;
    const targets = hunter && random.below(4) > 0 && targetOf(game, hunter)?.members;
    const prey = hunter && pick(targets || players, random);
    return {
      name: hunter?.name ?? "Ann",
      target: prey?.name,
      code: prey?.code ?? "",
      note: perhaps(`I got ${prey?.name}`),
    };
  };
  const term = () =>
    coin() ? { isOff: true } : { until: perhaps(pick(["45m", "3h"], random)), zone: ZONE };
  const personal = () => ({ name: perhaps(pick(GROUPS, random)) ?? anyone(), ...term() });
  const nothing = () => ({});
  return {
    create: nothing,
    address: () => ({ url: "https://example.org" }),
    served: () => ({ url: "http://example.org" }),
    signUp: () => ({ entrants: NAMES.slice(0, 4 + random.below(4)).map(entrant) }),
    enlist: () => ({ entrants: [entrant(), entrant()], restores: coin() }),
    remove: several,
    invite: nothing,
    start: () => ({
      shuffles: coin(),
      words: coin() ? [..."abcde"] : null,
      hasTeams,
      isPaidOnly: coin(),
    }),
    report: hunt,
    surrender: () => ({ name: anyone(), by: perhaps(anyone()) }),
    claim: hunt,
    confirm: claimed,
    deny: claimed,
    uphold: ruled,
    dismiss: ruled,
    strike: () => ({ name: nameAmong(game.deaths.map(({ victim }) => victim)) }),
    team: () => ({
      name: pick(GROUPS, random) ?? anyone(),
      newName: pick(GROUPS, random) ?? anyone(),
    }),
    paid: () => ({ names: [anyone(), pick(GROUPS, random) ?? anyone()], isOff: perhaps(true) }),
    deputy: () => ({
      name: pick(["Dee", "Ann"], random),
      plays: perhaps(anyone()),
      isOff: perhaps(true),
    }),
    forget: () => ({ name: nameAmong(game.members) }),
    forgetAll: nothing,
    expire: nothing,
    kill: () => ({ name: anyone(), by: coin() ? anyone() : undefined }),
    leave: named,
    eliminate: several,
    join: () => ({ entrant: entrant() }),
    revive: () => ({ name: nameAmong(players.filter(({ death }) => death)), isVoid: coin() }),
    edit: () => ({
      name: anyone(),
      changes: {
        name: perhaps(pick(NAMES, random)),
        email: perhaps(email()),
        group: random.below(4) > 0 ? pick(GROUPS, random) : undefined,
      },
      answers: perhaps(`Friend: ${anyone()}`),
    }),
    relink: named,
    reword: named,
    undo: nothing,
    reshuffle: nothing,
    end: () => ({ winners: perhaps([anyone()]) }),
    round: () => ({
      ends: pick(["1h", "3h", "1d"], random),
      isExtension: perhaps(true),
      culls: perhaps(true),
      reshuffles: perhaps(true),
      every: perhaps(pick(["1d", "1w", "90m"], random)),
      zone: ZONE,
    }),
    close: () => ({ culls: random.below(4) > 0, reshuffles: coin(), next: perhaps("2h") }),
    announce: () => coin() ? { isOff: true } : { text: "Spoons" },
    safe: personal,
    bounty: personal,
    purge: term,
    pause: () => ({ until: "1h", zone: ZONE }),
    resume: nothing,
    set: () => ({
      changes: {
        title: pick(NAMES, random),
        approval: perhaps(coin()),
        fee: perhaps(5),
        questions: perhaps(["Year"]),
      },
    }),
    rekey: () => ({ page: "board" }),
  };
}

export function randomCommand(game: Game, hasTeams: boolean, random: Uniform): Command {
  const fields = fieldsFor(game, hasTeams, random);
  const type = randomType(game, Object.keys(fields) as Type[], random);
  return { ...fields[type](), type } as Command;
}

function randomType(game: Game, types: Type[], random: Uniform): Type {
  if (game.revision === 0) return "create";
  if (game.byName.size === 0) return "signUp";
  const likely = {
    lobby: IN_LOBBY,
    playing: [...OFTEN, ...IN_ROUNDS],
    over: ["undo", "undo", "undo", "undo", "undo", "forgetAll"] as Type[],
  }[phaseOf(game)];
  return pick(random.below(2) === 0 ? likely : types.filter((it) => it !== "create"), random);
}
