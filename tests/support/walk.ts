/** Random play of a saved game, and what must hold after every move of it. */
import { assert, assertEquals } from "@std/assert";
import { Ring } from "../../lib/assassin/classic/ring.ts";
import { erase, planErasure } from "../../lib/assassin/game/erasure/erase.ts";
import type { Forgotten } from "../../lib/assassin/game/moves/forget.ts";
import type { GameEvent } from "../../lib/assassin/game/moves/move.ts";
import {
  applyEvent,
  applyWithoutNews,
  type Command,
  decide,
  resumeNews,
} from "../../lib/assassin/game/moves/play.ts";
import { findMember, Game, type Member, phaseOf } from "../../lib/assassin/game/state/game.ts";
import {
  closesItself,
  closingTime,
  hasScored,
  isOverdue,
} from "../../lib/assassin/game/state/rounds.ts";
import { drawSecrets } from "../../lib/assassin/game/state/secrets.ts";
import { killsOf, livingIn, nameOf, teamsInRing } from "../../lib/assassin/game/state/teams.ts";
import { noticesOf } from "../../lib/assassin/game/views/notices.ts";
import { playerStory, playerView } from "../../lib/assassin/game/views/player.ts";
import { boardView, historyView, statusView } from "../../lib/assassin/game/views/public.ts";
import { moveReport } from "../../lib/assassin/game/views/report.ts";
import { isOpen } from "../../lib/assassin/game/state/claims.ts";
import { claimsView, ringView } from "../../lib/assassin/game/views/secrets.ts";
import { InputError } from "../../lib/core/problem.ts";
import { Random } from "../../lib/dice/random.ts";
import { randomCommand } from "./walk_commands.ts";

export interface Entry {
  at: string;
  event: GameEvent;
}

/** What an undo leaves as it is: the record of what happened, and secrets that have been seen. */
const NEVER_UNDONE = new Set([
  ...["revision", "counts", "history", "undoable", "undoSteps", "ringMovedAt", "byTeamName"],
  ...["news", "formerTargets", "formerNames", "standingSince", "hunters", "huntedSince"],
  ...["changedAt", "code", "word", "codes", "wordUses"],
  // What the passing of time has shown, and that a round's own closing was undone.
  ...["at", "atDeadline", "blocked", "isHeld"],
]);

const HOUR = 3_600_000, DAY = 24 * HOUR;
/** London's clocks change on 29 March 2026, which most walks pass. */
const BEFORE_SUMMER_TIME = "2026-03-15T12:00:00.000Z";

const onLondonClock = (iso: string) =>
  Temporal.Instant.from(iso).toZonedDateTimeISO("Europe/London").toPlainTime().toString();

export function replay(log: readonly Entry[]) {
  const game = new Game();
  for (const { at, event } of JSON.parse(JSON.stringify(log))) applyEvent(game, event, at);
  return game;
}

/** With news of the last move alone. */
function asInTerminal(log: readonly Entry[]) {
  const game = new Game();
  for (const { at, event } of log.slice(0, -1)) applyWithoutNews(game, event, at);
  resumeNews(game);
  applyEvent(game, log.at(-1)!.event, log.at(-1)!.at);
  return game;
}

/** Tries that many random commands after `log`, and gives the types of those that were accepted. */
export function walk(seed: number, hasTeams: boolean, tries: number, log: readonly Entry[] = []) {
  let [game, entries] = [replay(log), [...log]];
  const random = new Random(seed);
  const accepted: string[] = [];
  // Before each move that can be undone. `whole` holds only until a move that undo passes over.
  const earlier: { standings: string | null; whole: string | null }[] = [];
  let now = Date.parse(log.at(-1)?.at ?? BEFORE_SUMMER_TIME);
  /** By deadline, who was safe in the last moment before it. */
  const safeAt = new Map<string, Member[]>();

  function passTime() {
    const { round } = game.rulings;
    const [from, jump] = [now, random.below(24)];
    now += jump === 0 ? DAY * (1 + random.below(9)) : jump < 4 ? 2 * HOUR : 10 * 60_000;
    const deadline = Date.parse(round?.endsAt ?? "");
    if (!(from < deadline && deadline <= now)) return;
    safeAt.set(
      round!.endsAt,
      statusView(game, deadline - 1).safe.map((name) => findMember(game, name)!),
    );
  }

  /** As a store does it. */
  function forget(event: GameEvent & Forgotten) {
    const [events, before] = [entries.map((it) => it.event), scoresOf(game)];
    const erased = erase(events, planErasure(events, event)).log;
    entries = entries.map(({ at }, index) => ({ at, event: erased[index]! }));
    game = replay(entries);
    assertEquals(scoresOf(game), before);
    for (const { name, email, dossier } of event.players.map((id) => game.members[id]!)) {
      assert(/^Player \d+$/.test(name) && !email && !dossier, `${name} is erased`);
    }
    earlier.length = 0;
    safeAt.clear();
  }

  /** The undo of an earlier release, which passes over rulings. Later moves must still be sound. */
  function undoAsOfOld() {
    const last = game.undoable.findLast(({ effect }) => effect.undoneBy === "undo");
    // No earlier release could open a game with these moves, to pass over them.
    if (!last || game.undoable.some(({ type }) => type === "team" || type === "strike")) return;
    const secrets = last.effect.death
      ? drawSecrets(game, last.effect.death.victim.word, random)
      : null;
    entries.push({ at: new Date(now).toISOString(), event: { type: "undo", secrets } });
    applyEvent(game, entries.at(-1)!.event, entries.at(-1)!.at);
    assertSound(game);
    earlier.length = 0;
    safeAt.clear();
  }

  function make(command: Command) {
    const event = decide(game, command, random, now);
    if (event.type === "forget") forget(event as GameEvent & Forgotten);
    const [round, phase] = [game.rulings.round, phaseOf(game)];
    const isHeldBack = game.setup.approval ||
      (round && !closesItself(round) && isOverdue(round, now));
    const before = { standings: standingsOf(game), whole: stateOf(game) };
    const undoable = game.undoable.length;
    entries.push({ at: new Date(now).toISOString(), event });
    applyEvent(game, event, entries.at(-1)!.at);
    accepted.push(command.type);

    assertSound(game);
    if (game.history.at(-1)?.revision === game.revision) {
      const report = moveReport(game, command);
      if (game.revision % 8 === 0) assertEquals(moveReport(asInTerminal(entries), command), report);
    }
    for (const { member } of noticesOf(game)) {
      assert(member.death?.cause !== "left", "no news for leavers");
    }
    if (isHeldBack && ["report", "surrender"].includes(command.type)) {
      assertEquals(standingsOf(game), before.standings, "a report that must wait changes nothing");
    }
    if (command.type === "close" || command.type === "expire") {
      const culled = game.history.at(-1)!.effect.removed!;
      assert(!safeAt.get(round!.endsAt)?.some((it) => culled.includes(it)), "the safe are spared");
      assert(closingTime(game) > now, "a round closes once");
    }
    if (command.type === "expire" && game.rulings.round && /[dw]/.test(round!.closing!.every!)) {
      const [first, next] = [round!.firstEndsAt, game.rulings.round.endsAt].map(onLondonClock);
      // The hour that is skipped in spring has no time to keep.
      assert(first === next || first!.startsWith("01"), "a series keeps its time of day");
    }
    if (command.type === "undo") {
      const { standings, whole } = earlier.pop() ?? {};
      if (standings) assertEquals(standingsOf(game), standings);
      if (whole) assertEquals(stateOf(game), whole);
    } else if (game.undoable.length > undoable) earlier.push(before);
    else {
      for (const it of earlier) it.whole = null;
      if (phase === "lobby") { for (const it of earlier) it.standings = null; }
      else assertEquals(standingsOf(game), before.standings);
    }
  }

  for (let left = tries; left > 0; left--) {
    passTime();
    if (seed % 4 === 3 && random.below(20) === 0) undoAsOfOld();
    const command = randomCommand(game, hasTeams, random);
    const { revision } = game;
    try {
      make(command);
    } catch (cause) {
      if (cause instanceof InputError && game.revision === revision) continue;
      const story = historyView(game).map(({ text }) => text).join("\n");
      throw new Error(`Seed ${seed}, at ${JSON.stringify(command)}, after:\n${story}`, { cause });
    }
  }
  // A refusal that changed anything shows here too, since the log does not have it.
  const copy = replay(entries);
  assertEquals(stateOf(copy), stateOf(game));
  assertEquals(viewsOf(copy, now), viewsOf(game, now));
  return accepted;
}

export function assertSound(game: Game) {
  const players = game.members.filter(({ isGone }) => !isGone);
  const teams = game.teams.filter(({ members }) => members.length > 0);
  const same = (a: { id: number }[], b: { id: number }[], what: string) =>
    assertEquals(`${a.map(({ id }) => id).sort()}`, `${b.map(({ id }) => id).sort()}`, what);
  same([...game.byName.values()], players, "everyone is found by name");
  same([...game.byToken.values()], players, "everyone is found by link");
  same(teams.flatMap(({ members }) => members), players, "teams have the players, and no others");
  assert(players.every((it) => it.team.members.includes(it)), "everyone is in their own team");
  if (phaseOf(game) === "lobby") return assertEquals(game.deaths, []);

  const living = players.filter(({ death }) => !death);
  const ring = teamsInRing(game);
  same(ring, [...new Set(living.map(({ team }) => team))], "the ring has the teams that are in");
  ring.forEach(({ id }, at) => {
    const next = ring[(at + 1) % ring.length]!.id;
    assert(game.ring.targetOf(id) === next && game.ring.assassinOf(next) === id, "one ring");
  });
  same(ring.flatMap(livingIn), living, "the ring has the living");
  assertEquals(game.alive, living.length);
  for (const { alive, members } of game.teams) {
    assertEquals(alive, members.filter(({ death }) => !death).length);
  }

  const names = teams.map((team) => nameOf(team).toLowerCase());
  assertEquals(new Set(names).size, names.length, `no two teams of one name: ${names}`);
  for (const { group, team } of game.hasTeams ? players : []) {
    assertEquals(group?.toLowerCase(), team.name?.toLowerCase(), "a group is a team's name");
  }

  const kills = game.deaths.filter(({ cause, isVoid }) => cause === "caught" && !isVoid);
  for (const member of game.members) {
    assertEquals(killsOf(member).length, kills.filter(({ killer }) => killer === member).length);
    assert(!member.isGone || (member.credits.length === 0 && !member.death), "no ghost plays");
    assert(!member.death || game.deaths.includes(member.death), "every death is on record");
  }
  for (const team of game.teams) {
    assertEquals(killsOf(team).length, kills.filter((it) => it.team === team).length);
  }
  for (const { killer, team, victim } of game.openClaims) {
    assert(!killer?.isGone && living.includes(victim), "a claim is between players");
    assert((killer?.team ?? team) !== victim.team, "a claim is between rivals");
  }
  const open = game.claims.filter((claim) => isOpen(game, claim));
  same(
    game.openClaims.map((it) => it.victim),
    open.map((it) => it.victim),
    "the open claims are listed",
  );
}

/** What erasing someone must leave as it is. */
function scoresOf(game: Game) {
  const marks = game.members.map((it) => [it.hasPaid, it.code, it.token, hasScored(game, it.team)]);
  return [standingsOf(game), marks, game.openClaims.map(({ victim }) => victim.id)];
}

/** What only a move that can be undone may change. */
function standingsOf(game: Game) {
  const players = game.members.filter(({ isGone }) => !isGone).map((it) =>
    [it.id, it.team.id, it.death?.revision, killsOf(it).length, killsOf(it.team).length].join()
  );
  return JSON.stringify([[...game.ring], phaseOf(game), players]);
}

/** Every field that an undo must restore, so that a new one is checked without being named. */
function stateOf(game: Game) {
  const members = game.members.filter(({ isGone }) => !isGone);
  const teams = game.teams.filter((it) => it.members.length + it.credits.length > 0);
  const numbered = new Set<unknown>([...game.members, ...game.teams]);
  const copies = (list: object[]) => list.map((it) => ({ ...it }));
  return JSON.stringify({ ...game, members: copies(members), teams: copies(teams) }, (key, it) => {
    if (NEVER_UNDONE.has(key)) return undefined;
    if (numbered.has(it)) return it.id;
    if (it instanceof Map) {
      return [...it].sort(([a], [b]) => `${a?.id ?? a}` < `${b?.id ?? b}` ? -1 : 1);
    }
    return it instanceof Set || it instanceof Ring ? [...it] : it;
  }, 1);
}

export function viewsOf(game: Game, now: number) {
  const players = Array.from(
    game.byName.values(),
    (it) => [playerView(game, it), playerStory(game, it), it.token],
  );
  const views = [statusView(game, now), ringView(game), claimsView(game), boardView(game)];
  return JSON.stringify([views, historyView(game), players], null, 1);
}
