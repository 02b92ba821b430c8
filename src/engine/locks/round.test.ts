import { expect, test } from "vitest";
import { referenceWords } from "../fairness/stream.fixtures.ts";
import { scoreExit } from "../games/own/locks.ts";
import { playRound } from "./round.ts";

const ROUNDS = 20_000;

test.each([
  [1, 0.8, 1.2],
  [2, 0.6, 1.6],
  [3, 0.4, 2.4],
  [4, 0.2, 4.8],
])(
  "exit %i is reached with chance %d and returns 0.96, within four standard errors",
  (exit, chance, multiplier) => {
    expect(scoreExit(exit)).toMatchObject({ chance, multiplier, expectedReturn: 0.96 });
    let wins = 0;
    let returned = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const { prizeHundredths } = playRound({
        serverSeed: `round ${round}`,
        clientSeed: "test",
        stake: 25,
        exit,
      });
      if (prizeHundredths > 0) wins++;
      returned += prizeHundredths / 2500;
    }
    const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / ROUNDS);
    expect(Math.abs(wins / ROUNDS - chance)).toBeLessThan(tolerance);
    expect(Math.abs(returned / ROUNDS - 0.96)).toBeLessThan(tolerance * multiplier);
  },
);

test("a round stops at the exit, or at the first lock that holds", () => {
  for (let round = 0; round < 100; round++) {
    const seeds = { serverSeed: `round ${round}`, clientSeed: "test", nonce: 0 };
    const opened = referenceWords(seeds, 3).map((word, lock) => word / 2 ** 32 < [4 / 5, 3 / 4, 2 / 3][lock]);
    const tried = opened.includes(false) ? opened.slice(0, opened.indexOf(false) + 1) : opened;
    expect(playRound({ ...seeds, stake: 10, exit: 3 })).toMatchObject({
      tried,
      prizeHundredths: opened.includes(false) ? 0 : 2400,
    });
  }
});
