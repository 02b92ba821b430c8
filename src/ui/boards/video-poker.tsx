import { videoPokerWords } from "../../i18n/games/video-poker.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Felt, Hand, PlayingCard } from "./parts/playing-cards.tsx";
import { toggled } from "./parts/touches.ts";

export const Board: BoardOf<"video-poker"> = ({
  outcome: { hand, replacements },
  choices: { holds },
  settlement,
  choose,
}) => {
  const words = useWords(videoPokerWords).board;
  return (
    <Felt>
      <div>
        <p className="mb-1.5 text-center text-sm font-medium">{words.holdHelp}</p>
        <div className="flex justify-center gap-1.5">
          {hand.map((card, place) => {
            const held = holds?.includes(place) ?? false;
            return (
              <button
                key={place}
                type="button"
                aria-pressed={held}
                onClick={() => choose({ holds: toggled(holds ?? [], place) })}
                className="w-18 min-w-0 text-xs outline-paper"
              >
                <PlayingCard card={card} />
                <span
                  className={`mt-1 block rounded bg-hue-yellow font-bold text-night ${held ? "" : "invisible"}`}
                >
                  {words.held}
                </span>
              </button>
            );
          })}
        </div>
      </div>
      <button
        type="button"
        className="button self-center outline-paper aria-pressed:bg-hue-yellow aria-pressed:text-night"
        aria-pressed={holds?.length === 0}
        onClick={() => choose({ holds: holds?.length === 0 ? undefined : [] })}
      >
        {words.heldNone}
      </button>
      {settlement && <Hand title={words.final} cards={settlement.final} />}
      <Hand title={words.replacements} cards={replacements} />
    </Felt>
  );
};
