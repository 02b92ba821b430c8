/** Source: the operator's calculator and 765 real bets. */

import type { Stream } from "../../fairness/stream.ts";
import { at, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { oneOf } from "../../model/options.ts";
import type { Payout } from "../../model/prizes.ts";
import { mergePrizes, multiplierOf } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";
import type { WheelOptions } from "./wheel.table.ts";
import { wheelSegments } from "./wheel.table.ts";

function payoutAt(segment: number, options: WheelOptions): Payout {
  return { multiplier: at(wheelSegments(options), segment), evidence: "real" };
}

export const wheel = defineGame(
  {
    id: "wheel",
    checkedAgainst: "calculator",
    options: { segments: oneOf([10, 20, 30, 40, 50], 30), risk: oneOf(["low", "medium", "high"], "medium") },
    draw(stream: Stream, options: WheelOptions) {
      const segment = stream.pick(options.segments);
      const { multiplier } = payoutAt(segment, options);
      stream.trace?.step({ kind: "item", position: segment, item: `${multiplier}×` });
      return { segment, multiplier };
    },
    headline: multiplierOf,
  },
  fixedPrizes<WheelOptions, { segment: number }>({
    prizes: (options) =>
      mergePrizes(
        times(options.segments, (segment) => ({
          ...payoutAt(segment, options),
          chance: 1 / options.segments,
        })),
      ),
    payout: ({ segment }, options) => payoutAt(segment, options),
  }),
);
