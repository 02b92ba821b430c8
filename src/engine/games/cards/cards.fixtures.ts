/** Hands played by the real rules, by players of any skill, and written as an archive writes them. */

import { blackjackState, writeCards } from "../../audit/reading/records/shared/write-blackjack.ts";
import { blackjack } from "./blackjack.ts";
import { movesAt } from "./blackjack-best-play.ts";
import { DECK } from "./deck.ts";
import { videoPoker } from "./video-poker.ts";
import { averagePrizes, HOLD_PLACES } from "./video-poker-best-play.ts";

export function bestMove({ insured, hands, turn, dealer }) {
  if (insured === undefined) return "noInsurance";
  return movesAt({ cards: hands[turn].cards, open: dealer[0], split: hands.length > 1, spare: 3 })[0].move;
}

export const anyMove =
  (random) =>
  ({ legal }) =>
    legal[Math.floor(random() * legal.length)];
export const shoeFrom = (random) => Array.from({ length: 40 }, () => DECK[Math.floor(random() * 52)]);

export function playRound(cards, choose) {
  const actions = [];
  let table = blackjack.settle({ cards }, { actions }, {});
  while (!table.finished) {
    actions.push(choose(table));
    table = blackjack.settle({ cards }, { actions }, {});
  }
  return { ...table, actions };
}

export function bestHold(hand) {
  const prizes = averagePrizes(hand);
  return HOLD_PLACES[prizes.indexOf(Math.max(...prizes))];
}

function betOf(number, amount, multiplier, state) {
  const money = { amount, value: amount, payout: amount * multiplier, payoutMultiplier: multiplier };
  const createdAt = Date.UTC(2026, 0, 1) + 20_000 * number;
  return {
    id: `hand-${number}`,
    type: "casino",
    currency: "usdt",
    createdAt,
    nonce: number,
    ...money,
    ...state,
  };
}

export function blackjackRecord(number, round, opening = 1) {
  return betOf(number, opening * round.stakes, round.multiplier, { stateBlackjack: blackjackState(round) });
}

export function videoPokerRecord(number, { hand, replacements }, holds) {
  const { final, multiplier } = videoPoker.settle({ hand, replacements }, { holds }, {});
  const stateVideoPoker = {
    initialHand: writeCards(hand),
    _remaining: writeCards(replacements),
    playerHand: writeCards(final),
  };
  return betOf(number, 1, multiplier, { stateVideoPoker });
}
