/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    hash: "9dd9a4ce539a7d11a36a96c71f3d939c46d972b2e56254bc85ea2c0681541dca",
    salt: "23eb7069c6fc5b1369b92f5321af9f63",
  },
  expected: { multiplier: 7.74 },
};

/** What decides it: 7.74. */
export const play = [{ target: 7.5 }, 7.5];

export const page = {
  board: /img "The round reaches 7\.74×"/,
  touches: [{ target: "7.5" }],
  says: "The round reached 7.74×",
};
