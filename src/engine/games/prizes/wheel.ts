/** Source: the operator's calculator and 765 real bets. */
import { at } from "../../lists.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import { fromPrizes, mergePrizes, type Prize } from "../../model/odds.ts";
import { oneOf } from "../../model/options.ts";
import { type WheelOptions, wheelSegments } from "./wheel.table.ts";

export function wheelPrizes(options: WheelOptions): Prize[] {
  return mergePrizes(
    wheelSegments(options).map((multiplier) => ({ multiplier, chance: 1 / options.segments })),
  );
}

export const wheel = defineGame({
  id: "wheel",
  options: { segments: oneOf([10, 20, 30, 40, 50], 30), risk: oneOf(["low", "medium", "high"], "medium") },
  play(stream, options) {
    const segment = stream.pick(options.segments);
    const multiplier = at(wheelSegments(options), segment);
    stream.trace?.step({ kind: "item", position: segment, item: `${multiplier}×` });
    return { segment, multiplier };
  },
  headline: multiplierOf,
  ...fromPrizes(wheelPrizes),
});
