/** The chance of `hits` or more in `tries`, each of which succeeds with `chance`. */
export function chanceOfAtLeast(hits: number, tries: number, chance: number): number {
  if (hits === 0 || chance === 1) return 1;
  // In logarithms, since the first term of a long demonstration is too small for a double.
  let logTerm = tries * Math.log1p(-chance);
  let total = 0;
  for (let count = 1; count <= tries; count++) {
    logTerm += Math.log(((tries - count + 1) / count) * (chance / (1 - chance)));
    if (count >= hits) total += Math.exp(logTerm);
  }
  return Math.min(1, total);
}
