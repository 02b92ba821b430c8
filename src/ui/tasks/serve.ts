import { expose } from "comlink";

/**
 * A worker's side of `openWorker`. A browser that kills a worker raises no event, so the worker holds a lock for
 * life and names it to the page, which gets that lock only once the worker is gone.
 */
export function serve(api: object): void {
  expose(api);
  const lifeline = `cotejo.worker.${Math.random()}`;
  navigator.locks
    ?.request(lifeline, () => {
      postMessage({ lifeline });
      return new Promise(() => {});
    })
    // Where locks are not allowed, the worker does its work all the same.
    .catch(() => {});
}
