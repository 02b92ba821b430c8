import { type Remote, wrap } from "comlink";

export type WorkerCall<Api> = <T>(use: (api: Remote<Api>) => Promise<T>) => Promise<T>;

/**
 * Starts a worker that ends when `signal` aborts. A call rejects, never hangs, if it ends or fails; `onFailure`
 * hears of a failure even between calls.
 */
export function openWorker<Api>(
  Start: new () => Worker,
  signal: AbortSignal,
  onFailure?: () => void,
): WorkerCall<Api> {
  signal.throwIfAborted();
  const worker = new Start();
  const api = wrap<Api>(worker);
  const failure = new AbortController();
  const waiting = new Set<(reason: unknown) => void>();

  function end(reason: unknown): void {
    worker.terminate();
    failure.abort(reason);
    for (const reject of waiting) reject(reason);
  }
  function fail(reason: unknown): void {
    if (failure.signal.aborted) return;
    end(reason);
    onFailure?.();
  }
  signal.addEventListener("abort", () => end(signal.reason));
  worker.addEventListener("error", fail);
  worker.addEventListener("messageerror", fail);
  worker.addEventListener("message", ({ data }) => {
    if (data.lifeline)
      navigator.locks.request(data.lifeline, () => fail(new Error("The worker died"))).catch(() => {});
  });

  return (use) =>
    new Promise((resolve, reject) => {
      failure.signal.throwIfAborted();
      waiting.add(reject);
      use(api)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
