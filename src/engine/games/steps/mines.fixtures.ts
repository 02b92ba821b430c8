/** A played bet, from a public project's tests. */
export const example = {
  input: {
    serverSeed: "e8c495e2af38633f6ad42e0da12c8e3de7420d5284d054e36e83fdd2f13db44d",
    clientSeed: "huoauPze",
    nonce: 1,
    mines: 24,
  },
  expected: {
    mines: [2, 12, 5, 15, 6, 1, 14, 18, 23, 22, 21, 19, 0, 4, 13, 11, 16, 17, 3, 7, 24, 20, 10, 8],
  },
};

/** What decides it: the one safe tile. */
export const play = [{ picks: [9] }, 24.75];

export const record = {
  key: "stateMines",
  state: { minesCount: 3, _mines: [2, 12, 5], rounds: [{ field: 0 }, { field: 1 }] },
  pays: 9 / 7,
  tampered: { _mines: [2, 12, 6] },
};

export const page = {
  board: /"8 ?, mine".*"9 ?, gem".*"10 ?, mine"/s,
  touches: [/^9\b/],
  says: "You opened 1 safe tile and cashed out. It pays 24.75×",
};
