/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "b3f276eca635f24d58e8f3822ba1d15c",
    clientSeed: "ae8378fe6eadaa711af43746ea6766e0",
    nonce: 0,
  },
  expected: {
    hands:
      "paper rock scissors rock paper scissors paper rock paper scissors scissors paper paper rock rock rock paper scissors rock rock".split(
        " ",
      ),
  },
};

/** What decides it: paper, rock, scissors. */
export const play = [{ guesses: ["scissors", "rock", "rock"] }, 3.92];

export const record = {
  key: "stateRockPaperScissors",
  state: { playerRounds: ["paper", "paper"], rounds: ["paper", "rock"] },
  pays: 1.96,
  tampered: { rounds: ["rock", "rock"] },
};

export const page = {
  board: /1 paper.*2 rock.*3 scissors/s,
  touches: ["Scissors", "Rock", "Rock"],
  says: "after 2 wins and 1 draw",
};
