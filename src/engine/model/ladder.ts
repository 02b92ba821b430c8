/** Games of steps: each one survived raises the prize, the first failure ends the bet, and the player may stop. */

import { at } from "../lists.ts";
import type { ChoiceSpecs } from "./choices.ts";
import type { Heading, PayTable } from "./pay-table.ts";
import { betRow } from "./pay-table.ts";
import type { Prize, Rtp } from "./prizes.ts";
import { LOSS, orNothing, rtpOf } from "./prizes.ts";
import type { Paid } from "./settlement.ts";
import type { Wager } from "./wager.ts";

/** The prize for stopping after 1, 2, … steps, and the chance of getting that far. */
export type Ladder = readonly Prize[];

export interface StepsTaken {
  readonly ladder: Ladder;
  readonly survived: number;
  /** Whether the step after those was tried, and lost. */
  readonly fell: boolean;
}

export function isOfSteps(settlement: object): settlement is StepsTaken {
  return "ladder" in settlement;
}

/** The player cashes out after `tried` steps, unless the one at index `failed` came first; −1 if none did. */
export function settleSteps(ladder: Ladder, tried: number, failed: number): Paid & StepsTaken {
  const fell = failed >= 0 && failed < tried;
  const { multiplier, evidence, doubt, leeway } = fell ? LOSS : at(ladder, tried - 1);
  return {
    finished: true,
    multiplier,
    evidence,
    doubt,
    leeway,
    ladder,
    survived: fell ? failed : tried,
    fell,
  };
}

export function ladderTable(by: Heading, ladder: Ladder, cashedAfter: number | undefined): PayTable {
  return { by, rows: ladder.map((prize, step) => betRow(prize, step + 1 === cashedAfter, step + 1)) };
}

export function rtpOfLadder(ladder: Ladder): Rtp {
  return rtpOf(...ladder.map(({ multiplier, chance }) => multiplier * chance));
}

interface LadderRules<Options, Facts, Choices> {
  readonly by: Heading;
  ladder(options: Options): Ladder;
  choices(options: Options): ChoiceSpecs<Choices>;
  tried(choices: Choices): number;
  /** The index of the first step that fails, or −1. */
  failed(outcome: Facts, choices: Choices): number;
}

/** Mines lets a bet name more tiles than are safe. */
const SURE_LOSS: readonly Prize[] = [{ ...LOSS, chance: 1 }];

export function ladderWager<Options, Facts, Choices>({
  by,
  ladder,
  choices,
  tried,
  failed,
}: LadderRules<Options, Facts, Choices>): Wager<Options, Facts, Choices, StepsTaken> {
  return {
    choices,
    settle: (outcome, chosen, options) =>
      settleSteps(ladder(options), tried(chosen), failed(outcome, chosen)),
    prizes(chosen, options) {
      const prize = ladder(options)[tried(chosen) - 1];
      return prize ? orNothing(prize) : SURE_LOSS;
    },
    payTables: ({ options, settlement }) => [
      ladderTable(by, ladder(options), settlement?.fell ? undefined : settlement?.survived),
    ],
    rtp: (options) => rtpOfLadder(ladder(options)),
  };
}
