import { ARCANA } from "../../engine/games/prizes/tarot.ts";
import { at } from "../../engine/lists.ts";
import { useGameFormat } from "../../i18n/language.ts";
import { capitalise } from "../../i18n/text.ts";
import type { BoardOf } from "./board.ts";
import { PrizeCards } from "./parts/prize-cards.tsx";

const ARCANA_LOOKS = {
  minor: { glyph: "moon", hue: "grey" },
  major: { glyph: "star", hue: "yellow" },
} as const;

export const Board: BoardOf<"tarot"> = ({ outcome }) => {
  const format = useGameFormat();
  const cards = ARCANA.map((arcana, place) => ({
    ...ARCANA_LOOKS[arcana],
    name: capitalise(format.term(arcana)),
    multiplier: at(outcome.multipliers, place),
  }));
  return <PrizeCards cards={cards} sign="×" total={outcome.multiplier} />;
};
