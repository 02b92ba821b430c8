/** Tarot and Packs: a few cards, each with its own multiplier. */

import type { ReactNode } from "react";
import { useGameFormat } from "../../../i18n/language.ts";
import { Glyph, type GlyphName } from "./glyphs.tsx";

const STOCKS = {
  grey: "bg-hue-grey",
  green: "bg-hue-green",
  blue: "bg-hue-blue",
  purple: "bg-hue-purple",
  orange: "bg-hue-orange",
  yellow: "bg-hue-yellow",
};

export interface PrizeCard {
  glyph: GlyphName;
  hue: keyof typeof STOCKS;
  name: string;
  multiplier: number;
}

export function PrizeCards({
  cards,
  sign,
  total,
}: {
  cards: readonly PrizeCard[];
  sign: string;
  total: number;
}): ReactNode {
  const format = useGameFormat();
  return (
    <>
      <ol className="flex flex-wrap justify-center gap-2">
        {cards.map(({ glyph, hue, name, multiplier }, index) => (
          <li key={index} className={`w-[30%] max-w-30 rounded-xl p-1.5 text-night ${STOCKS[hue]}`}>
            <div className="flex aspect-[5/8] flex-col items-center justify-between rounded-lg border border-night/50 px-1 py-2 text-center">
              <span className="text-xs">{name}</span>
              <Glyph name={glyph} hue={hue} />
              <span className="font-bold">{format.number(multiplier)}×</span>
            </div>
          </li>
        ))}
      </ol>
      <p className="text-center font-semibold">
        {cards.map((card) => format.number(card.multiplier)).join(` ${sign} `)} = {format.multiplier(total)}
      </p>
    </>
  );
}
