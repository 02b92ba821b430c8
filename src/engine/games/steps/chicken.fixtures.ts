/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "b8f031e0928677105e302f4979d58911",
    clientSeed: "beb2f0d281049dd680fa1577861655cb",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { multiplier: 2.45 },
};

/** What decides it: its last safe step. */
export const play = [{ steps: 12 }, 2.45];

export const record = {
  key: "stateChicken",
  state: { difficulty: "easy", round: 12 },
  pays: 0,
  tampered: { round: 3 },
};

export const page = {
  board: /12 2\.45× safe.*13 loses/s,
  touches: [/^12 /],
  says: "You survived 12 steps",
};
