/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "5c5c42b55822f994bd955a4416775190",
    clientSeed: "40cea334816e7a68ed62d208ce4a2572",
    nonce: 0,
  },
  expected: { multiplier: 17.41 },
};

/** What decides it: 17.41. */
export const play = [{ target: 17.41 }, 17.41];

export const record = {
  key: "stateLimbo",
  state: { result: 1.8168711752541955, multiplierTarget: 1.5 },
  pays: 1.5,
  tampered: { result: 1.9 },
  seeds: {
    serverSeed: "e48cce04b6eb5ea077f2cb1f94add672d18bf2673a5fdacd17457463cd82e495",
    clientSeed: "56e27fed-ece3-4279-ab56-96f71fe9b2ee",
    nonce: 15600,
  },
};

export const page = {
  board: /img "A result of 17\.41×"/,
  touches: [{ target: "17.41x" }],
  says: "The result was 17.41× and your target 17.41×",
};
