/** The bets after which a run's net is noted, for the picture of its course. */

/** A picture has from half this many points to this many. */
const POINTS = 64;

/** The gap between checkpoints around bet number `bets`: a power of two. */
export function strideAt(bets: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(bets / POINTS)));
}

/**
 * How long runs last is known only afterwards. So checkpoints thin out as bets go on, and for any length they
 * hold an even row of points. A million bets have about 500.
 */
export function checkpointsOf(mostBets: number): number[] {
  const checkpoints: number[] = [];
  for (let bets = 0; bets < mostBets; bets += strideAt(bets + 1)) checkpoints.push(bets);
  return [...checkpoints, mostBets];
}
