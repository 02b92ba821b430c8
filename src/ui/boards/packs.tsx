import type { Rarity } from "../../engine/games/prizes/packs.table.ts";
import { packCard } from "../../engine/games/prizes/packs.table.ts";
import { packsWords } from "../../i18n/games/packs.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import type { PrizeCard } from "./parts/prize-cards.tsx";
import { PrizeCards } from "./parts/prize-cards.tsx";

const RARITY_LOOKS: Record<Rarity, Pick<PrizeCard, "glyph" | "hue">> = {
  common: { glyph: "orb", hue: "grey" },
  uncommon: { glyph: "triangle", hue: "green" },
  rare: { glyph: "rhombus", hue: "blue" },
  epic: { glyph: "hexagon", hue: "purple" },
  legendary: { glyph: "gem", hue: "orange" },
  "the-one": { glyph: "star", hue: "yellow" },
};

export const Board: BoardOf<"packs"> = ({ outcome }) => {
  const packs = useWords(packsWords).board;
  const format = useGameFormat();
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
