/** Tarot and Packs: a few cards, each with its own multiplier. */
import type { ReactNode } from "react";
import { PACK_CARDS, packCard, type Rarity } from "../../../engine/games/prizes/packs.table.ts";
import { MAJOR_TABLES, MINOR_TABLES } from "../../../engine/games/prizes/tarot.table.ts";
import { sum } from "../../../engine/lists.ts";
import { prizesOfTable } from "../../../engine/model/odds.ts";
import type { Panel } from "./panel.ts";
import { Glyph, type GlyphName } from "./parts/glyphs.tsx";
import { PrizeTable } from "./parts/pay-tables.tsx";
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

export const tarotPanel: Panel<"tarot"> = {
  Board({ outcome }) {
    const [{ tarot }] = useBoardWords();
    const cards = outcome.multipliers.map(
      (multiplier, place): PrizeCard =>
        place === 1
          ? { glyph: "star", hue: "yellow", name: tarot.major, multiplier }
          : { glyph: "moon", hue: "grey", name: tarot.minor, multiplier },
    );
    return <PrizeCards cards={cards} sign="×" total={outcome.multiplier} />;
  },
  Pays({ outcome, options: { difficulty } }) {
    const [{ tarot, table }] = useBoardWords();
    const [left, major, right] = outcome.multipliers;
    const rows = [
      ...prizesOfTable(MINOR_TABLES[difficulty]).map((prize) => ({
        ...prize,
        name: tarot.minor,
        hit: [left, right].includes(prize.multiplier),
      })),
      ...prizesOfTable(MAJOR_TABLES[difficulty]).map((prize) => ({
        ...prize,
        name: tarot.major,
        hit: prize.multiplier === major,
      })),
    ];
    return <PrizeTable heading={table.cards} rows={rows} />;
  },
};

const RARITY_LOOKS: Record<Rarity, Pick<PrizeCard, "glyph" | "hue">> = {
  common: { glyph: "orb", hue: "grey" },
  uncommon: { glyph: "triangle", hue: "green" },
  rare: { glyph: "rhombus", hue: "blue" },
  epic: { glyph: "hexagon", hue: "purple" },
  legendary: { glyph: "gem", hue: "orange" },
  "the-one": { glyph: "star", hue: "yellow" },
};

export const packsPanel: Panel<"packs"> = {
  Board({ outcome }) {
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
  },
  Pays({ outcome }) {
    const [{ table }] = useBoardWords();
    const prizes = prizesOfTable(PACK_CARDS);
    const rows = [...new Set(PACK_CARDS.map((card) => card.multiplier))].map((multiplier) => {
      const ids = PACK_CARDS.filter((card) => card.multiplier === multiplier).map((card) => card.id);
      return {
        name: [...new Set([ids.at(-1), ids[0]])].join("–"),
        multiplier,
        chance: sum(prizes.filter((prize) => prize.multiplier === multiplier).map((prize) => prize.chance)),
        hit: ids.some((id) => outcome.cardIds.includes(id)),
      };
    });
    return <PrizeTable heading={table.cards} rows={rows} />;
  },
};
