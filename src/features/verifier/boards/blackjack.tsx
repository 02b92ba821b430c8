import { BLACKJACK_PAYS, blackjackTotal } from "../../../engine/games/cards/blackjack.ts";
import { capitalise } from "../../../i18n/text.ts";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import { CardRun, Felt, Hand } from "./parts/playing-cards.tsx";
import { useBoardWords } from "./parts/words.ts";

export const blackjackPanel: Panel<"blackjack"> = {
  Board({ outcome }) {
    const [{ cards: words }, format] = useBoardWords();
    const player = outcome.cards.slice(0, 2);
    const dealer = outcome.cards.slice(2, 4);
    const [next, more] = useFirstOf(outcome.cards.slice(4), 12);
    return (
      <>
        <Felt>
          <div className="flex gap-5">
            <Hand title={`${capitalise(format.term("player"))}: ${blackjackTotal(player)}`} cards={player} />
            <Hand
              title={`${words.dealer}: ${blackjackTotal(dealer)}`}
              cards={dealer}
              caption={(index) => index === 1 && words.hole}
            />
          </div>
          <p className="-mb-2 text-sm font-medium">{words.next}</p>
          <CardRun cards={next} first={5} />
        </Felt>
        {more}
        <p className="note">{words.blackjackHelp}</p>
      </>
    );
  },
  Pays() {
    const [{ table }, format] = useBoardWords();
    const rows = Object.entries(BLACKJACK_PAYS).map(([result, pays]) => ({
      cells: [capitalise(format.term(result)), format.multiplier(pays)],
    }));
    return <Table label={table.pays} columns={[table.outcome, table.pays]} rows={rows} />;
  },
};
