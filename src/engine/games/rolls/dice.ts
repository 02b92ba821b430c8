/** Source: the operator's calculator and 2,328 real bets. Its description leaves out the floor. */

import { ascending, times } from "../../lists.ts";
import { toHundredths } from "../../math.ts";
import type { ChoiceSpecs } from "../../model/choices.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Draw } from "../../model/game.ts";
import { defineGame } from "../../model/game.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { orNothing, rtpOf } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";

/** Rolls and targets are counted in hundredths, from 0 to this. */
export const TOP_ROLL = 10_000;
export const ROLLS = TOP_ROLL + 1;
/** A win pays this, divided by the number of winning rolls. */
export const PRIZE_POOL = 9900;
const SAMPLE_WINNING_ROLLS = [9000, 7500, 4950, 2500, 1000, 100];

export interface Roll {
  roll: number;
}

/** Winning rolls, in hundredths, both ends excluded. */
export type Zone = readonly [after: number, before: number];

export const ROLL_DRAW: Omit<Draw<string, None, Roll>, "id" | "checkedAgainst"> = {
  options: {},
  draw(stream) {
    const hundredths = stream.pick(ROLLS);
    stream.trace?.formula(`${hundredths} ÷ 100 = ${hundredths / 100}`);
    return { roll: hundredths / 100 };
  },
  headline: ({ roll }) => roll,
  headlineChances: () => (roll) => Math.min(1, Math.max(0, (ROLLS - Math.ceil(roll * 100 - 1e-6)) / ROLLS)),
  headlineBars: times(10, (tenth) => tenth * 10),
};

export function countRolls(zones: readonly Zone[]): number {
  return zones.reduce((count, [after, before]) => count + before - after - 1, 0);
}

interface RollRules<Choices> {
  readonly choices: ChoiceSpecs<Choices>;
  readonly examplePlay: Partial<Choices>;
  readonly evidence: Evidence;
  readonly leeway?: number;
  zones(choices: Choices): readonly Zone[];
}

/** No real bet shows a tie; two bots say that it loses. */
const TIE: Payout = { multiplier: 0, evidence: "second-hand", doubt: { code: "exact-tie", figures: [] } };

export function rollWager<Choices>({
  choices,
  examplePlay,
  evidence,
  leeway,
  zones: zonesOf,
}: RollRules<Choices>): Wager<None, Roll, Choices, { readonly zones: readonly Zone[] }> {
  const prizeFor = (rolls: number): Prize => ({
    multiplier: PRIZE_POOL / rolls,
    chance: rolls / ROLLS,
    evidence,
  });
  return {
    choices: () => choices,
    examplePlay,
    settle({ roll }, chosen) {
      const zones = zonesOf(chosen);
      const rolled = toHundredths(roll);
      if (zones.some((zone) => zone.includes(rolled))) return { ...paid(TIE), zones };
      const won = zones.some(([after, before]) => after < rolled && rolled < before);
      const multiplier = won ? prizeFor(countRolls(zones)).multiplier : 0;
      return { finished: true, multiplier, evidence, leeway: won ? leeway : undefined, zones };
    },
    prizes: (chosen) => orNothing(prizeFor(countRolls(zonesOf(chosen)))),
    payTables({ settlement }) {
      const played = settlement ? [countRolls(settlement.zones)] : [];
      const counts = ascending([...new Set([...played, ...SAMPLE_WINNING_ROLLS])]).reverse();
      const rows = counts.map((rolls) => prizeRow(prizeFor(rolls), played.includes(rolls), rolls));
      return [{ by: "winning-rolls", rows }];
    },
    rtp: () => rtpOf(PRIZE_POOL / ROLLS),
  };
}

export const dice = defineGame(
  { id: "dice", checkedAgainst: "calculator", ...ROLL_DRAW },
  rollWager<{ condition: "above" | "below"; target: number }>({
    choices: {
      condition: { kind: "one", values: ["above", "below"], preset: "above" },
      target: { kind: "figure", min: 0.01, max: 99.99, decimals: 2 },
    },
    examplePlay: { target: 50.5 },
    evidence: "real",
    zones: ({ condition, target }) => [
      condition === "above" ? [toHundredths(target), TOP_ROLL + 1] : [-1, toHundredths(target)],
    ],
  }),
);
