import * as v from "valibot";
import { DIRECTIONS, plinko, slotOf } from "../../../games/prizes/plinko.ts";
import { defineDecoder } from "./decoder.ts";

export const plinkoDecoder = defineDecoder(plinko, {
  stateKey: "statePlinko",
  schema: v.pipe(
    v.object({
      path: v.custom<string[]>(
        (path) => Array.isArray(path) && path.every((turn) => DIRECTIONS.includes(turn)),
      ),
      rows: v.number(),
      risk: v.string(),
    }),
    v.check(({ path, rows }) => path.length === rows),
    v.transform(({ path, risk }) => ({ path: path.join(""), risk })),
  ),
  written: ({ path, risk }) => ({ path: [...path], rows: path.length, risk }),
  options: ({ path, risk }) => ({ rows: path.length, risk }),
  facts: ({ path }) => ({ slot: slotOf(path) }),
  outcome: { recorded: ({ path }) => path, expected: ({ path }) => path },
});
