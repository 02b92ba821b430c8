import type { ReactNode } from "react";
import { type Card, rankOf, type Suit, suitOf } from "../../../engine/games/cards/deck.ts";
import { useGameFormat } from "../../../i18n/language.ts";

const SUIT_PATHS: Record<Suit, string> = {
  D: "M0-11 8.5 0 0 11-8.5 0Z",
  H: "M0 10C-16-1-8-15 0-5 8-15 16-1 0 10Z",
  S: "M0-11C16 1 7 10 1 4l2.5 7h-7L-1 4C-7 10-16 1 0-11Z",
  C: "M1 3l2.5 8h-7L-1 3a5 5 0 1 1-3-5.5 5.2 5.2 0 1 1 8 0A5 5 0 1 1 1 3Z",
};

export function PlayingCard({ card }: { card: Card }): ReactNode {
  const format = useGameFormat();
  const suit = suitOf(card);
  return (
    <svg
      role="img"
      aria-label={format.card(card)}
      viewBox="0 0 50 70"
      className={`w-full ${suit === "D" || suit === "H" ? "fill-crimson" : "fill-night"}`}
    >
      <rect x="0.5" y="0.5" width="49" height="69" rx="5" className="fill-paper stroke-hue-grey" />
      <text x="5" y="20" fontSize="19" fontWeight="700" letterSpacing="-1">
        {rankOf(card)}
      </text>
      <path d={SUIT_PATHS[suit]} transform="translate(11 30) scale(.5)" />
      <path d={SUIT_PATHS[suit]} transform="translate(31 50) scale(1.2)" />
    </svg>
  );
}

function CardBack({ label }: { label: string }): ReactNode {
  return (
    <svg role="img" aria-label={label} viewBox="0 0 50 70" className="w-full">
      <rect x="0.5" y="0.5" width="49" height="69" rx="5" className="fill-paper stroke-hue-grey" />
      <rect x="4" y="4" width="42" height="62" rx="3" className="fill-dusk" />
      <path d="M25 20 36 35 25 50 14 35Z" className="fill-none stroke-paper" />
    </svg>
  );
}

export function Felt({ children }: { children: ReactNode }): ReactNode {
  return <div className="stack rounded-xl bg-felt p-3 text-paper @lg:p-5">{children}</div>;
}

interface HandProps {
  title: string;
  cards: readonly Card[];
  cardWidth?: string;
  /** What a last card that lies face down is called, if there is one. */
  faceDown?: string | undefined;
}

export function Hand({ title, cards, cardWidth = "w-18", faceDown }: HandProps): ReactNode {
  return (
    <div className="min-w-0 flex-1">
      <p className="mb-1.5 text-center text-sm font-medium">{title}</p>
      <ol className={`flex justify-center gap-1.5 ${cards.length > 5 ? "flex-wrap" : ""}`}>
        {cards.map((card, index) => (
          <li key={index} className={`min-w-0 ${cardWidth}`}>
            <PlayingCard card={card} />
          </li>
        ))}
        {faceDown && (
          <li className={cardWidth}>
            <CardBack label={faceDown} />
          </li>
        )}
      </ol>
    </div>
  );
}

/** A long run of cards, numbered from 1. */
export function CardRun({ cards }: { cards: readonly Card[] }): ReactNode {
  return (
    <ol className="grid grid-cols-6 gap-1.5 text-center text-xs @lg:grid-cols-12">
      {cards.map((card, index) => (
        <li key={index}>
          <PlayingCard card={card} />
          {index + 1}
        </li>
      ))}
    </ol>
  );
}
