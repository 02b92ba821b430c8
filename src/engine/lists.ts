/** The item at `index`. A miss is a bug in a rule or a table, so it throws. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** Whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return times(last - first + 1, (index) => first + index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function countOf<T>(items: readonly T[], wanted: T): number {
  return items.reduce((count, item) => (item === wanted ? count + 1 : count), 0);
}

/** How often each distinct item occurs, most frequent first: a full house is [3, 2]. */
export function groupSizes<T>(items: readonly T[]): number[] {
  return [...new Set(items)].map((item) => countOf(items, item)).sort((a, b) => b - a);
}

export function ascending(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}

export function keysOf<T extends object>(record: T): (keyof T & string)[] {
  return Object.keys(record) as (keyof T & string)[];
}
