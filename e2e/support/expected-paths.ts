/** Reads a dotted path such as `spins.3.stops` or `spins.length`. */
export function valueAt(outcome, path) {
  return path.split(".").reduce((value, key) => value?.[key], outcome);
}

export function valuesAt(outcome, paths) {
  return Object.fromEntries(Object.keys(paths).map((path) => [path, valueAt(outcome, path)]));
}
