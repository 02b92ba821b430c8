import { at, countOf } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import type { Decision, ValuedMove } from "../../model/best-play.ts";
import { decisionOf, reviewOf } from "../../model/best-play.ts";
import type { TestedEvent } from "../../model/suspicions.ts";
import type { ReviewedPlay } from "../../model/wager.ts";
import type { Position } from "./blackjack-best-play.ts";
import {
  chanceOfGoodDeal,
  chanceOfWinning,
  INSURANCE_MOVES,
  isGoodDeal,
  keyOf,
  MOST_EXTRA_STAKES,
  movesAt,
  overDraws,
} from "./blackjack-best-play.ts";
import type { BlackjackAction, BlackjackRound } from "./blackjack-round.ts";
import {
  BLACKJACK_ACTIONS,
  blackjackTotal,
  hardTotal,
  isBust,
  isNatural,
  isSoft,
  openRound,
  playAction,
  pointsOf,
  showdown,
} from "./blackjack-round.ts";
import type { Card } from "./deck.ts";

/** One round of Blackjack gone over: each decision against the best, and each card that a crooked table might have changed. */

/** The least hard total that a card can bust. */
const RISKY_TOTAL = 12;

/** As in "hard 15", "soft 18" or "pair 8". A pair is told apart only where splitting it was done, or was best. */
function handKind({ cards }: Position, isAboutSplitting: boolean): string {
  if (isAboutSplitting) return `pair ${pointsOf(at(cards, 0))}`;
  return `${isSoft(cards) ? "soft" : "hard"} ${blackjackTotal(cards)}`;
}

function decide(
  moves: readonly ValuedMove<BlackjackAction>[],
  move: BlackjackAction,
  kindOf: (best: BlackjackAction) => string,
): Decision<BlackjackAction> {
  const made = moves.findIndex((legal) => legal.move === move);
  return decisionOf(at(moves, made), moves.toSpliced(made, 1), kindOf);
}

/** Its kind is the move, the best move, the hand and the open card's points: "stand hit hard 15 10". */
const decisionAt = memoise(
  ([position, move]: readonly [Position, BlackjackAction]) =>
    decide(
      movesAt(position),
      move,
      (best) =>
        `${move} ${best} ${handKind(position, move === "split" || best === "split")} ${pointsOf(position.open)}`,
    ),
  ([position, move]) => BLACKJACK_ACTIONS.length * keyOf(position) + BLACKJACK_ACTIONS.indexOf(move),
);

const chanceOfNoBust = memoise(
  (cards: readonly Card[]) => overDraws((card) => Number(!isBust([...cards, card]))),
  hardTotal,
);

function drawEvent({ cards }: Position, card: Card): TestedEvent | undefined {
  if (hardTotal(cards) < RISKY_TOTAL) return undefined;
  return { suspicion: "draws", chance: chanceOfNoBust(cards), happened: !isBust([...cards, card]) };
}

function dealEvent({ hands, dealer }: BlackjackRound): TestedEvent {
  const happened = !isNatural(dealer) && isGoodDeal(at(hands, 0).cards, at(dealer, 0));
  return { suspicion: "deals", chance: chanceOfGoodDeal(), happened };
}

/** Split hands meet the same dealer, so only the first that stands is counted. */
function dealerEvent({ hands, dealer, turn }: BlackjackRound): TestedEvent | undefined {
  const hand = hands.find(({ cards }) => !isBust(cards));
  if (!hand || turn !== undefined || isNatural(dealer) || (hands.length === 1 && isNatural(hand.cards)))
    return undefined;
  const total = blackjackTotal(hand.cards);
  const happened = showdown(total, blackjackTotal(dealer)) === "win";
  return { suspicion: "dealer", chance: chanceOfWinning(total, at(dealer, 0)), happened };
}

function positionOf({ hands, dealer }: BlackjackRound, turn: number, spare = MOST_EXTRA_STAKES): Position {
  return { cards: at(hands, turn).cards, open: at(dealer, 0), split: hands.length > 1, spare };
}

/** For a player who can cover `spare` more stakes. */
export function bestActions(shoe: readonly Card[], spare = MOST_EXTRA_STAKES): BlackjackAction[] {
  const actions: BlackjackAction[] = [];
  for (let round = openRound(shoe); round.turn !== undefined; ) {
    const left = spare - countOf(actions, "double") - countOf(actions, "split");
    const { move } = at(
      round.insured === undefined ? INSURANCE_MOVES : movesAt(positionOf(round, round.turn, left)),
      0,
    );
    actions.push(move);
    round = playAction(shoe, round, move);
  }
  return actions;
}

/** `actions` are legal on this shoe. */
export function reviewRound(shoe: readonly Card[], actions: readonly BlackjackAction[]): ReviewedPlay {
  let round = openRound(shoe);
  const decisions: Decision<BlackjackAction>[] = [];
  const events: (TestedEvent | undefined)[] = [dealEvent(round)];
  for (const action of actions) {
    if (round.insured === undefined) {
      // Any other first action declines insurance.
      const answer = action === "insurance" ? action : "noInsurance";
      decisions.push(decide(INSURANCE_MOVES, answer, (best) => `${answer} ${best}`));
      round = playAction(shoe, round, answer);
      if (answer === action) continue;
    }
    if (round.turn === undefined) break;
    const position = positionOf(round, round.turn);
    decisions.push(decisionAt([position, action]));
    if (action === "hit" || action === "double") events.push(drawEvent(position, at(shoe, round.dealt)));
    round = playAction(shoe, round, action);
  }
  events.push(dealerEvent(round));
  const { cost } = reviewOf(decisions);
  return { cost, decisions, events: events.filter((event) => event !== undefined) };
}
