/** The lists that come from a solver or a generated table, held to play by the real rule. */
import { expect, test } from "vitest";
import { chanceThat, meanOf, varianceOf } from "../chance/distribution.ts";
import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import { prizesOf } from "../settle.ts";
import { bestHold, bestMove, playRound } from "./cards/cards.fixtures.ts";
import { getGame } from "./registry.ts";

test("best play returns the operator's published 99.43 % in Blackjack", () => {
  const prizes = prizesOf("blackjack");
  expect(meanOf(prizes)).toBeCloseTo(0.994296, 6);
  expect(Math.sqrt(varianceOf(prizes))).toBeCloseTo(1.1451, 4);
  expect(prizes.map(({ multiplier }) => multiplier - 1)).toEqual([-4, -3, -2, -1, 0, 1, 1.5, 2, 3, 4]);
});

test("and 98.9445 % in Video Poker", () => {
  expect(meanOf(prizesOf("video-poker"))).toBeCloseTo(0.989445, 6);
});

const paid = ({ multiplier }) => multiplier;

function blackjackPays({ cards }) {
  const { stakes, multiplier } = playRound(cards, bestMove);
  return 1 + stakes * (multiplier - 1);
}

const pokerPays = (deal) => paid(getGame("video-poker").settle(deal, { holds: bestHold(deal.hand) }, {}));

// A slot's edges lie where its list merges nothing across them.
test.each([
  ["blackjack", {}, 30_000, blackjackPays, [-2.5, -1.5, -0.5, 0.5, 1.5, 2.2, 2.7, 3.5]],
  ["video-poker", {}, 20_000, pokerPays, [0, 1, 2, 3, 4, 6, 9]],
  [
    "scarab-spin",
    { lines: 20 },
    30_000,
    paid,
    [0, 0.21, 0.51, 1.01, 2.01, 1.15 ** 12, 1.15 ** 20, 1.15 ** 28],
  ],
  ["tome-of-life", { lines: 20, bought: true }, 3000, paid, [0.2, 0.4, 0.6, 1, 1.5, 2]],
])("%s %j pays as its list says", (id, options, bets, pays, edges) => {
  const streamAt = streamsOf({ serverSeed: id, clientSeed: "long run" });
  const results = Array.from({ length: bets }, (_, nonce) =>
    pays(getGame(id).draw(streamAt(nonce), options)),
  );
  const prizes = prizesOf(id, options);
  expect(prizes.length).toBeLessThanOrEqual(300);
  expect(chanceThat(prizes, () => true)).toBeCloseTo(1, 8);
  for (const edge of edges) {
    const chance = chanceThat(prizes, (multiplier) => multiplier <= edge);
    const share = results.filter((multiplier) => multiplier <= edge).length / bets;
    expect(Math.abs(share - chance), `up to ${edge}`).toBeLessThan(
      4 * Math.sqrt((chance * (1 - chance)) / bets),
    );
  }
});
