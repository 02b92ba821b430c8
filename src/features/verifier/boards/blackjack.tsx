import type { BlackjackHand } from "../../../engine/games/cards/blackjack-round.ts";
import { blackjackTotal } from "../../../engine/games/cards/blackjack-round.ts";
import { blackjackWords } from "../../../i18n/games/blackjack.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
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
          title={`${words.dealer}: ${blackjackTotal(dealer)}`}
          cards={dealer}
          cardWidth="w-14 sm:w-18"
          caption={(index) =>
            index === 1 && <span className={finished ? "invisible" : ""}>{words.hole}</span>
          }
        />
        <div className="flex gap-4">
          {hands.map((hand, index) => (
            <Hand key={index} title={titleOf(hand, index)} cards={hand.cards} cardWidth="w-14 sm:w-18" />
          ))}
        </div>
      </Felt>
      <MoveButtons
        question={words.whatDidYouDo}
        moves={table.legal}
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
