import type { ReactNode } from "react";
import type { Card } from "../../../engine/games/cards/deck.ts";
import { RANKS, rankOf, SUITS, suitOf } from "../../../engine/games/cards/deck.ts";
import { SUIT_SIGNS } from "../../../i18n/format.ts";
import { hiloWords } from "../../../i18n/games/hilo.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import type { BoardOf } from "./board.ts";
import { MoveButtons } from "./parts/move-buttons.tsx";
import { CardRun, Felt, PlayingCard } from "./parts/playing-cards.tsx";

/** The suit changes no prize, so a rank alone is enough to go on. */
function StartPicker({ start, onPick }: { start: Card | undefined; onPick(card: Card): void }): ReactNode {
  const words = useWords(hiloWords).board;
  const format = useGameFormat();
  const suit = start ? suitOf(start) : "S";
  const key = (card: Card, face: string): ReactNode => (
    <button
      key={face}
      type="button"
      aria-label={format.card(card)}
      aria-pressed={card === start}
      onClick={() => onPick(card)}
      className="button px-0 text-base aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent"
    >
      {face}
    </button>
  );
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{words.startCard}</legend>
      <div className="grid grid-cols-6 gap-1 sm:grid-cols-13">
        {RANKS.map((rank) => key(`${rank}${suit}`, rank))}
      </div>
      {start && (
        <div className="mt-1.5 grid grid-cols-6 gap-1 sm:grid-cols-13">
          {SUITS.map((each) => key(`${rankOf(start)}${each}`, SUIT_SIGNS[each]))}
        </div>
      )}
    </fieldset>
  );
}

function Turned({
  card,
  caption,
  multiplier,
}: {
  card: Card;
  caption: string;
  multiplier?: number | undefined;
}): ReactNode {
  const format = useGameFormat();
  return (
    <li>
      <PlayingCard card={card} />
      {multiplier !== undefined && (
        <span
          className={`mt-1 block rounded font-bold wrap-anywhere text-night ${multiplier > 0 ? "bg-hue-green" : "bg-hue-red"}`}
        >
          {format.number(multiplier, 2, 2)}×
        </span>
      )}{" "}
      {caption}
    </li>
  );
}

export const Board: BoardOf<"hilo"> = ({ outcome, choices: { start }, settlement: run, choose }) => {
  const words = useWords(hiloWords).board;
  const format = useGameFormat();
  const [inOrder, more] = useFirstOf(outcome.cards, 12);
  const guesses = run?.turns.map(({ guess }) => guess) ?? [];
  return (
    <>
      {guesses.length === 0 && (
        <StartPicker start={start} onPick={(card) => choose({ start: card, guesses })} />
      )}
      {start && run && (
        <>
          <Felt>
            <ol className="grid grid-cols-4 gap-2 text-center text-xs sm:grid-cols-8">
              <Turned card={start} caption={words.start} />
              {run.turns.map(({ card, guess, multiplier }, turn) => (
                <Turned key={turn} {...{ card, multiplier }} caption={format.term(guess)} />
              ))}
            </ol>
          </Felt>
          <MoveButtons
            question={words.whatDidYouGuess(format.term(run.turns.at(-1)?.card ?? start))}
            moves={run.legal}
            onMove={(guess) => choose({ guesses: [...guesses, guess] })}
          />
        </>
      )}
      <div className="-mb-3">
        <Fold key={String(!start)} title={words.inOrder} unfold={!start}>
          <CardRun cards={inOrder} />
          {more}
        </Fold>
      </div>
    </>
  );
};
