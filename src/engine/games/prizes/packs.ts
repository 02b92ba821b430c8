/** The calculator confirms how cards are drawn. That the bet pays their sum fits the table's return. */
import type { Stream } from "../../fairness/stream.ts";
import { times } from "../../lists.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import {
  combinePrizes,
  expectedReturn,
  mergePrizes,
  oddsOf,
  prizesOfTable,
  rtpOf,
} from "../../model/odds.ts";
import { PACK_CARDS, type PackCard, SUSPECT_CARD } from "./packs.table.ts";

const PACK_SIZE = 5;

function add(a: number, b: number): number {
  return Math.round((a + b) * 100) / 100;
}

function drawCard(stream: Stream): PackCard {
  const card = stream.lookUp(PACK_CARDS);
  stream.trace?.step({ kind: "means", item: `#${card.id}` });
  if (card.id === SUSPECT_CARD.id) stream.trace?.doubt("packs-card-31", card.multiplier, SUSPECT_CARD.likely);
  return card;
}

function packReturn(cards: readonly PackCard[]): number {
  return PACK_SIZE * expectedReturn(prizesOfTable(cards));
}

export const packs = defineGame({
  id: "packs",
  options: {},
  play(stream: Stream) {
    const cards = times(PACK_SIZE, () => drawCard(stream));
    const multipliers = cards.map(multiplierOf);
    const multiplier = multipliers.reduce(add);
    stream.trace?.conclude(`${multipliers.join(" + ")} = ${multiplier}`);
    return { cardIds: cards.map((card) => card.id), multiplier };
  },
  rtp: () =>
    rtpOf(
      packReturn(PACK_CARDS),
      packReturn(
        PACK_CARDS.map((card) =>
          card.id === SUSPECT_CARD.id ? { ...card, multiplier: SUSPECT_CARD.likely } : card,
        ),
      ),
    ),
  headline: multiplierOf,
  odds() {
    const card = mergePrizes(prizesOfTable(PACK_CARDS));
    return oddsOf(times(PACK_SIZE, () => card).reduce((total, next) => combinePrizes(total, next, add)));
  },
});
