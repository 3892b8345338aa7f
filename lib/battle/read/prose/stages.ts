/** An action that does something else on its first, second and third use. */
import type { Power } from "../../sheet/power.ts";
import type { Entry } from "./stat_block.ts";

const LONGEST_TEXT = 3000;
const STAGE = /\b((?:First|Second|Third) (?!Failure)\w{1,20})[*_]{0,3}[.:][*_]{0,3}\s/;
const WHOM = /Each creature within \d{1,4} feet of the [\w-]{1,30}/;

/** Each stage as an action of its own, in the usual wording; none if `text` has no stages. */
export function stagesOf(text: string): Entry[] {
  const [preamble = "", ...pieces] = text.slice(0, LONGEST_TEXT).split(STAGE);
  const whom = WHOM.exec(preamble)?.[0];
  if (!(whom ?? preamble.includes("different effect")) || pieces.length < 4 || pieces.length > 6) {
    return [];
  }
  return pieces.flatMap((name, at) =>
    at % 2 === 1 ? [] : {
      name,
      text: pieces[at + 1]!.replace(/[\s*_-]{1,9}$/, "").trim()
        .replace(
          /^Each creature that fails (.{1,40}? throw) is/,
          `${whom} must succeed on $1 or be`,
        )
        .replace(/^Each creature makes/, `${whom} must make`)
        .replace(/(for 1 minute\. A frightened creature) is (\w{1,20}) and can/, "and $2 $1 can")
        .replace("deafened and ", ""),
    }
  );
}

/** A stage leaves a mark on its user, which the next one needs. */
export function inOrder(stages: readonly Power[]): Power[] {
  return stages.map((power, at) => ({
    ...power,
    ...at > 0 && { if: { selfEffect: markOf(stages[at - 1]!) } },
    steps: [
      ...power.steps ?? [],
      ...at < stages.length - 1
        ? [{ type: "effect", toSelf: true, name: markOf(power) } as const]
        : [],
    ],
  }));
}

function markOf({ name }: Power): string {
  return `${name} spent`;
}
