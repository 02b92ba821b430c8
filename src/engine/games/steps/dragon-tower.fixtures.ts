/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "f0344667883e7628a041d8e500e6d203",
    clientSeed: "2a73709723181740d73e64233275c29c",
    nonce: 0,
    difficulty: "easy",
  },
  expected: {
    eggs: [
      [1, 2, 0],
      [0, 1, 2],
      [1, 0, 2],
      [3, 2, 0],
      [0, 2, 3],
      [2, 1, 3],
      [3, 0, 1],
      [2, 0, 3],
      [1, 3, 0],
    ],
  },
};

/** What decides it: three eggs, on easy. */
export const play = [{ picks: [1, 2, 0] }, 2.32];

export const record = {
  key: "stateDragonTower",
  state: { difficulty: "easy", _rounds: example.expected.eggs, tilesSelected: [1, 2] },
  pays: 1.74,
  tampered: { _rounds: example.expected.eggs.with(8, [1, 2, 0]) },
};

export const page = {
  board: /tile 0: egg.*1: egg.*2: egg.*3: empty.*1\.31×/s,
  touches: [/Level 1, tile 1/, /Level 2, tile 2/, /Level 3, tile 0/],
  says: "You climbed 3 levels",
};
