import { cardNumbers } from "./deck.fixtures.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "412780c6e08859f955318b5c7c75e288",
    clientSeed: "54560a34f054ad0c19edac66cf6b8e45",
    nonce: 0,
  },
  expected: { "cards.0": "8D", "cards.1": "6S", "cards.2": "5S", "cards.3": "5C", "cards.51": "JD" },
};

/** What decides it: 8, 6, 5: 0.99 × 13/12 × 13/6. */
export const play = [{ start: "2S", guesses: ["higherEqual", "skip", "lowerEqual"] }, 2.32375];

export const record = {
  key: "stateHilo",
  state: {
    startCard: 0,
    rounds: [
      { card: cardNumbers("8D")[0], guess: "higherEqual" },
      { card: cardNumbers("6S")[0], guess: "skip" },
    ],
  },
  pays: 1.0725,
  tampered: { rounds: [{ card: cardNumbers("9D")[0], guess: "higherEqual" }] },
};

export const page = {
  board: /8 of diamonds.*6 of spades.*5 of spades.*5 of clubs/s,
  touches: ["2 of spades", "Higher or same", "Skip", "Lower or same"],
  says: "You guessed 2 cards right",
};
