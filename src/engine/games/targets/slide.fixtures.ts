/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    hash: "a60e04bcba668c720ce7d3b70183653181d438a99aa64bb042bdeb23aa9e63bd",
    salt: "015dcda675eb8ec18254ab6f18fd8f47",
  },
  expected: { multiplier: 1.39 },
};

/** What decides it: 1.39. */
export const play = [{ target: 1.4 }, 0];

export const page = {
  board: /img "The round reaches 1\.39×"/,
  touches: [{ target: "1.4" }],
  says: "your target was 1.40×. The bet is lost",
};
