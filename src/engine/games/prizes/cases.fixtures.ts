/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "e89f72064b8e4fbb5dd7f28da282e2a5",
    clientSeed: "15df5f1542e8e79ef16471326c26c471",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { multiplier: 2 },
};

export const play = [{}, 2];

export const record = {
  key: "stateCases",
  state: { difficulty: "easy", result: 2 },
  pays: 2,
  tampered: { result: 0.4 },
};

export const page = {
  board: /img "The case pays 2\.00×"/,
};
