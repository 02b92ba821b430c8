import * as v from "valibot";
import { PACK_CARDS, packCard } from "../../../games/prizes/packs.table.ts";
import { PACK_SIZE, packs } from "../../../games/prizes/packs.ts";
import { defineDecoder } from "./decoder.ts";
import { byMultiplierAlone } from "./shared/by-multiplier.ts";
import { rounded } from "./shared/outcome-text.ts";
import { exactly, quantity } from "./shared/shapes.ts";

const cardsOf = (cards: readonly { id: number; multiplier: number }[]): string =>
  cards.map(({ id, multiplier }) => `#${id} ${rounded(multiplier)}×`).join(" | ");

export const packsDecoder = defineDecoder(packs, {
  stateKey: "statePacks",
  guessed: true,
  fallback: byMultiplierAlone(packs),
  schema: v.object({
    cards: exactly(
      PACK_SIZE,
      v.object({ id: v.picklist(PACK_CARDS.map(({ id }) => id)), multiplier: quantity }),
    ),
  }),
  facts: ({ cards }) => ({ cardIds: cards.map(({ id }) => id) }),
  outcome: {
    recorded: ({ cards }) => cardsOf(cards),
    expected: ({ cardIds }) => cardsOf(cardIds.map(packCard)),
  },
});
