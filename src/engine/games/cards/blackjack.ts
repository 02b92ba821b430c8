/** Source: the operator's calculator for the cards, 1,539 real bets for the payouts. */

import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, sum } from "../../lists.ts";
import { sequenceOf } from "../../model/choices.ts";
import type { Doubt } from "../../model/doubts.ts";
import { defineGame } from "../../model/game.ts";
import type { PayRow } from "../../model/pay-table.ts";
import { rtpOf } from "../../model/prizes.ts";
import type { Settlement } from "../../model/settlement.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";
import { bestPlayPrizes, MOST_EXTRA_STAKES } from "./blackjack-best-play.ts";
import { bestActions, reviewRound } from "./blackjack-review.ts";
import type { BlackjackAction, BlackjackRound, RecordedRound } from "./blackjack-round.ts";
import {
  BLACKJACK_ACTIONS,
  BLACKJACK_PAYS,
  blackjackTotal,
  endRecordedRound,
  INSURANCE_STAKE,
  isNatural,
  legalActions,
  openRound,
  playAction,
  showdown,
} from "./blackjack-round.ts";
import type { Card } from "./deck.ts";
import { deal, firstCards } from "./deck.ts";

const CARDS = 52;

export type HandResult = Exclude<keyof typeof BLACKJACK_PAYS, "insured">;

export interface BlackjackTable extends BlackjackRound {
  /** How many actions led here. */
  readonly moves: number;
  readonly legal: readonly BlackjackAction[];
  /** One per hand, once the round is over. */
  readonly results: readonly HandResult[];
}

function resultOf(cards: readonly Card[], { hands, dealer }: BlackjackRound): HandResult {
  const natural = hands.length === 1 && isNatural(cards);
  if (isNatural(dealer)) return natural ? "push" : "loss";
  return natural ? "natural" : showdown(blackjackTotal(cards), blackjackTotal(dealer));
}

/** Everything returned over everything staked. */
function settleRound(round: BlackjackRound & { moves: number }): Settlement<BlackjackTable> {
  const { hands, dealer, insured, turn } = round;
  const doubt: Doubt | undefined = hands.length > 1 ? { code: "split-order", figures: [] } : undefined;
  if (turn !== undefined)
    return { ...round, finished: false, doubt, legal: legalActions(round), results: [] };
  const results = hands.map(({ cards }) => resultOf(cards, round));
  const onHands = hands.map(({ doubled }) => (doubled ? 2 : 1));
  const insurance = insured ? INSURANCE_STAKE : 0;
  const stakes = sum(onHands) + insurance;
  const returned =
    sum(results.map((result, hand) => BLACKJACK_PAYS[result] * at(onHands, hand))) +
    (isNatural(dealer) ? insurance * BLACKJACK_PAYS.insured : 0);
  return {
    ...round,
    ...paid({ multiplier: returned / stakes, evidence: "real", doubt }),
    stakes,
    legal: [],
    results,
  };
}

export interface Dealt {
  cards: readonly Card[];
  /** For a record that these rules of play cannot reproduce, such as a second split. Its payout needs none of them. */
  ended?: RecordedRound | undefined;
}

const wager: Wager<None, Dealt, { actions: readonly BlackjackAction[] }, BlackjackTable> = {
  choices: () => ({ actions: { ...sequenceOf(BLACKJACK_ACTIONS, CARDS), least: 0, default: [] } }),
  examplePlay: { actions: ["stand"] },
  settle({ cards, ended }, { actions }) {
    if (ended) return settleRound({ ...endRecordedRound(ended), moves: 0 });
    const round = actions.reduce((before, action) => playAction(cards, before, action), openRound(cards));
    return settleRound({ ...round, moves: actions.length });
  },
  payTables({ settlement: table }) {
    const insurancePaid = table?.insured && isNatural(table.dealer);
    const reached: readonly string[] = [...(table?.results ?? []), ...(insurancePaid ? ["insured"] : [])];
    const rows = keysOf(BLACKJACK_PAYS).map(
      (name): PayRow => ({
        name,
        pays: [{ multiplier: BLACKJACK_PAYS[name], evidence: "real" }],
        hit: reached.includes(name),
      }),
    );
    return [{ by: "result", rows }];
  },
  review: ({ cards, ended }, { actions }) => (ended ? undefined : reviewRound(cards, actions)),
  bestPlay: ({ cards }, spare) => ({ actions: bestActions(cards, spare) }),
  longRunPrizes: () => bestPlayPrizes(MOST_EXTRA_STAKES),
  extraStakes: { most: MOST_EXTRA_STAKES, prizes: bestPlayPrizes },
  rtp: () => rtpOf(meanOf(bestPlayPrizes(MOST_EXTRA_STAKES))),
};

export const blackjack = defineGame(
  {
    id: "blackjack",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ cards: deal(stream, CARDS) }),
    recognisable: firstCards(CARDS),
  },
  wager,
);
