/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "0f256f45dab125edf2c213798905c25a",
    clientSeed: "7a34199d71831c82045177b0fc47b8ea",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { multipliers: [1.5, 1, 0.4] },
};

/** What decides it: 1.5 × 1 × 0.4. */
export const play = [{}, 0.6];

export const record = {
  key: "stateTarot",
  state: {
    difficulty: "easy",
    leftMultiplier: { multiplier: 1.5 },
    middleMultiplier: { multiplier: 1 },
    rightMultiplier: { multiplier: 0.4 },
  },
  pays: 0.6,
  tampered: { leftMultiplier: { multiplier: 0.4 } },
};

export const page = {
  board: /1\.5 × 1 × 0\.4 = 0\.60×/,
};
