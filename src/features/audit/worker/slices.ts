/** How long a call goes on before it tells the page how far it is. */
const SLICE_MILLISECONDS = 250;

export interface Slice<Item> {
  readonly items: readonly Item[];
  readonly isDone: boolean;
}

/** The next items of some long work. An undefined one asks for the slice to end there. */
export async function nextSlice<Item>(
  work: AsyncIterator<Item | undefined> | undefined,
): Promise<Slice<Item>> {
  const items: Item[] = [];
  const until = performance.now() + SLICE_MILLISECONDS;
  while (performance.now() < until) {
    const step = await work?.next();
    if (!step || step.done) return { items, isDone: true };
    if (step.value === undefined) break;
    items.push(step.value);
  }
  return { items, isDone: false };
}
