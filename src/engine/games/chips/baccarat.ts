/** Standard punto banco. The deal is confirmed by 11 played games; the prizes are second-hand. */
import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, sum } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import type { Payout } from "../../model/prizes.ts";
import { aceLowValue, type Card, deal, firstCards } from "../cards/deck.ts";
import { chipWager } from "./chip-wager.ts";

export type BaccaratSide = "player" | "banker" | "tie";

const CARDS = 6;

/** By winner, then by the side backed. Source: xBot and fakesino. */
export const BACCARAT_PAYS: Record<BaccaratSide, Record<BaccaratSide, number>> = {
  player: { player: 2, banker: 0, tie: 0 },
  banker: { player: 0, banker: 1.95, tie: 0 },
  tie: { player: 1, banker: 1, tie: 9 },
};

/** With unlimited decks. A test derives them from the rules below. */
export const BACCARAT_CHANCES: Record<BaccaratSide, number> = {
  player: 2_153_464 / 13 ** 6,
  banker: 2_212_744 / 13 ** 6,
  tie: 460_601 / 13 ** 6,
};

export function baccaratTotal(cards: readonly Card[]): number {
  return sum(cards.map((card) => Math.min(10, aceLowValue(card)))) % 10;
}

function bankerDraws(total: number, playerThird: Card | undefined): boolean {
  if (playerThird === undefined) return total <= 5;
  const third = baccaratTotal([playerThird]);
  if (total === 3) return third !== 8;
  return total <= 2 || (total <= 6 && third >= 2 * (total - 3) && third <= 7);
}

export function playCoup(cards: readonly Card[]): { player: Card[]; banker: Card[]; winner: BaccaratSide } {
  const player = cards.slice(0, 2);
  const banker = cards.slice(2, 4);
  if (baccaratTotal(player) < 8 && baccaratTotal(banker) < 8) {
    if (baccaratTotal(player) <= 5) player.push(at(cards, 4));
    if (bankerDraws(baccaratTotal(banker), player[2])) banker.push(at(cards, player.length + 2));
  }
  return { player, banker, winner: winnerOf(player, banker) };
}

export function winnerOf(player: readonly Card[], banker: readonly Card[]): BaccaratSide {
  const lead = baccaratTotal(player) - baccaratTotal(banker);
  if (lead === 0) return "tie";
  return lead > 0 ? "player" : "banker";
}

const SIDES = keysOf(BACCARAT_PAYS);

function payoutOf(backed: BaccaratSide, winner: BaccaratSide): Payout {
  return { multiplier: BACCARAT_PAYS[winner][backed], evidence: "second-hand" };
}

const wager = chipWager<{ winner: BaccaratSide }, BaccaratSide>({
  names: SIDES,
  outcomes: () => SIDES.map((winner) => [{ winner }, BACCARAT_CHANCES[winner]]),
  pays: (backed, { winner }) => payoutOf(backed, winner),
  payTable: ({ winner }, placed, rtpOfChip) => ({
    by: "bet",
    columns: SIDES.map((side) => `${side}Wins`),
    rows: SIDES.map((backed) => ({
      name: backed,
      pays: SIDES.map((side) => payoutOf(backed, side)),
      rtp: rtpOfChip(backed),
      hit: placed.includes(backed) && BACCARAT_PAYS[winner][backed] > 0,
    })),
  }),
});

export const baccarat = defineGame(
  {
    id: "baccarat",
    checkedAgainst: "calculator",
    options: {},
    draw(stream: Stream) {
      const cards = deal(stream, CARDS);
      const coup = playCoup(cards);
      // No played game shows whether the banker then takes card 5, as here, or card 6.
      if (coup.banker.length > coup.player.length) stream.trace?.doubt("banker-third-card");
      for (const hand of [coup.player, coup.banker]) {
        stream.trace?.conclude(
          `(${hand.map((card) => baccaratTotal([card])).join(" + ")}) mod 10 = ${baccaratTotal(hand)}`,
        );
      }
      return { cards, ...coup };
    },
    recognisable: firstCards(CARDS),
  },
  wager,
);
