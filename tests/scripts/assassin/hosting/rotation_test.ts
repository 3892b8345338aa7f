import { assertEquals } from "@std/assert";
import { outdated, ownFiles, stampOf } from "../../../../scripts/assassin/hosting/rotation.ts";

const HOUR = 3_600_000;
const START = Date.UTC(2027, 0, 1, 0, 30);
const every = (step: number, count: number, from = START) =>
  Array.from({ length: count }, (_, index) => stampOf(from + index * step));

/** What is left if the folder is tidied after each new copy. */
function rotate(stamps: string[], folder: string[] = []) {
  for (const stamp of stamps) {
    const gone = outdated([stamp, ...folder]);
    folder = [...folder, stamp].filter((kept) => !gone.includes(kept));
  }
  return folder;
}

Deno.test("forty days of hourly copies leave the last 24, and the first of each of 30 days", () => {
  assertEquals(stampOf(START + 999), "2027-01-01T003000Z");
  assertEquals(rotate(every(HOUR, 40 * 24)), [
    ...every(24 * HOUR, 29, Date.UTC(2027, 0, 11, 0, 30)),
    ...every(HOUR, 24, Date.UTC(2027, 1, 9, 0, 30)),
  ]);
});

Deno.test("a crash loop takes the place of one hourly copy an hour, and of no daily one", () => {
  const before = rotate(every(HOUR, 3 * 24 + 12));
  const loop = every(5000, 700, Date.UTC(2027, 0, 4, 12));
  assertEquals(rotate(loop, before), [
    ...before.filter((stamp) => stamp !== "2027-01-03T123000Z"),
    loop[0],
    ...loop.slice(-24),
  ]);
});

Deno.test("a year's stop does not age the copies", () => {
  assertEquals(outdated([...every(24 * HOUR, 29), "2028-02-01T000000Z"]), []);
});

Deno.test("only the exact names of a game's copies are its own", () => {
  const stem = "a.b-12ab34cd-2027-01-01T003000Z";
  const leftovers = [".unchecked", ".unchecked.0f0f0f0f.draft", ".unchecked.0f0f0f0f.draft-journal"]
    .map((ending) => stem + ending);
  const others = [
    ...[".db.keep", " (1).db", ".db-journal", ".unchecked.txt", ""].map((ending) => stem + ending),
    `old-${stem}.db`,
    "axb-12ab34cd-2027-01-01T003000Z.db",
    "a.b-ffffffff-2027-01-01T003000Z.db",
    "a.b-12ab34cd-final.db",
  ];
  assertEquals(ownFiles([...others, `${stem}.db`, ...leftovers], "a.b-12ab34cd-"), {
    stamps: ["2027-01-01T003000Z"],
    leftovers,
  });
});
