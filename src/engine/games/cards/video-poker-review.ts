import { at, groupSizes, sum } from "../../lists.ts";
import type { Decision } from "../../model/best-play.ts";
import { decisionOf } from "../../model/best-play.ts";
import type { Card } from "./deck.ts";
import { RANKS, suitOf } from "./deck.ts";
import { HAND_SIZE, POKER_PAYS, rankHand, sortedRanks } from "./poker-hands.ts";
import { averagePrizes, HOLD_PLACES } from "./video-poker-best-play.ts";

/** What a player would call the cards kept. */
export type HoldKind =
  | "nothing"
  | "madeHand"
  | "highPair"
  | "lowPair"
  | "groups"
  | "groupAndMore"
  | "suited"
  | "highCards"
  | "run"
  | "loose";

const JACK = RANKS.indexOf("J");
const ACE = RANKS.indexOf("A");

function kindOfUnpaired(cards: readonly Card[]): HoldKind {
  const ranks = sortedRanks(cards);
  if (cards.length > 1 && new Set(cards.map(suitOf)).size === 1) return "suited";
  if (at(ranks, 0) >= JACK) return "highCards";
  const fitsInFive = (some: readonly number[]): boolean => Math.max(...some) - Math.min(...some) < HAND_SIZE;
  const isRun = fitsInFive(ranks) || fitsInFive(ranks.map((rank) => (rank === ACE ? -1 : rank)));
  return cards.length > 2 && isRun ? "run" : "loose";
}

function kindOfHold(cards: readonly Card[]): HoldKind {
  if (cards.length === 0) return "nothing";
  if (cards.length === HAND_SIZE && POKER_PAYS[rankHand(cards)] >= POKER_PAYS.straight) return "madeHand";
  const ranks = sortedRanks(cards);
  const groups = groupSizes(ranks);
  if (groups.length === cards.length) return kindOfUnpaired(cards);
  if (groups.includes(1)) return "groupAndMore";
  if (cards.length > 2) return "groups";
  return at(ranks, 0) >= JACK ? "highPair" : "lowPair";
}

export function bestHold(hand: readonly Card[]): readonly number[] {
  return reviewHold(hand, []).best;
}

/** Its kind is that of the hold and that of the best one: "highCards lowPair". */
export function reviewHold(hand: readonly Card[], holds: readonly number[]): Decision<readonly number[]> {
  const made = sum(holds.map((place) => 1 << place));
  const valued = averagePrizes(hand).map((prize, hold) => ({
    move: at(HOLD_PLACES, hold),
    worth: prize - 1,
  }));
  const kindOf = (places: readonly number[]): HoldKind => kindOfHold(places.map((place) => at(hand, place)));
  return decisionOf(
    at(valued, made),
    valued.toSpliced(made, 1),
    (best) => `${kindOf(holds)} ${kindOf(best)}`,
  );
}
