import * as v from "valibot";
import { wheel } from "../../../games/prizes/wheel.ts";
import { defineDecoder } from "./decoder.ts";
import { position } from "./shared/shapes.ts";

export const wheelDecoder = defineDecoder(wheel, {
  stateKey: "stateWheel",
  schema: v.pipe(
    v.object({ result: position, segments: v.number(), risk: v.string() }),
    v.check(({ result, segments }) => result < segments),
  ),
  options: ({ segments, risk }) => ({ segments, risk }),
  facts: ({ result }) => ({ segment: result }),
  outcome: { recorded: ({ result }) => result, expected: ({ segment }) => segment },
});
