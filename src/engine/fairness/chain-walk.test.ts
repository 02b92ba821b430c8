import { expect, test } from "vitest";
import { KNOWN_ROUNDS } from "../../tools/known-rounds.ts";
import { continueWalk } from "./chain-walk.ts";
import { CHECKPOINT_SPACING } from "./checkpoints.ts";
import { earlierHashes } from "./commitment.ts";

const startWalk = (hash) => ({ hash, steps: 0, verdict: "running" });
const CRASH = new Map(KNOWN_ROUNDS["stake.com-crash"]);

test.each(Object.keys(KNOWN_ROUNDS))("every known round of %s is found within one spacing", (id) => {
  for (const [round, hash] of KNOWN_ROUNDS[id]) {
    expect(continueWalk(startWalk(hash), CHECKPOINT_SPACING, true).found).toMatchObject({
      chain: { id },
      round,
    });
  }
});

test("the full walk goes in strides to the terminating hash", () => {
  const halfway = continueWalk(startWalk(CRASH.get(602_154)), 400_000, false);
  expect(halfway).toMatchObject({ verdict: "running", steps: 400_000 });
  expect(continueWalk(halfway, 400_000, false).found).toMatchObject({ round: 602_154, reached: 0 });
});

test("a walk gives up after the length of a chain", () => {
  const late = { ...startWalk("a".repeat(64)), steps: 9_999_990 };
  expect(continueWalk(late, 1000, true)).toMatchObject({ verdict: "unknown", steps: 10_000_000 });
});

test("earlier rounds come latest first", () => {
  expect(earlierHashes(CRASH.get(602_162), 8).slice(-2)).toEqual([CRASH.get(602_155), CRASH.get(602_154)]);
});
