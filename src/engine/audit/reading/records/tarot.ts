import * as v from "valibot";
import { tarot } from "../../../games/prizes/tarot.ts";
import { defineDecoder } from "./decoder.ts";
import { byMultiplierAlone } from "./shared/by-multiplier.ts";
import { joined, rounded } from "./shared/outcome-text.ts";
import { difficulty, quantity } from "./shared/shapes.ts";

const paying = v.pipe(
  v.object({ multiplier: quantity }),
  v.transform(({ multiplier }) => rounded(multiplier)),
);

export const tarotDecoder = defineDecoder(tarot, {
  stateKey: "stateTarot",
  guessed: true,
  fallback: byMultiplierAlone(tarot),
  schema: v.pipe(
    v.object({ difficulty, leftMultiplier: paying, middleMultiplier: paying, rightMultiplier: paying }),
    v.transform((state) => ({
      difficulty: state.difficulty,
      multipliers: [state.leftMultiplier, state.middleMultiplier, state.rightMultiplier],
    })),
  ),
  written({ difficulty, multipliers }) {
    const [leftMultiplier, middleMultiplier, rightMultiplier] = multipliers.map((multiplier) => ({
      multiplier,
    }));
    return { difficulty, leftMultiplier, middleMultiplier, rightMultiplier };
  },
  options: ({ difficulty }) => ({ difficulty }),
  facts: ({ multipliers }) => ({ multipliers }),
  outcome: {
    recorded: ({ multipliers }) => joined(multipliers),
    expected: ({ multipliers }) => joined(multipliers),
  },
});
