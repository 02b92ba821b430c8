import { cardNumbers } from "./deck.fixtures.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "51b5258b38fef00c9887b7ad6c728035",
    clientSeed: "6ec29c0c4180fd3f802534e6c98810ff",
    nonce: 0,
  },
  expected: { hand: ["5S", "AS", "JS", "QS", "JH"], replacements: ["8D", "5H", "JD", "KS", "8H"] },
};

/** What decides it: two jacks draw a third. */
export const play = [{ holds: [2, 4] }, 3];

export const record = {
  key: "stateVideoPoker",
  state: {
    initialHand: cardNumbers("5S AS JS QS JH"),
    _remaining: cardNumbers("8D 5H JD KS 8H"),
    playerHand: cardNumbers("8D 5H JS JD JH"),
  },
  pays: 3,
  tampered: { playerHand: cardNumbers("8D 5H JS KS JH") },
};

export const page = {
  board: /button "5 of spades".*button "jack of hearts".*Replacements.*8 of diamonds/s,
  touches: [/^jack of spades/, /^jack of hearts/],
  says: "You held 2 cards and made three of a kind",
};
