/** A played bet, from a public project's tests. */
export const example = {
  input: {
    serverSeed: "9f7e2493d3e64681667295f3a2ffd7da0fcf1d24181bbb1ca71df589304e878d",
    clientSeed: "v750-_nL",
    nonce: 1,
  },
  expected: { hits: [19, 29, 35, 22, 37, 14, 32, 25, 7, 3] },
};

/** What decides it: two of three. */
export const play = [{ risk: "classic", picks: [19, 29, 1] }, 3.1];

export const record = {
  key: "stateKeno",
  state: {
    risk: "medium",
    drawnNumbers: [18, 28, 34, 21, 36, 13, 31, 24, 6, 2],
    selectedNumbers: [18, 2, 0],
  },
  pays: 2.8,
  tampered: { drawnNumbers: [18, 28, 34, 21, 36, 13, 31, 24, 7, 2] },
};

export const page = {
  board: /"2".*"3 ?, drawn".*"37 ?, drawn".*"38"/s,
  touches: [/^19\b/, /^29\b/, "1", { risk: "classic" }],
  says: "You hit 2 of 3 numbers, at classic risk",
};
