/**
 * Makes `work` safe to ask for at any moment: runs never overlap, and all requests made during one are served by the
 * next. Each request's promise settles once a run that began after it has ended.
 */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isWaiting = false;
  function start(): Promise<void> {
    isWaiting = false;
    return work();
  }
  return () => {
    if (!isWaiting) last = last.then(start, start);
    isWaiting = true;
    return last;
  };
}
