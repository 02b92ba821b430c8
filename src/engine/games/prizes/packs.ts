/** The calculator confirms how cards are drawn. That the bet pays their sum fits the table's return. */

import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, times } from "../../lists.ts";
import { addCents } from "../../math.ts";
import { once } from "../../memoise.ts";
import { defineGame } from "../../model/game.ts";
import { prizesOfTable } from "../../model/look-up.ts";
import type { PayTable } from "../../model/pay-table.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { combinePrizes, mergePrizes, multiplierOf, rtpOf } from "../../model/prizes.ts";
import type { None } from "../../model/wager.ts";
import { fixedPrizes } from "../../model/wager.ts";
import type { PackCard } from "./packs.table.ts";
import { PACK_CARDS, packCard, SUSPECT_CARD } from "./packs.table.ts";

export const PACK_SIZE = 5;

function payoutOf({ id, multiplier }: PackCard): Payout {
  if (id !== SUSPECT_CARD.id) return { multiplier, evidence: "published" };
  return {
    multiplier,
    likely: SUSPECT_CARD.likely,
    evidence: "disputed",
    doubt: { code: "packs-card-31", figures: [multiplier, SUSPECT_CARD.likely] },
  };
}

function drawCard(stream: Stream): PackCard {
  const card = stream.lookUp(PACK_CARDS);
  stream.trace?.step({ kind: "means", item: `#${card.id}` });
  stream.trace?.doubtOf(payoutOf(card));
  return card;
}

/** In the table's order. */
function cardPrizes(cards: readonly PackCard[]): Prize[] {
  return prizesOfTable(cards).map((prize, place) => ({ ...prize, ...payoutOf(at(cards, place)) }));
}

function packPayout({ cardIds }: { cardIds: readonly number[] }): Payout {
  const payouts = cardIds.map((id) => payoutOf(packCard(id)));
  const weakest = payouts.find(({ doubt }) => doubt) ?? at(payouts, 0);
  const likely = weakest.likely && payouts.map((each) => each.likely ?? each.multiplier).reduce(addCents);
  return { ...weakest, multiplier: payouts.map(multiplierOf).reduce(addCents), likely };
}

/** Cards that pay the same share a row. */
function payTable({ cardIds }: { cardIds: readonly number[] }): PayTable {
  const rows = mergePrizes(cardPrizes(PACK_CARDS)).map((prize) => {
    const ids = PACK_CARDS.filter((card) => card.multiplier === prize.multiplier).map((card) => card.id);
    return prizeRow(
      prize,
      ids.some((id) => cardIds.includes(id)),
      [...new Set([ids.at(-1), ids[0]])].join("–"),
    );
  });
  return { by: "cards", rows };
}

function packPrizes(cards: readonly Prize[]): Prize[] {
  return combinePrizes(
    times(PACK_SIZE, () => cards),
    addCents,
  );
}

/** As published, the suspect card would leave no house edge. As it likely pays, Packs returns 98 %, like Cases. */
function likelyCardPrizes(): Prize[] {
  return cardPrizes(PACK_CARDS).map((prize) => ({ ...prize, multiplier: prize.likely ?? prize.multiplier }));
}

export const packs = defineGame(
  {
    id: "packs",
    checkedAgainst: "calculator",
    options: {},
    draw(stream: Stream) {
      const cards = times(PACK_SIZE, () => drawCard(stream));
      const multipliers = cards.map(multiplierOf);
      const multiplier = multipliers.reduce(addCents);
      stream.trace?.conclude(`${multipliers.join(" + ")} = ${multiplier}`);
      return { cardIds: cards.map((card) => card.id), multiplier };
    },
    headline: multiplierOf,
  },
  {
    ...fixedPrizes<None, { cardIds: readonly number[] }>({
      prizes: () => packPrizes(cardPrizes(PACK_CARDS)),
      payout: packPayout,
      payTable,
    }),
    longRunPrizes: once(() => packPrizes(likelyCardPrizes())),
    rtp: once(() => rtpOf(PACK_SIZE * meanOf(likelyCardPrizes()))),
  },
);
