import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfLosingRun } from "./losing-run.ts";

test("the chance of a losing run is that of the recurrence", () => {
  expect(chanceOfLosingRun(27_097, 5, 0.1)).toBeCloseTo(0.216, 3);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.nat(40),
      fc.constantFrom(0, 0.01, 0.3, 0.505, 0.9, 0.999, 1),
      (bets, run, loss) => {
        const within = Array(run)
          .fill(0)
          .concat(loss ** run);
        for (let n = run + 1; n <= bets; n++)
          within[n] = within[n - 1] + (1 - within[n - run - 1]) * (1 - loss) * loss ** run;
        expect(chanceOfLosingRun(bets, run, loss)).toBeCloseTo(within[bets], 6);
      },
    ),
    { numRuns: 400 },
  );
});
