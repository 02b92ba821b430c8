/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "9ad3b1a17cb0221603ce4e1b84eb54ab",
    clientSeed: "d92549aa62e5091371536bf5ee9dfb21",
    nonce: 0,
    moles: 1,
  },
  expected: { rounds: [[5], [0], [1], [4], [1], [2], [1], [5]] },
};

/** What decides it: one mole, in 5 and then 0. */
export const play = [{ picks: [5, 0] }, 48.02];

export const record = {
  key: "stateMoles",
  state: { molesCount: 1, rounds: [{ pick: 5, hit: true, molePositions: [5] }, { molePositions: [0] }] },
  pays: 6.86,
  tampered: { rounds: [{ pick: 5, hit: false, molePositions: [5] }] },
};

export const page = {
  board: /Round 1, hole 5: mole.*Round 2, hole 0: mole/s,
  touches: [/Round 1, hole 5/, /Round 2, hole 0/],
  says: "You hit 2 moles",
};
