/** The roll is Dice's (calculator). The conditions are second-hand: xBot and Gambler.Bot. */

import { InputError } from "../../errors.ts";
import { toHundredths } from "../../math.ts";
import type { FigureChoice } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Zone } from "./dice.ts";
import { countRolls, ROLL_DRAW, rollWager, TOP_ROLL } from "./dice.ts";

const CONDITIONS = ["rollBetween", "rollOutside", "rollBetweenTwo"] as const;

export interface Ranges {
  condition: (typeof CONDITIONS)[number];
  target1: number;
  target2: number;
  target3?: number;
  target4?: number;
}

const TARGET: FigureChoice = { kind: "figure", min: 0, max: 100, decimals: 2 };
const SECOND_RANGE: FigureChoice = { ...TARGET, onlyWith: ["condition", "rollBetweenTwo"] };

/** A range needs a roll inside it. */
function between(low: number, high: number, field: string): Zone {
  const zone = [toHundredths(low), toHundredths(high)] as const;
  if (countRolls([zone]) < 1) throw new InputError(field, "out-of-order");
  return zone;
}

function outside(low: number, high: number): Zone[] {
  if (high <= low) throw new InputError("target2", "out-of-order");
  const ends: Zone[] = [
    [-1, toHundredths(low)],
    [toHundredths(high), TOP_ROLL + 1],
  ];
  if (countRolls(ends) === 0) throw new InputError("target2", "cannot-win");
  return ends;
}

function zones({ condition, target1, target2, target3 = 0, target4 = 0 }: Ranges): Zone[] {
  if (condition === "rollOutside") return outside(target1, target2);
  const first = between(target1, target2, "target2");
  if (condition === "rollBetween") return [first];
  // The two ranges may touch.
  if (target3 < target2) throw new InputError("target3", "out-of-order");
  return [first, between(target3, target4, "target4")];
}

export const primedice = defineGame(
  { id: "primedice", checkedAgainst: "calculator", ...ROLL_DRAW },
  rollWager<Ranges>({
    choices: {
      condition: { kind: "one", values: CONDITIONS, preset: "rollBetween" },
      target1: TARGET,
      target2: TARGET,
      target3: SECOND_RANGE,
      target4: SECOND_RANGE,
    },
    examplePlay: { target1: 25, target2: 75 },
    evidence: "second-hand",
    // xBot rounds to four decimals.
    leeway: 0.0001,
    zones,
  }),
);
