import { expect, test } from "vitest";
import { bestPlayPrizes, movesAt } from "../../src/engine/games/cards/blackjack-best-play.ts";
import { bestHold } from "../../src/engine/games/cards/cards.fixtures.ts";
import { averagePrizes, HOLD_PLACES } from "../../src/engine/games/cards/video-poker-best-play.ts";
import { jsonOf } from "./reference.ts";

const { blackjackNet, blackjackMoves, videoPokerHolds } = jsonOf("cards", "expected");

/** To 10⁻⁶. */
const near = (figure) => expect.closeTo(figure, 6 - Math.log10(2));

test("a round of Blackjack under best play has the reference's chances", () => {
  const prizes = bestPlayPrizes(3).toSorted((a, b) => a.multiplier - b.multiplier);
  expect(prizes).toMatchObject(
    blackjackNet.map(({ net, chance }) => ({ multiplier: net + 1, chance: near(chance) })),
  );
});

test.each(blackjackMoves)(
  "$hand against $dealer has the reference's moves and worths",
  ({ hand, dealer, moves }) => {
    const worths = movesAt({
      cards: hand.map((rank) => `${rank}S`),
      open: `${dealer}S`,
      split: false,
      spare: 3,
    });
    expect(Object.fromEntries(worths.map(({ move, worth }) => [move, worth]))).toEqual(
      Object.fromEntries(Object.entries(moves).map(([move, worth]) => [move, near(worth)])),
    );
  },
);

test.each(videoPokerHolds)(
  "$hand has the reference's best hold and worths",
  ({ hand, holds, worth, holdingNothing, holdingAll }) => {
    const worthOf = (places) =>
      averagePrizes(hand)[HOLD_PLACES.findIndex((each) => String(each) === String(places))];
    expect(bestHold(hand)).toEqual(holds);
    expect([holds, [], [0, 1, 2, 3, 4]].map(worthOf)).toEqual([worth, holdingNothing, holdingAll].map(near));
  },
);
