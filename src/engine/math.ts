/** C(n, k). Every partial product is a whole number below 2^53 for the sizes used here. */
export function combinations(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let taken = 1; taken <= k; taken++) ways = (ways * (n - taken + 1)) / taken;
  return ways;
}

/** The operator's cut, in plain doubles on purpose: it shows 1.4 / 5 as 0.27. */
export function cutToCents(value: number): number {
  return Math.floor(value * 100) / 100;
}

/** A figure of at most two decimals as a whole number, free of binary noise. */
export function toHundredths(value: number): number {
  return Math.round(value * 100);
}
