import { cardNumbers } from "./deck.fixtures.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "28ca8b5734401f5236ccb305e4526d07",
    clientSeed: "b42fa130a68dfe8133fa268d5fb34cbe",
    nonce: 0,
  },
  expected: { "cards.0": "4H", "cards.1": "QH", "cards.2": "4C", "cards.3": "2C", "cards.51": "2S" },
};

/** What decides it: 14 against 4, 2, Q, 5. */
export const play = [{ actions: ["stand"] }, 0];

export const record = {
  key: "stateBlackjack",
  state: {
    player: [{ cards: cardNumbers("4H QH"), actions: ["deal", "stand"] }],
    dealer: [{ cards: cardNumbers("4C 2C QS 5H"), actions: ["deal", "hit", "hit", "full"] }],
    _hole: cardNumbers("2C")[0],
  },
  pays: 0,
  tampered: { player: [{ cards: cardNumbers("4H QD"), actions: ["deal", "stand"] }] },
};

export const page = {
  board: /Dealer: 4.*4 of clubs.*face down.*Player: 14.*4 of hearts.*queen of hearts/s,
  touches: ["Stand"],
  says: "You stood on 14, and the dealer made 21. The bet is lost: it pays 0",
};
