import { describe, expect, test } from "vitest";
import { checkCommitment } from "../../src/engine/fairness/commitment.ts";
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
