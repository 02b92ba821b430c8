/** Written by `npm run prize-lists`; do not edit. */
import type { PrizeRows } from "../../model/prizes.ts";

/** With the best hold of every deal. */
export const BEST_HOLD_PRIZES: PrizeRows = [
  [0, 0.54549271565],
  [1, 0.21452770228],
  [2, 0.12927982507],
  [3, 0.074449006102],
  [4, 0.011219885045],
  [6, 0.011021515834],
  [9, 0.011512207336],
  [22, 0.0023625456859],
  [60, 0.00010981309899],
  [800, 0.000024783895595],
];
