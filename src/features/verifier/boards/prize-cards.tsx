/** Tarot and Packs: a few cards, each with its own multiplier. */
import type { ReactNode } from "react";
import { packCard, type Rarity } from "../../../engine/games/prizes/packs.table.ts";
import { ARCANA } from "../../../engine/games/prizes/tarot.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat } from "../../../i18n/language.ts";
import { capitalise } from "../../../i18n/text.ts";
import type { Board } from "./board.ts";
import { Glyph, type GlyphName } from "./parts/glyphs.tsx";
import { useBoardWords } from "./parts/words.ts";

const STOCKS = {
  grey: "bg-hue-grey",
  green: "bg-hue-green",
  blue: "bg-hue-blue",
  purple: "bg-hue-purple",
  orange: "bg-hue-orange",
  yellow: "bg-hue-yellow",
};

interface PrizeCard {
  glyph: GlyphName;
  hue: keyof typeof STOCKS;
  name: string;
  multiplier: number;
}

function PrizeCards({
  cards,
  sign,
  total,
}: {
  cards: readonly PrizeCard[];
  sign: string;
  total: number;
}): ReactNode {
  const [, format] = useBoardWords();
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

const ARCANA_LOOKS = {
  minor: { glyph: "moon", hue: "grey" },
  major: { glyph: "star", hue: "yellow" },
} as const;

export const TarotBoard: Board<"tarot"> = ({ outcome }) => {
  const format = useFormat();
  const cards = ARCANA.map((arcana, place) => ({
    ...ARCANA_LOOKS[arcana],
    name: capitalise(format.term(arcana)),
    multiplier: at(outcome.multipliers, place),
  }));
  return <PrizeCards cards={cards} sign="×" total={outcome.multiplier} />;
};

const RARITY_LOOKS: Record<Rarity, Pick<PrizeCard, "glyph" | "hue">> = {
  common: { glyph: "orb", hue: "grey" },
  uncommon: { glyph: "triangle", hue: "green" },
  rare: { glyph: "rhombus", hue: "blue" },
  epic: { glyph: "hexagon", hue: "purple" },
  legendary: { glyph: "gem", hue: "orange" },
  "the-one": { glyph: "star", hue: "yellow" },
};

export const PacksBoard: Board<"packs"> = ({ outcome }) => {
  const [{ packs }, format] = useBoardWords();
  const cards = outcome.cardIds.map(packCard).map(({ id, rarity, multiplier }) => ({
    ...RARITY_LOOKS[rarity],
    name: `#${id} ${format.term(rarity)}`,
    multiplier,
  }));
  return (
    <>
      <PrizeCards cards={cards} sign="+" total={outcome.multiplier} />
      <p className="note">{packs.help}</p>
    </>
  );
};
