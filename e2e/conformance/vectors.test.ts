import { describe, expect, test } from "vitest";
import { checkCommitment } from "../../src/engine/fairness/commitment.ts";
import { findSeedSlips } from "../../src/engine/fairness/slips.ts";
import { GAME_IDS } from "../../src/engine/games/registry.ts";
import { explain, verify } from "../../src/engine/verify.ts";
import { valueAt } from "../support/expected-paths.ts";
import { jsonOf, namesIn } from "./reference.ts";

function expectValue(actual, expected, compare) {
  if (compare === undefined) expect(actual).toEqual(expected);
  else if (compare === "sorted") expect(actual.toSorted((a, b) => a - b)).toEqual(expected);
  else if (compare === "prefix") expect(actual.slice(0, expected.length)).toEqual(expected);
  else expect(Math.abs(actual - expected)).toBeLessThanOrEqual(compare);
}

test("every game of the operator has vectors", () => {
  expect(GAME_IDS).toEqual(expect.arrayContaining(namesIn("vectors")));
  expect(namesIn("vectors")).toEqual(expect.arrayContaining(GAME_IDS.filter((id) => id !== "locks")));
});

test("no real bet is taken for a slip, but the one whose seeds begin with a space", () => {
  const bets = namesIn("vectors")
    .flatMap((game) => jsonOf("vectors", game).cases)
    .filter(({ input }) => input.serverSeed);
  const suspected = bets.filter(
    ({ input, commitment = "" }) =>
      findSeedSlips({
        server: input.serverSeed,
        client: input.clientSeed,
        nonce: String(input.nonce),
        commitment,
      }).length > 0,
  );
  expect(suspected.map(({ input }) => input.nonce)).toEqual([1942124]);
});

describe.each(namesIn("vectors"))("%s", (game) => {
  test.each(jsonOf("vectors", game).cases)(
    "vector %# ($evidence)",
    ({ input, expected, compare, commitment }) => {
      const outcome = verify(game, input);
      for (const [path, value] of Object.entries(expected))
        expectValue(valueAt(outcome, path), value, compare?.[path]);
      expect(explain(game, input).outcome).toEqual(outcome);
      if (commitment) expect(checkCommitment(input.serverSeed, commitment).verdict).toBe("match");
    },
  );
});
