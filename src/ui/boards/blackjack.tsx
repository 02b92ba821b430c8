import type { BlackjackHand } from "../../engine/games/cards/blackjack-round.ts";
import { BLACKJACK_ACTIONS, blackjackTotal, openRound } from "../../engine/games/cards/blackjack-round.ts";
import { blackjackWords } from "../../i18n/games/blackjack.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { capitalise } from "../../i18n/text.ts";
import { Fold } from "../controls/fold.tsx";
import { useFirstOf } from "../controls/list-views.tsx";
import type { BoardOf } from "./board.ts";
import { MoveButtons } from "./parts/move-buttons.tsx";
import { CardRun, Felt, Hand } from "./parts/playing-cards.tsx";

export const Board: BoardOf<"blackjack"> = ({
  outcome,
  choices: { actions = [] },
  settlement: table,
  choose,
}) => {
  const words = useWords(blackjackWords).board;
  const format = useGameFormat();
  const [inOrder, more] = useFirstOf(outcome.cards, 12);
  if (!table) return null;
  const { hands, dealer, turn, results, finished } = table;
  const dealerShows = finished ? dealer : dealer.slice(0, 1);
  const offersInsurance = openRound(outcome.cards).insured === undefined;
  const moves = BLACKJACK_ACTIONS.filter((action) => offersInsurance || !/insurance/i.test(action));

  function titleOf({ cards, doubled }: BlackjackHand, index: number): string {
    const name = hands.length > 1 ? words.hand(index + 1) : capitalise(format.term("player"));
    const result = results[index];
    const marks = [
      doubled && words.doubled,
      hands.length > 1 && index === turn && words.inPlay,
      result && format.term(result),
    ];
    return [`${name}: ${blackjackTotal(cards)}`, ...marks.filter(Boolean)].join(" · ");
  }

  return (
    <>
      <Felt>
        <Hand
          title={`${words.dealer}: ${blackjackTotal(dealerShows)}`}
          cards={dealerShows}
          cardWidth="w-14 @lg:w-18"
          faceDown={finished ? undefined : words.hole}
        />
        <div className="flex flex-col gap-4 @lg:flex-row">
          {hands.map((hand, index) => (
            <Hand key={index} title={titleOf(hand, index)} cards={hand.cards} cardWidth="w-14 @lg:w-18" />
          ))}
        </div>
      </Felt>
      <MoveButtons
        question={words.whatDidYouDo}
        moves={moves}
        legal={table.legal}
        onMove={(action) => choose({ actions: [...actions.slice(0, table.moves), action] })}
      />
      {actions.length > 0 && (
        <p className="text-sm">{words.yourMoves(actions.map(format.term).join(", "))}</p>
      )}
      <div className="-mb-3">
        <Fold title={words.inOrder} unfold={hands.length > 1}>
          <CardRun cards={inOrder} />
          {more}
        </Fold>
      </div>
    </>
  );
};
