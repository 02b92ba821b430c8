import { finalHand, HAND_SIZE, POKER_PAYS, pokerPayout } from "../../../engine/games/cards/video-poker.ts";
import { range } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import { Felt, Hand, PlayingCard } from "./parts/playing-cards.tsx";
import { Settlement, usePicks } from "./parts/wager.tsx";
import { useBoardWords } from "./parts/words.ts";

const PLACES = range(0, HAND_SIZE - 1);

export const videoPokerPanel: Panel<"video-poker"> = {
  Board({ outcome: { hand, replacements }, params }) {
    const [{ cards: words }, format] = useBoardWords();
    const { chosen, toggle, footer } = usePicks(params, "holds", PLACES, HAND_SIZE);
    const final = finalHand(hand, replacements, chosen);
    const payout = pokerPayout(final);
    return (
      <>
        <Felt>
          <div>
            <p className="mb-1.5 text-center text-sm font-medium">{words.holdHelp}</p>
            <div className="flex justify-center gap-1.5">
              {hand.map((card, place) => (
                <button
                  key={place}
                  type="button"
                  aria-pressed={chosen.includes(place)}
                  onClick={() => toggle(place)}
                  className="w-18 min-w-0 text-xs outline-paper"
                >
                  <PlayingCard card={card} />
                  <span
                    className={`mt-1 block rounded bg-hue-yellow font-bold text-night ${chosen.includes(place) ? "" : "invisible"}`}
                  >
                    {words.held}
                  </span>
                </button>
              ))}
            </div>
          </div>
          <Hand title={words.replacements} cards={replacements} />
          {chosen.length > 0 && <Hand title={words.final} cards={final} />}
        </Felt>
        <Settlement payout={payout} detail={words.holding(chosen.length, format.term(payout.hand))} />
        {footer}
      </>
    );
  },
  Pays({ outcome: { hand, replacements }, params }) {
    const [{ table }, format] = useBoardWords();
    const { chosen } = usePicks(params, "holds", PLACES, HAND_SIZE);
    const made = pokerPayout(finalHand(hand, replacements, chosen)).hand;
    const rows = Object.entries(POKER_PAYS).map(([name, pays]) => ({
      cells: [capitalise(format.term(name)), format.multiplier(pays)],
      mark: name === made && table.hit,
    }));
    return <Table label={table.pays} columns={[table.outcome, table.pays]} rows={rows} />;
  },
};
