import type { Distribution } from "../../engine/chance/distribution.ts";
import { DECK, SUITS } from "../../engine/games/cards/deck.ts";
import { HAND_SIZE, POKER_PAYS } from "../../engine/games/cards/poker-hands.ts";
import { forEachSet, holdAverages } from "../../engine/games/cards/video-poker-best-play.ts";
import { at, groupSizes, keysOf } from "../../engine/lists.ts";
import { combinations } from "../../engine/math.ts";

/** Video Poker's prizes under best play, over every deal. */

/** How many deals differ from this one only in which suit is which; 0 unless it is the one that stands for them. */
function dealsLike(deal: readonly number[]): number {
  const ranksBySuit = SUITS.map(() => 0);
  for (const card of deal)
    (ranksBySuit[card % SUITS.length] as number) |= 1 << Math.floor(card / SUITS.length);
  if (ranksBySuit.some((ranks, suit) => ranks > (ranksBySuit[suit - 1] ?? Infinity))) return 0;
  const orderings = (count: number): number => (count > 1 ? count * orderings(count - 1) : 1);
  return groupSizes(ranksBySuit).reduce((deals, alike) => deals / orderings(alike), orderings(SUITS.length));
}

export function bestHoldPrizes(): Distribution {
  const hands = keysOf(POKER_PAYS).toReversed();
  const prizes = holdAverages((hand) => POKER_PAYS[hand]);
  const chances = hands.map((wanted) => holdAverages((hand) => Number(hand === wanted)));
  const totals = hands.map(() => 0);
  forEachSet(HAND_SIZE, (deal) => {
    const deals = dealsLike(deal);
    if (deals === 0) return;
    const averages = prizes(deal);
    const best = averages.indexOf(Math.max(...averages));
    for (const [place, chancesOf] of chances.entries())
      (totals[place] as number) += deals * at(chancesOf(deal), best);
  });
  const allDeals = combinations(DECK.length, HAND_SIZE);
  return hands.map((hand, place) => ({ multiplier: POKER_PAYS[hand], chance: at(totals, place) / allDeals }));
}
