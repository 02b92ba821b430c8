/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "261a8622461f2564dc65b07b1af9e2fa",
    clientSeed: "66a9d4e09561e01e2be5ba41252eb39f",
    nonce: 0,
  },
  expected: {
    "spins.length": 1,
    "spins.0.stops": [15, 22, 6, 4, 30],
    "spins.0.window": [
      ["jack", "wild", "queen"],
      ["four", "ten", "king"],
      ["king", "jack", "wild"],
      ["ace", "two", "jack"],
      ["queen", "king", "five"],
    ],
  },
};

/** What decides it: wild, ten and jack on the middle line. */
export const play = [{ lines: 1 }, 0];

const spin = (offsets) => ({ offsets, bonusTotal: 0, bonusRemaining: 0 });

export const record = {
  key: "stateSlotsTomeOfLife",
  state: { lines: 1, rounds: [spin([15, 22, 6, 4, 30])] },
  pays: 0,
  tampered: { rounds: [spin([15, 22, 6, 4, 31])] },
};

export const page = {
  board: /Reel 1: J, wild, Q\./,
};
