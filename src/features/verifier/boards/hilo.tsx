import { HILO_GUESSES, hiloFactor, hiloPayout } from "../../../engine/games/cards/hilo.ts";
import { at, keysOf } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import { CardRun, Felt } from "./parts/playing-cards.tsx";
import { useBoardWords } from "./parts/words.ts";

export const hiloPanel: Panel<"hilo"> = {
  Board({ outcome }) {
    const [{ cards: words }] = useBoardWords();
    const [shown, more] = useFirstOf(outcome.cards, 24);
    return (
      <>
        <Felt>
          <CardRun cards={shown} first={1} />
        </Felt>
        {more}
        <p className="note">{words.hiloHelp}</p>
      </>
    );
  },
  Pays({ outcome }) {
    const [{ cards: words, table }, format] = useBoardWords();
    const shown = at(outcome.cards, 0);
    const rows = keysOf(HILO_GUESSES)
      .filter((guess) => guess !== "skip" && Number.isFinite(hiloFactor(shown, guess)))
      .map((guess) => ({
        cells: [capitalise(format.term(guess)), format.multiplier(hiloFactor(shown, guess))],
        mark: hiloPayout(shown, [{ card: at(outcome.cards, 1), guess }]).multiplier > 0 && words.wins,
      }));
    return (
      <>
        <p className="note">{words.hiloTable(format.card(shown))}</p>
        <Table label={table.pays} columns={[table.bet, words.factor]} rows={rows} />
      </>
    );
  },
};
