type Column = (number | undefined)[];

/** Of two ways to read a column, the one that reads every cell that the other does. If both do and they differ, neither. */
export function onlyReading(a: Column, b: Column): Column | "ambiguous" {
  const covers = (wide: Column, narrow: Column): boolean =>
    narrow.every((value, row) => value === undefined || wide[row] !== undefined);
  if (covers(a, b) !== covers(b, a)) return covers(a, b) ? a : b;
  return a.every((value, row) => value === b[row]) ? a : "ambiguous";
}
