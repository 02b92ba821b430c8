import type { ReactNode } from "react";
import type { Card } from "../../engine/games/cards/deck.ts";
import { RANKS, rankOf, SUITS, suitOf } from "../../engine/games/cards/deck.ts";
import { offeredGuesses } from "../../engine/games/cards/hilo.ts";
import { SUIT_SIGNS } from "../../i18n/format.ts";
import { hiloWords } from "../../i18n/games/hilo.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { capitalise } from "../../i18n/text.ts";
import { Fold } from "../controls/fold.tsx";
import { useFirstOf } from "../controls/list-views.tsx";
import { Segmented } from "../controls/segmented.tsx";
import type { BoardOf, PickerOf } from "./board.ts";
import { MoveButtons } from "./parts/move-buttons.tsx";
import { CardRun, Felt, PlayingCard } from "./parts/playing-cards.tsx";

/** The suit changes no prize, so a rank alone is enough to go on. */
function StartPicker({ start, onPick }: { start: Card | undefined; onPick(card: Card): void }): ReactNode {
  const words = useWords(hiloWords).board;
  const format = useGameFormat();
  const suit = start ? suitOf(start) : "S";
  const key = (card: Card, face: string, disabled = false): ReactNode => (
    <button
      key={face}
      type="button"
      aria-label={disabled ? undefined : format.card(card)}
      disabled={disabled}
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
      <div className="grid grid-cols-6 gap-1 @lg:grid-cols-9">
        {RANKS.map((rank) => key(`${rank}${suit}`, rank))}
        <span />
        {SUITS.map((each) => key(`${start ? rankOf(start) : "A"}${each}`, SUIT_SIGNS[each], !start))}
      </div>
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

/** Only a first guess has chances that are known beforehand. */
export const Picker: PickerOf<"hilo"> = ({ choices: { start, guesses = [] }, choose }) => {
  const words = useWords(hiloWords).board;
  const format = useGameFormat();
  const side = Number(start !== undefined && guesses[0] === offeredGuesses(start)[1]);
  return (
    <>
      <StartPicker
        start={start}
        onPick={(card) => choose({ start: card, guesses: offeredGuesses(card).slice(side, side + 1) })}
      />
      {start && (
        <Segmented
          legend={words.oneGuess}
          values={offeredGuesses(start)}
          value={guesses.length === 1 ? guesses[0] : undefined}
          nameOf={(guess) => capitalise(format.term(guess))}
          onChoose={(guess) => choose({ guesses: [guess] })}
        />
      )}
    </>
  );
};

export const Board: BoardOf<"hilo"> = ({ outcome, choices: { start }, settlement: run, choose }) => {
  const words = useWords(hiloWords).board;
  const format = useGameFormat();
  const [inOrder, more] = useFirstOf(outcome.cards, 12);
  const guesses = run?.turns.map(({ guess }) => guess) ?? [];
  const shown = run?.turns.at(-1)?.card ?? start;
  const isSameRank = (card: Card): boolean => start !== undefined && rankOf(card) === rankOf(start);
  return (
    <>
      <StartPicker
        start={start}
        onPick={(card) => choose({ start: card, guesses: isSameRank(card) ? guesses : [] })}
      />
      {start && shown && run && (
        <>
          <MoveButtons
            question={words.whatDidYouGuess(format.term(shown))}
            moves={[...offeredGuesses(shown), "skip"]}
            legal={run.legal}
            onMove={(guess) => choose({ guesses: [...guesses, guess] })}
          />
          <Felt>
            <ol className="grid grid-cols-4 gap-2 text-center text-xs @lg:grid-cols-8">
              <Turned card={start} caption={words.start} />
              {run.turns.map(({ card, guess, multiplier }, turn) => (
                <Turned key={turn} {...{ card, multiplier }} caption={format.term(guess)} />
              ))}
            </ol>
          </Felt>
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
