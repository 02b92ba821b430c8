/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "5f6de4c2f18ecbbfc1919851cd0770b7",
    clientSeed: "7dbf887dbe97259c5e48b76afa459c06",
    nonce: 0,
  },
  expected: { gems: ["blue", "yellow", "green", "pink", "yellow"] },
};

/** What decides it: one pair. */
export const play = [{}, 0.1];

export const record = {
  key: "stateDiamonds",
  state: { hand: ["blue", "yellow", "green", "orange", "yellow"] },
  pays: 0.1,
  tampered: { hand: ["blue", "yellow", "green", "red", "yellow"] },
};

export const page = {
  board: /blue.*yellow.*green.*pink.*yellow/s,
};
