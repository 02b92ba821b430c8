/** The calculator confirms the formula and the cut. The floor and the cap rest on the description. */

import type { Stream } from "../../fairness/stream.ts";
import { at, times } from "../../lists.ts";
import { cutToCents } from "../../math.ts";
import { wholeChoice } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Prize } from "../../model/prizes.ts";
import { LOSS } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";
import type { Target } from "./target.ts";
import { TARGET, targetPrizes } from "./target.ts";

export const DRILLS = 3;
const RETURN = 0.98;
const CAP = 2_000_000;

function drillDepth(stream: Stream): number {
  const float = stream.float();
  const uncapped = RETURN / (1 - float);
  const multiplier = cutToCents(Math.min(CAP, Math.max(1, uncapped)));
  stream.trace?.formula(`${RETURN} ÷ (1 − ${float}) = ${uncapped} → ${multiplier}`);
  return multiplier;
}

/** That the chosen drill pays the target comes from bots' code. */
function prizeAt(target: number): Prize {
  return { multiplier: target, chance: RETURN / target, evidence: "second-hand" };
}

const wager: Wager<None, { multipliers: readonly number[] }, Target & { pick: number }, None> = {
  choices: () => ({ pick: wholeChoice(0, DRILLS - 1), target: { ...TARGET, max: CAP } }),
  settle: ({ multipliers }, { pick, target }) =>
    paid(at(multipliers, pick) >= target ? prizeAt(target) : LOSS),
  ...targetPrizes(RETURN, prizeAt),
};

export const drill = defineGame(
  {
    id: "drill",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ multipliers: times(DRILLS, () => drillDepth(stream)) }),
  },
  wager,
);
