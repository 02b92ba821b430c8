import { expect, test } from "vitest";
import { blackjackTotal } from "../../games/cards/blackjack-round.ts";
import { anyMove, bestMove, blackjackRecord, playRound, shoeFrom } from "../../games/cards/cards.fixtures.ts";
import { randomFrom } from "../../luck/history.fixtures.ts";
import { auditOf } from "../records.fixtures.ts";

const QUESTIONS = ["deals", "draws", "dealer"];

/** `deal` gives each round; the opening bet may follow the last round's result. */
function auditOfRounds(count, deal, openingAfter = () => 1) {
  const records = [];
  for (let number = 0, opening = 1, last = null; number < count; number++) {
    opening = last ? openingAfter(last, opening) : 1;
    last = deal(last);
    records.push(blackjackRecord(number, last, opening));
  }
  return auditOf(records, "").audit;
}

const doubling = (last, opening) => (last.multiplier < 1 && opening < 64 ? 2 * opening : 1);

test.each([
  ["at random", (random) => () => playRound(shoeFrom(random), anyMove(random))],
  [
    "well after a win and at random after a loss",
    (random) => (last) => playRound(shoeFrom(random), last?.multiplier > 1 ? bestMove : anyMove(random)),
  ],
])("fair Blackjack played %s, doubling after losses, is never unusual", (_, dealer) => {
  const tests = [1, 2, 3, 4, 5, 6].map((seed) =>
    auditOfRounds(1000, dealer(randomFrom(seed)), doubling).rigging(),
  );
  expect(tests.map(({ verdict }) => verdict)).toEqual(Array(6).fill("ordinary"));
  for (const question of QUESTIONS) {
    const total = (figure) => tests.reduce((sum, each) => sum + each[question][figure], 0);
    // Three and a half standard deviations of as many tosses of a coin.
    expect(Math.abs(total("happened") - total("expected"))).toBeLessThan(1.75 * Math.sqrt(total("trials")));
  }
});

/** A house that, half of the time, swaps the cards from some place on for fresh ones, if it dislikes the round. */
const cheating = (random, placeToSwap) => () => {
  const shoe = shoeFrom(random);
  const round = playRound(shoe, bestMove);
  const place = placeToSwap(round, shoe);
  if (place === undefined || random() < 0.5) return round;
  return playRound([...shoe.slice(0, place), ...shoeFrom(random)], bestMove);
};
const cardsOf = ({ hands }) => hands.flatMap(({ cards }) => cards);

test.each([
  ["deals", (_, shoe) => (blackjackTotal(shoe.slice(0, 2)) >= 19 ? 0 : undefined)],
  [
    "draws",
    (round) =>
      round.actions.includes("hit") && round.hands.length === 1 && blackjackTotal(cardsOf(round)) <= 21
        ? cardsOf(round).length + 1
        : undefined,
  ],
  [
    "dealer",
    (round) => (round.multiplier > 1 && round.dealer.length > 2 ? cardsOf(round).length + 2 : undefined),
  ],
])("a house that cheats in the %s is caught by that question alone", (question, placeToSwap) => {
  const rigging = auditOfRounds(5000, cheating(randomFrom(7), placeToSwap)).rigging();
  expect([rigging.verdict, QUESTIONS.filter((each) => rigging[each].unusual)]).toEqual([
    "unusual",
    [question],
  ]);
});

test("mistakes are counted by kind, each kind finds its hands, and best play makes none", () => {
  const cards = (ranks) => ranks.split(" ").map((rank) => `${rank}S`);
  const stood = playRound(cards("10 6 K 9"), () => "stand");
  const { audit } = auditOf(
    [
      blackjackRecord(1, stood, 100),
      blackjackRecord(2, playRound(cards("10 K K 9"), bestMove)),
      blackjackRecord(3, stood, 300),
    ],
    "",
  );
  // Standing on 16 against a 10 is worth −0.540430 with endless decks, and hitting −0.539826.
  const cost = expect.closeTo(400 * 0.000604, 3);
  expect(audit.dollars().mistakes).toEqual({
    decisions: 3,
    count: 2,
    cost,
    kinds: [{ game: "blackjack", kind: "stand hit hard 16 10", count: 2, cost }],
  });
  expect(audit.bets({ mistake: "stand hit hard 16 10" }).rows.map(({ id }) => id)).toEqual([
    "hand-1",
    "hand-3",
  ]);
});
