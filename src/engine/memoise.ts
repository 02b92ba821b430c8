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

/** For a table that is worked out when it is first wanted. */
export function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= make();
    return result;
  };
}

/** Keeps the result of `make` until the revision of `source` changes. */
export function untilChanged<Result>(
  source: { readonly revision: number },
  make: () => Result,
): () => Result {
  let last: { revision: number; result: Result } | undefined;
  return () => {
    if (last?.revision !== source.revision) last = { revision: source.revision, result: make() };
    return last.result;
  };
}

/** Keeps only the last result of `make`, for inputs that come again and again and then never. */
export function memoiseLast<Input, Result>(
  make: (input: Input) => Result,
  keyOf: (input: Input) => unknown,
): (input: Input) => Result {
  let last: { key: unknown; result: Result } | undefined;
  return (input) => {
    const key = keyOf(input);
    if (!last || last.key !== key) last = { key, result: make(input) };
    return last.result;
  };
}
