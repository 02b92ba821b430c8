/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "734db4b5d75c339f037ba64ac5ecada3",
    clientSeed: "bb0f7423c07974b393e4f03d86c6c6d8",
    nonce: 5,
    segments: 10,
    risk: "medium",
  },
  expected: { multiplier: 3 },
};

export const play = [{}, 3];

export const record = {
  key: "stateWheel",
  state: { result: 9, segments: 10, risk: "medium" },
  pays: 3,
  tampered: { result: 8 },
};

export const page = {
  board: /img "Pays 3\.00×, on segment 9"/,
};
