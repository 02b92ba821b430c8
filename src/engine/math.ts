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

/** A sum or product of short decimals, free of binary noise: 3.82 × 10 is 38.2, not 38.199999999999996. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(15));
}

export function addCents(a: number, b: number): number {
  return toHundredths(a + b) / 100;
}

export function hasDecimals(value: number, most: number): boolean {
  return Number(value.toFixed(most)) === value;
}
