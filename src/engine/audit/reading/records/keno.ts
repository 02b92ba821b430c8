import * as v from "valibot";
import { KENO_DRAWN, KENO_NUMBERS, keno } from "../../../games/picks/keno.ts";
import { defineDecoder } from "./decoder.ts";
import { asSet } from "./shared/outcome-text.ts";
import { positions } from "./shared/shapes.ts";

/** Archives count from 0, and the board from 1. */
const kenoNumbers = (least?: number, most?: number): v.GenericSchema<unknown, number[]> =>
  v.pipe(
    positions(least, most, KENO_NUMBERS.length),
    v.transform((indexes) => indexes.map((index) => index + 1)),
  );

export const fromZero = (numbers: readonly number[]): number[] => numbers.map((number) => number - 1);

export const kenoDecoder = defineDecoder(keno, {
  stateKey: "stateKeno",
  schema: v.object({
    risk: v.string(),
    drawnNumbers: kenoNumbers(KENO_DRAWN, KENO_DRAWN),
    selectedNumbers: kenoNumbers(),
  }),
  written: ({ risk, drawnNumbers, selectedNumbers }) => ({
    risk,
    drawnNumbers: fromZero(drawnNumbers),
    selectedNumbers: fromZero(selectedNumbers),
  }),
  choices: ({ risk, selectedNumbers }) => ({ risk, picks: selectedNumbers }),
  facts: ({ drawnNumbers }) => ({ hits: drawnNumbers }),
  outcome: { recorded: ({ drawnNumbers }) => asSet(drawnNumbers), expected: ({ hits }) => asSet(hits) },
});
