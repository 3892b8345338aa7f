/** Every kind of move in any order, with teams and without. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Ring } from "../../../../lib/assassin/classic/ring.ts";
import type { GameEvent } from "../../../../lib/assassin/game/moves/move.ts";
import { applyEvent, type Command } from "../../../../lib/assassin/game/moves/play.ts";
import * as MOVES from "../../../../lib/assassin/game/moves/table.ts";
import { Game, type Member } from "../../../../lib/assassin/game/state/game.ts";
import { targetOf } from "../../../../lib/assassin/game/state/teams.ts";
import { playerStory, playerView } from "../../../../lib/assassin/game/views/player.ts";
import { boardView, historyView, statusView } from "../../../../lib/assassin/game/views/public.ts";
import { claimsView, ringView } from "../../../../lib/assassin/game/views/secrets.ts";
import { InputError, Random, shuffle } from "../../../../mod.ts";
import type { GameStore } from "../../../../scripts/assassin/store/store.ts";
import { createApp } from "../../../../scripts/assassin/web/app.ts";
import { entrant, lobbyGame, numbered } from "../../../support/game.ts";

const LOBBY_ONLY = ["signUp", "enlist", "remove", "invite", "start"];
const TYPES = Object.keys(MOVES).filter((type) => !LOBBY_ONLY.includes(type));
const OFTEN = ["undo", "undo", "undo", "claim", "claim", "claim", "round", "revive", "report"];
const GROUPS = ["Red", "Red", "Blue", "Blue", "Green", "Green", "Green", null, null, "Gold"];

const steps = fc.array(
  fc.record({
    type: fc.constantFrom(...TYPES, ...OFTEN),
    one: fc.nat(11),
    other: fc.nat(11),
    either: fc.boolean(),
    or: fc.boolean(),
  }),
  { minLength: 70, maxLength: 70 },
);
type Step = typeof steps extends fc.Arbitrary<(infer It)[]> ? It : never;

/** One command with every move's fields, most of them chosen so as to be accepted. */
function commandOf(game: Game, { type, one, other, either, or }: Step): Command {
  const [first, second] = [one, other].map((at) => game.members[at % game.members.length]!) as [
    Member,
    Member,
  ];
  const prey = either
    ? targetOf(game, first)?.members.find(({ death }) => !death) ?? second
    : second;
  const isAnswer = ["confirm", "deny", "uphold", "dismiss"].includes(type);
  return {
    type,
    name: (isAnswer && claimsView(game)[0]?.victim) || first.name,
    names: [first.name, second.name],
    by: either ? second.name : undefined,
    target: prey.name,
    code: prey.code,
    note: `note ${one}`,
    reason: `reason ${one}`,
    text: or ? "" : "Spoons",
    entrant: entrant(`Late ${one}`, GROUPS[other % GROUPS.length]),
    newName: `Team ${other}`,
    changes: type === "set"
      ? { title: `Title ${one}`, approval: or }
      : { group: GROUPS[other % GROUPS.length] },
    page: "invite",
    ends: "1h",
    until: or ? undefined : `${1 + other}0m`,
    isOff: or,
    isVoid: or,
    culls: either,
    reshuffles: or,
  } as unknown as Command;
}

/** What undo must bring back. Rulings and claims that were made since are not undone. */
function standings(game: Game) {
  const { alive, graveyard, kills, winners, teams } = statusView(game, 0);
  const unnamed = teams?.map(({ members, alive, kills }) => ({ members, alive, kills }));
  const ring = ringView(game).map(({ name, members }) => members ?? name);
  return { ring, alive, graveyard, kills, winners, teams: unnamed };
}

function everything(game: Game, now: number) {
  const players = game.members.map((it) => [playerView(game, it), playerStory(game, it), it.token]);
  return [
    statusView(game, now),
    ringView(game),
    claimsView(game),
    historyView(game),
    boardView(game),
    players,
  ];
}

function assertOneRing(game: Game) {
  const ring = ringView(game);
  const living = ring.flatMap(({ name, members }) => members ?? name);
  assertEquals([living.sort(), living.length], [statusView(game, 0).alive.sort(), game.alive]);
  assert(ring.every(({ members }) => members?.length !== 0));
  ring.forEach(({ target }, at) => assertEquals(target, ring[(at + 1) % ring.length]!.name));
}

function replay(log: [GameEvent, string][]) {
  const game = new Game();
  for (const [event, at] of JSON.parse(JSON.stringify(log))) applyEvent(game, event, at);
  return game;
}

/** Changes every secret that `reader` is not owed; with none, as for the board, all of them. */
function scramble(game: Game, reader: Member | undefined) {
  const target = reader && targetOf(game, reader);
  for (const member of game.members.filter((it) => it !== reader)) {
    const isMark = member.team === target && !member.death;
    Object.assign(
      member,
      { token: "?", code: "?", email: "?" },
      !isMark && { word: "?", dossier: [] },
    );
    if (member.claim?.killer !== reader) member.claim = null;
    if (member.death) Object.assign(member.death, { reason: "?", note: "?" });
  }
  const known = target ? [reader!.team.id, target.id] : [];
  const rest = [...game.ring].filter((id) => !known.includes(id));
  game.ring = new Ring([...known, ...shuffle(rest, new Random(game.revision))]);
}

async function pagesOf(game: Game, paths: string[], now: number) {
  const store = { read: () => game } as GameStore;
  const app = createApp({ store, base: "http://host", now: () => now, log() {} });
  const pages = await Promise.all(
    paths.flatMap((path) =>
      ["text/html", "application/json"].map(async (Accept) =>
        await app.request(path, { headers: { Accept } })
      )
    ),
  );
  assert(pages.every(({ status }) => status < 400));
  return Promise.all(pages.map(async (page) => [[...page.headers], await page.text()]));
}

for (const hasTeams of [false, true]) {
  Deno.test(`any moves ${hasTeams ? "with" : "without"} teams keep one ring, undo, replay and keep secrets`, async () => {
    const made = new Set<string>();
    const property = fc.asyncProperty(steps, async (plan) => {
      const { game, log, make, clock } = lobbyGame();
      const times = [new Date(clock.ms).toISOString()];
      const play = (
        command: Command,
      ) => [make(command), times.push(new Date(clock.ms).toISOString())];
      const entrants = numbered(10).map((name, at) => (
        { ...entrant(name, GROUPS[at]), dossier: [{ label: "Locker", value: `${at}` }] }
      ));
      play({ type: "signUp", entrants });
      play({
        type: "start",
        shuffles: true,
        words: [..."abcdefghijkl"].map((it) => `word-${it}`),
        hasTeams,
      });

      const earlier = [];
      for (const [at, step] of plan.entries()) {
        clock.ms += 10 * 60_000;
        const [before, whole, undoable] = [
          standings(game),
          everything(game, clock.ms),
          game.undoable.length,
        ];
        try {
          play(commandOf(game, step));
          made.add(step.type);
          if (step.type === "undo") assertEquals(standings(game), earlier.pop());
          else if (game.undoable.length > undoable) earlier.push(before);
          else assertEquals(standings(game), before);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          assertEquals(everything(game, clock.ms), whole);
        }
        assertOneRing(game);
        if (at % 14 !== 13) continue;

        const copy = () => replay(log.map((event, place) => [event, times[place]!]));
        assertEquals(everything(copy(), clock.ms), everything(game, clock.ms));
        const { id, token } = [...game.byToken.values()][step.one % game.byToken.size]!;
        const own = ["", "/surrender", "/claim"].map((rest) => `/p/${token}${rest}`);
        for (const [reader, paths] of [[id, own], [-1, [`/board/${game.access.board}`]]] as const) {
          const other = copy();
          scramble(other, other.members[reader]);
          assertEquals(
            await pagesOf(other, [...paths], clock.ms),
            await pagesOf(game, [...paths], clock.ms),
          );
        }
      }
    });
    await fc.assert(property, { seed: 19, numRuns: 25 });
    assertEquals(TYPES.filter((type) => !made.has(type)), hasTeams ? [] : ["team"]);
  });
}
