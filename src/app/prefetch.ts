import { DEFERRED } from "../ui/pages/deferred.tsx";

/** In milliseconds. A part that takes longer no longer holds up the rest. */
const PATIENCE = 2000;

const wait = (delay: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, delay));

/** Safari has no idle callback. */
function whenIdle(): Promise<unknown> {
  if (typeof requestIdleCallback !== "function") return wait(50);
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
}

/** Fetches the deferred code, so that the page outlives its connection: a part at a time, to leave room for the page in view. */
export async function prefetch(): Promise<void> {
  for (const load of DEFERRED) {
    await whenIdle();
    // A part that fails here is tried again when it is shown.
    await Promise.race([load().catch(() => undefined), wait(PATIENCE)]);
  }
}
