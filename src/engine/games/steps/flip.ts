/** The flips are confirmed by the calculator. The prizes are second-hand (xBot, fakesino). */
import type { Stream } from "../../fairness/stream.ts";
import { range, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { type Prize, rtpOfLadder } from "../../model/odds.ts";

export type Side = "heads" | "tails";

const FLIPS = 20;

/** The prize after 1, 2, … even-money wins in a row. Rock Paper Scissors pays the same. */
export const DOUBLING_LADDER: readonly Prize[] = range(1, FLIPS).map((wins) => ({
  multiplier: (98 * 2 ** wins) / 100,
  chance: 2 ** -wins,
}));

function flipCoin(stream: Stream): Side {
  const float = stream.float();
  // Exactly 0.5 is tails by the operator's description, which is why this is not `choose`.
  const side = float <= 0.5 ? "tails" : "heads";
  stream.trace?.formula(`${float} ${side === "tails" ? "≤" : ">"} 0.5`);
  stream.trace?.step({ kind: "means", item: side });
  return side;
}

export const flip = defineGame({
  id: "flip",
  options: {},
  play: (stream: Stream) => ({ flips: times(FLIPS, () => flipCoin(stream)) }),
  rtp: () => rtpOfLadder(DOUBLING_LADDER),
});
