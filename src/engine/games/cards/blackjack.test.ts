import fc from "fast-check";
import { expect, test } from "vitest";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./blackjack.fixtures.ts";
import { blackjack } from "./blackjack.ts";
import { BLACKJACK_ACTIONS, shoeOf } from "./blackjack-round.ts";
import { DECK } from "./deck.ts";

testGame("blackjack", {
  ...fixtures,
  rtp: [99.43, 99.43],
});

const words = (text) => text.match(/\S+/g) ?? [];
const play = (ranks, actions) =>
  blackjack.settle({ cards: words(ranks).map((rank) => `${rank}S`) }, { actions: words(actions) }, {});

// The cards are in the order dealt: two to the player, two to the dealer, then the draws.
test.each([
  ["a natural", "A K 9 7", "", 2.5],
  ["two naturals", "10 A K A", "", 1],
  ["a dealer's natural under a ten", "9 A 10 A", "", 0],
  ["a natural under an ace, uninsured", "J A A 5", "noInsurance", 2.5],
  ["a natural under an ace, insured", "J A A 5", "insurance", 2.5 / 1.5],
  ["20 against a dealer who makes 21", "K Q 6 5 10", "stand", 0],
  ["a bust, to which the dealer draws nothing", "3 9 9 2 10", "hit", 0],
  ["21, which ends the hand by itself", "8 2 A 7 A", "noInsurance hit", 2],
  ["a double that wins", "5 5 8 6 8 J", "double", 2],
  ["insurance lost, hand won", "10 9 A 6", "insurance stand", 2 / 1.5],
  ["insurance lost, a tie", "10 7 A 6", "insurance stand", 1 / 1.5],
  ["insurance won", "J 3 A 10", "insurance", 1],
  ["insurance declined by playing on", "10 9 A 6", "stand", 2],
  ["insurance declined by playing on, against a natural", "10 9 A K", "stand", 0],
  ["a soft 17, on which the dealer stands", "10 8 6 A", "stand", 2],
  ["split aces: a tie, and a 21 that is no natural", "A A K 3 9 K 7", "split", 1.5],
  ["split aces, insured once", "A A A 6 Q K", "insurance split", 1.6],
  ["a split of two tens of different rank", "Q J 6 4 8 K 7", "split stand stand", 2],
  ["a split whose first hand is played first", "7 7 J K 3 6 10 8", "split hit stand hit", 1.5],
  ["a split with both hands bust", "8 8 6 2 K K 9 9", "split hit hit", 0],
  ["a double after a split, which weighs twice", "8 8 10 8 3 9 9", "split double stand", 4 / 3],
])("%s", (_, cards, actions, multiplier) => {
  expect(play(cards, actions)).toMatchObject({ finished: true, multiplier, dealt: words(cards).length });
});

test.each([
  ["10 9 A K", "", "insurance noInsurance"],
  ["8 8 6 2", "", "hit stand double split"],
  ["8 9 6 2", "", "hit stand double"],
  ["2 3 6 2 4", "hit", "hit stand"],
  ["8 8 6 2 8 8", "split", "hit stand double"],
])("%s after [%s] is unfinished, and offers %s", (cards, actions, legal) => {
  const table = play(cards, actions);
  expect([table.finished, table.multiplier, table.legal]).toEqual([false, undefined, words(legal)]);
});

test.each([
  ["8 9 6 2", "split", "illegal-action", "split"],
  ["8 8 6 2 8 8", "split split", "illegal-action", "split"],
  ["2 3 6 2 4", "hit double", "illegal-action", "double"],
  ["8 9 6 2", "insurance", "illegal-action", "insurance"],
  ["8 9 A 2", "noInsurance insurance", "illegal-action", "insurance"],
  ["A K 9 7", "stand", "after-the-end", "stand"],
  ["8 9 10 10", "stand hit", "after-the-end", "hit"],
])("%s refuses [%s], naming the action", (cards, actions, code, detail) => {
  expect(() => play(cards, actions)).toThrow(expect.objectContaining({ field: "actions", code, detail }));
});

test("legal moves always finish a round, no other move is taken, and the hands give back the shoe", () => {
  // Half the shoes hold few ranks, so that splits and soft hands are common.
  const anyShoe = fc
    .constantFrom(DECK, ["AS", "2S", "8S", "KS"])
    .chain((cards) => fc.array(fc.constantFrom(...cards), { minLength: 52, maxLength: 52 }));
  fc.assert(
    fc.property(anyShoe, fc.infiniteStream(fc.nat()), (cards, picks) => {
      const after = (actions) => blackjack.settle({ cards }, { actions }, {});
      const actions = [];
      let table = after(actions);
      while (!table.finished) {
        const others =
          table.insured === undefined ? [] : BLACKJACK_ACTIONS.filter((move) => !table.legal.includes(move));
        for (const move of others) expect(() => after([...actions, move])).toThrow();
        actions.push(table.legal[picks.next().value % table.legal.length]);
        table = after(actions);
      }
      expect(table.multiplier).toBeLessThanOrEqual(2.5);
      expect(
        shoeOf(
          table.hands.map((hand) => hand.cards),
          table.dealer,
        ),
      ).toEqual(cards.slice(0, table.dealt));
    }),
    { numRuns: 1000 },
  );
});
