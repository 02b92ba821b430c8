import { cardNumbers } from "../cards/deck.fixtures.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "3c382bcdaa7a266bb839405f8a5c0440",
    clientSeed: "9d1a65292e3273961d48aa30ce87d0e2",
    nonce: 0,
  },
  expected: { cards: ["QS", "10D", "5S", "JH", "9H", "KS"] },
};

export const play = [{ chips: { player: 3, tie: 1 } }, 1.5];

const faces = (text) => text.split(" ").map((card) => ({ rank: card.slice(0, -1), suit: card.at(-1) }));

export const record = {
  key: "stateBaccarat",
  state: {
    playerCards: cardNumbers("QS 10D 9H"),
    bankerCards: faces("5S JH"),
    result: "player",
    player: 2,
    banker: 0,
    tie: 0,
  },
  pays: 2,
  tampered: { playerCards: cardNumbers("QS 10D 9S") },
};

export const page = {
  board:
    /Player: 9 · wins.*queen of spades.*10 of diamonds.*9 of hearts.*Banker: 5.*5 of spades.*jack of hearts/s,
  touches: ["Tie", (page) => page.getByLabel("Chip value").fill("3"), "Player"],
  says: "The player made 9 and the banker 5",
};
