/** With this many runs expected, the chance of none is under a millionth, and the series below would lose its digits. */
const SURE = 15;

/** Σ (−1)ʲ C(n − jk, j) xʲ. */
function series(bets: number, run: number, x: number): number {
  let total = 1;
  for (let j = 1; bets - j * run >= j; j++) {
    let term = 1;
    for (let taken = 0; taken < j; taken++) term *= (-x * (bets - j * run - taken)) / (taken + 1);
    total += term;
    if (Math.abs(term) < 1e-18) break;
  }
  return total;
}

/**
 * The chance of `run` or more losses running within `bets` equal bets. This is the usual recurrence in closed
 * form, which takes no longer for a hundred million bets than for ten.
 */
export function chanceOfLosingRun(bets: number, run: number, lossChance: number): number {
  if (run > bets) return 0;
  const allLost = lossChance ** run;
  const starts = (1 - lossChance) * allLost;
  const expected = allLost + (bets - run) * starts;
  if (run === 0 || expected > SURE) return 1;
  // One run is all that can be expected, and subtracting from 1 would leave only noise.
  if (expected < 1e-7) return expected;
  return Math.min(1, 1 - series(bets, run, starts) + allLost * series(bets - run, run, starts));
}
