/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "a1c0b94f9a5e5ab9c0f08f2982537bd8",
    clientSeed: "d99174a86f29ac19c0b512e04b99461b",
    nonce: 0,
  },
  expected: {
    "spins.length": 1,
    "spins.0.stops": [11, 23, 24, 9, 15],
    "spins.0.window": [
      ["nine", "ten", "scatter"],
      ["ten", "king", "two"],
      ["queen", "nine", "four"],
      ["four", "jack", "three"],
      ["scatter", "nine", "ace"],
    ],
  },
};

/** What decides it: two scatters pay 2, and no line wins. */
export const play = [{ lines: 1 }, 2];

const spin = (offsets) => ({ offsets, bonusTotal: 0, bonusRemaining: 0 });

export const record = {
  key: "stateSlots",
  state: { lines: 1, rounds: [spin([11, 23, 24, 9, 15])] },
  pays: 2,
  tampered: { rounds: [spin([11, 23, 24, 9, 14])] },
};

export const page = {
  board: /Reel 1: 9, 10, scatter\..*2 scatters → 2\.00×/s,
};
