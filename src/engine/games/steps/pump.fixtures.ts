/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "d027ce5077bd62a2072de5521fcad8b7",
    clientSeed: "b39cea8e183258455750e51667d3aec0",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { multiplier: 1.53 },
};

/** What decides it: 0.98 × 25 ÷ 24. */
export const play = [{ steps: 1 }, 1.0208333333333333];

export const record = {
  key: "statePump",
  state: { difficulty: "easy", round: 1 },
  pays: 1.0208333333333335,
  tampered: { round: 10 },
};

export const page = {
  board: /9 1\.53× safe.*10 loses/s,
  touches: [/^1 /],
  says: "You survived 1 step and cashed out. It pays 1.0208×",
};
