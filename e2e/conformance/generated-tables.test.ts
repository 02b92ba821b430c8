/** Tables that a script writes, derived again from scratch. That takes too long for every run of the unit tests. */
import { expect, test } from "vitest";
import { CHAINS } from "../../src/engine/fairness/chains.ts";
import { CHECKPOINT_SPACING, CHECKPOINTS } from "../../src/engine/fairness/checkpoints.ts";
import { hashUntil } from "../../src/engine/fairness/kernel/hash-chain.ts";
import { prizesOf } from "../../src/engine/settle.ts";
import { KNOWN_ROUNDS } from "../../src/tools/known-rounds.ts";
import { bestHoldPrizes } from "../../src/tools/prize-lists/best-hold-prizes.ts";

test("Video Poker's table is what the solver gives", () => {
  expect(prizesOf("video-poker")).toMatchObject(
    bestHoldPrizes().map(({ multiplier, chance }) => ({ multiplier, chance: expect.closeTo(chance, 10) })),
  );
});

test.each(Object.keys(KNOWN_ROUNDS))(
  "every checkpoint of %s leads to the one before, down to the published hash",
  (id) => {
    const reached = CHECKPOINTS[id].map((hash) => hashUntil(hash, CHECKPOINT_SPACING, new Set()).hash);
    expect(reached).toEqual([
      CHAINS.find((chain) => chain.id === id).terminatingHash,
      ...CHECKPOINTS[id].slice(0, -1),
    ]);
  },
);
