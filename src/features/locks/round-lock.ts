/** A round's stake has left the wallet and its prize may yet come, so no tab may restore the wallet meanwhile. */
const NAME = "cotejo.round";

/** Where Web Locks are missing or refused, `work` runs without one. */
async function withLock<T>(options: LockOptions, work: (held: boolean) => Promise<T>): Promise<T> {
  let started = false;
  try {
    return await navigator.locks.request(NAME, options, (lock) => {
      started = true;
      return work(lock !== null);
    });
  } catch (error) {
    if (started) throw error;
    return work(true);
  }
}

export function duringRound(play: () => Promise<void>): Promise<void> {
  return withLock({ mode: "shared" }, play);
}

/** False, with nothing done, while any tab has a round in play. */
export function betweenRounds(work: () => Promise<unknown>): Promise<boolean> {
  return withLock({ ifAvailable: true }, async (held) => {
    if (held) await work();
    return held;
  });
}

/** Resolves once no tab has a round in play. */
export function untilRoundsEnd(): Promise<void> {
  return withLock({}, async () => {});
}
