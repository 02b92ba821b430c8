import * as v from "valibot";
import { attempt, InputError } from "../../../errors.ts";
import { blackjack } from "../../../games/cards/blackjack.ts";
import type { BlackjackAction, RecordedRound } from "../../../games/cards/blackjack-round.ts";
import {
  actionsOn,
  BLACKJACK_ACTIONS,
  openRound,
  playAction,
  shoeOf,
} from "../../../games/cards/blackjack-round.ts";
import type { Card } from "../../../games/cards/deck.ts";
import { at, countOf } from "../../../lists.ts";
import { defineDecoder } from "./decoder.ts";
import { card, exactly, listOf } from "./shared/shapes.ts";
import { blackjackState } from "./shared/write-blackjack.ts";

/** What the record writes beside the player's own actions. Any other word may change the payout unknowably. */
const MARKERS = ["deal", "blackjack", "full", "push", "bust"] as const;

interface RecordedHand {
  cards: Card[];
  actions: (BlackjackAction | (typeof MARKERS)[number])[];
}

const hand = (leastCards: number): v.GenericSchema<unknown, RecordedHand> =>
  v.object({
    cards: listOf(card, leastCards),
    actions: v.array(v.picklist([...BLACKJACK_ACTIONS, ...MARKERS])),
  });

/** Split hands repeat each other's actions, so only a single hand can be held to its own. */
function drewAsAsked({ cards, actions }: RecordedHand): boolean {
  return (
    actions.includes("split") || cards.length === 2 + countOf(actions, "hit") + countOf(actions, "double")
  );
}

function isInsured(player: readonly RecordedHand[]): boolean {
  return player.some(({ actions }) => actions.includes("insurance"));
}

/**
 * The buttons pressed, in order, or undefined if they do not lead to the recorded hands. A record also writes
 * "stand" on a hand that ended by itself, so the round is asked where one was needed.
 */
function pressed(shoe: readonly Card[], player: readonly RecordedHand[]): BlackjackAction[] | undefined {
  const actions: BlackjackAction[] = [];
  let round = openRound(shoe);
  const press = (action: BlackjackAction): void => {
    round = playAction(shoe, round, action);
    actions.push(action);
  };
  if (isInsured(player)) press("insurance");
  if (round.insured === undefined) press("noInsurance");
  if (player.length > 1) press("split");
  player.forEach((each, turn) => {
    for (const action of each.actions) if (action === "hit" || action === "double") press(action);
    if (round.turn === turn) press("stand");
  });
  const handsOf = (hands: readonly { cards: readonly Card[] }[]): string =>
    hands.map(({ cards }) => cards).join("|");
  return handsOf(round.hands) === handsOf(player) ? actions : undefined;
}

interface Table {
  readonly shoe: readonly Card[];
  readonly actions: readonly BlackjackAction[] | undefined;
  /** Kept only where no actions lead to the hands. */
  readonly ended: RecordedRound | undefined;
  readonly split: boolean;
  /** A hole card that is not the dealer's second. It is one card too many, and so fails the comparison. */
  readonly stray: Card | undefined;
}

/** In the stream's order; after a split, whose order is unconfirmed, sorted. */
function inOrder(cards: readonly Card[], { split }: Table): string {
  return (split ? cards.toSorted() : cards).join(" ");
}

const dealtIn = ({ shoe, stray }: Table): readonly Card[] => (stray ? [...shoe, stray] : shoe);

export const blackjackDecoder = defineDecoder(blackjack, {
  stateKey: "stateBlackjack",
  schema: v.pipe(
    v.object({ player: listOf(hand(2), 1), dealer: exactly(1, hand(1)), _hole: v.nullish(card) }),
    v.transform(({ player, dealer, _hole }) => {
      const { cards } = at(dealer, 0);
      // The hole card is left out of the dealer's hand when the player went over 21.
      return { player, dealer: cards.length === 1 && _hole ? [...cards, _hole] : cards, hole: _hole };
    }),
    v.check(({ player, dealer }) => dealer.length >= 2 && player.every(drewAsAsked)),
    v.transform(({ player, dealer, hole }): Table => {
      const shoe = shoeOf(
        player.map(({ cards }) => cards),
        dealer,
      );
      const tried = attempt(() => pressed(shoe, player));
      const actions = tried instanceof InputError ? undefined : tried;
      const hands = player.map((each) => ({ cards: each.cards, doubled: each.actions.includes("double") }));
      return {
        shoe,
        actions,
        ended: actions ? undefined : { hands, dealer, insured: isInsured(player) },
        split: player.length > 1,
        stray: hole && hole !== dealer[1] ? hole : undefined,
      };
    }),
  ),
  written: ({ shoe, ended, actions = [], stray }) => ({
    ...blackjackState(blackjack.settle({ cards: shoe, ended }, { actions }, {})),
    _hole: stray,
  }),
  choices: ({ actions }) => ({ actions }),
  choicesOn: ({ cards }, { actions }) => ({ actions: actions && actionsOn(cards, actions) }),
  facts: ({ shoe, ended }) => ({ cards: shoe, ended }),
  hands({ shoe, ended, actions = [] }) {
    const { hands, dealer } = blackjack.settle({ cards: shoe, ended }, { actions }, {});
    return { player: hands.map(({ cards }) => cards), dealer };
  },
  outcome: {
    recorded: (table) => inOrder(dealtIn(table), table),
    expected: ({ cards }, table) => inOrder(cards.slice(0, dealtIn(table).length), table),
  },
});
