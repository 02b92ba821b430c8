/** A deep copy of plain data, so that a caller who changes what it was handed changes no rule. */
export function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
