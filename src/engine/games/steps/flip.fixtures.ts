/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "8b9c7cf18c001dfb7ea6f6fe52f3df95",
    clientSeed: "247e90a65d07b3c4d629ada402918f03",
    nonce: 0,
  },
  expected: {
    flips:
      "heads heads heads heads tails heads heads heads heads tails heads heads tails tails heads heads tails heads heads tails".split(
        " ",
      ),
  },
};

export const play = [{ guesses: ["heads", "heads", "heads"] }, 7.84];

export const record = {
  key: "stateFlip",
  state: { playedRounds: ["heads", "heads"], flips: ["heads", "heads"] },
  pays: 3.92,
  tampered: { flips: ["heads", "tails"] },
};

export const page = {
  board: /4 heads.*5 tails.*20 tails/s,
  touches: ["Heads", "Heads", "Heads"],
  says: "You called 3 flips right",
};
