/** The calculator confirms the formula and the cut. The floor and the cap rest on the description. */
import type { Stream } from "../../fairness/stream.ts";
import { times } from "../../lists.ts";
import { cutToCents } from "../../math.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";

const DRILLS = 3;
const RETURN = 0.98;
const CAP = 2_000_000;

function drillDepth(stream: Stream): number {
  const float = stream.float();
  const uncapped = RETURN / (1 - float);
  const multiplier = cutToCents(Math.min(CAP, Math.max(1, uncapped)));
  stream.trace?.formula(`${RETURN} ÷ (1 − ${float}) = ${uncapped} → ${multiplier}`);
  return multiplier;
}

export const drill = defineGame({
  id: "drill",
  options: {},
  play: (stream: Stream) => ({ multipliers: times(DRILLS, () => drillDepth(stream)) }),
  rtp: () => rtpOf(RETURN),
});
