import * as v from "valibot";
import { diamonds, GEMS, GEMS_DRAWN } from "../../../games/prizes/diamonds.ts";
import { defineDecoder } from "./decoder.ts";
import { exactly } from "./shared/shapes.ts";

const gem = v.pipe(
  v.picklist([...GEMS, "orange"]),
  v.transform((colour) => (colour === "orange" ? "pink" : colour)),
);

export const diamondsDecoder = defineDecoder(diamonds, {
  stateKey: "stateDiamonds",
  schema: v.object({ hand: exactly(GEMS_DRAWN, gem) }),
  facts: ({ hand }) => ({ gems: hand }),
  outcome: {
    recorded: ({ hand }) => hand.join(" "),
    expected: ({ gems }) => gems.join(" "),
    // No archived bet has a revealed seed to show that archives keep the order, and it changes no prize.
    doubt: ({ hand }, { gems }) =>
      hand.toSorted().join() === gems.toSorted().join() ? "gem-order" : undefined,
  },
});
