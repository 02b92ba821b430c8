/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "f2ac89b608eeb01312d115bce6741b32",
    clientSeed: "86ff027f15c48241af7f54a726690ee7",
    nonce: 0,
  },
  expected: { roll: 28.07 },
};

/** What decides it: 28.07. */
export const play = [{ condition: "below", target: 49.5 }, 2];

export const record = {
  key: "stateDice",
  state: { result: 28.070000000000004, target: 49.5, condition: "below" },
  pays: 2,
  tampered: { result: 28.08 },
};

export const page = {
  board: /img "A roll of 28\.07"/,
  touches: [{ condition: "below", target: "49,5" }],
  says: "The roll was 28.07 and you needed under 49.50. It pays 2.00×",
};
