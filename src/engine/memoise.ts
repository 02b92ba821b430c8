/** Keeps each result of `make` for good, so it is for tables: there are a few hundred, and none changes. */
export function memoise<Input, Result>(
  make: (input: Input) => Result,
  keyOf: (input: Input) => unknown = (input) => input,
): (input: Input) => Result {
  const known = new Map<unknown, Result>();
  return (input) => {
    const key = keyOf(input);
    let result = known.get(key);
    if (result === undefined) {
      result = make(input);
      known.set(key, result);
    }
    return result;
  };
}
