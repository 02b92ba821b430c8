/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "f9aa75c7fb39ea34fb6bd43b99357479",
    clientSeed: "6bf42afdf7e5f6ca64c16736c750b24b",
    nonce: 0,
  },
  expected: { roll: 23.22 },
};

/** What decides it: 23.22. */
export const play = [{ condition: "rollBetween", target1: 20, target2: 30.01 }, 9.9];

export const record = {
  key: "statePrimediceX",
  state: { result: 23.22, condition: "rollBetween", target1: 20, target2: 27.01, target3: null },
  pays: 14.1429,
  tampered: { result: 23.23 },
};

export const page = {
  board: /img "A roll of 23\.22"/,
  touches: [{ target1: "20", target2: "30.01" }],
  says: "you needed between 20.00 and 30.01",
};
