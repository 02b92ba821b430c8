/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "f7b51b19a4563681f2c1e00ef747884a",
    clientSeed: "94ffb08138facf8cffa9c376d703aaed",
    nonce: 0,
  },
  expected: { pocket: 33 },
};

/** What decides it: 33 is black. */
export const play = [{ chips: { number33: 1, colorRed: 2 } }, 12];

export const record = {
  key: "stateRoulette",
  state: {
    result: 33,
    numbers: [],
    colors: [{ value: "colorBlack", amount: 2 }],
    parities: [],
    ranges: [],
    rows: [],
  },
  pays: 2,
  tampered: { result: 31 },
};

export const page = {
  board: /img "The ball lands on 33"/,
  touches: ["Straight on 33", /^Red/, /^Red/],
  says: "The ball landed on 33, and you won 1 of your 2 bets",
};
