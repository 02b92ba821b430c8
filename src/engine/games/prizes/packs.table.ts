/** Source: the operator's published ranges, as verifierform-stake captured them in 2025 and May 2026. */
import type { TableRow } from "../../fairness/stream.ts";
import { at } from "../../lists.ts";

/** Unofficial names, from the same third party. */
export type Rarity = "common" | "uncommon" | "rare" | "epic" | "legendary" | "the-one";

export interface PackCard extends TableRow {
  readonly id: number;
  readonly rarity: Rarity;
}

/** Published as 32, in a block that pays 12. The game returns 100 % with 32 and exactly 98 % with 12. */
export const SUSPECT_CARD = { id: 31, likely: 12 } as const;

const CARD_COUNT = 240;
const WEIGHT_TOTAL = 100_000_000;

/** Runs of like cards, from id 240 down to id 1. `weight` is each card's share of the floats. */
const BLOCKS: readonly (readonly [cards: number, multiplier: number, weight: number, rarity: Rarity])[] = [
  [30, 0.01, 1200000, "common"],
  [20, 0.02, 1100000, "common"],
  [30, 0.03, 500000, "common"],
  [20, 0.04, 500000, "common"],
  [10, 0.1, 300000, "uncommon"],
  [10, 0.15, 300000, "uncommon"],
  [10, 0.2, 300000, "uncommon"],
  [10, 0.3, 200000, "uncommon"],
  [10, 0.5, 200000, "uncommon"],
  [10, 0.8, 200000, "uncommon"],
  [10, 1, 30000, "rare"],
  [10, 1.2, 30000, "rare"],
  [5, 2, 60000, "rare"],
  [5, 3, 60000, "rare"],
  [5, 4, 60000, "rare"],
  [5, 8, 30000, "rare"],
  [5, 10, 20000, "rare"],
  [4, 12, 20000, "rare"],
  [1, 32, 20000, "rare"],
  [5, 15, 20000, "rare"],
  [5, 50, 6000, "epic"],
  [5, 75, 2400, "epic"],
  [5, 150, 1000, "epic"],
  [5, 500, 300, "legendary"],
  [2, 650, 500, "legendary"],
  [2, 1000, 245, "legendary"],
  [1, 10000, 10, "the-one"],
];

function listCards(): PackCard[] {
  const cards: PackCard[] = [];
  let reached = 0;
  for (const [count, multiplier, weight, rarity] of BLOCKS) {
    for (let made = 0; made < count; made++) {
      reached += weight;
      cards.push({ id: CARD_COUNT - cards.length, upTo: reached / WEIGHT_TOTAL, multiplier, rarity });
    }
  }
  return cards;
}

export const PACK_CARDS: readonly PackCard[] = listCards();

export function packCard(id: number): PackCard {
  return at(PACK_CARDS, CARD_COUNT - id);
}
