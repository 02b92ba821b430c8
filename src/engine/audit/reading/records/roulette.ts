import * as v from "valibot";
import { POCKETS, ROULETTE_CHIPS, roulette } from "../../../games/chips/roulette.ts";
import { totalOfChips } from "../../../model/choices.ts";
import { defineDecoder } from "./decoder.ts";
import { packChips, unpackChips } from "./shared/packed-chips.ts";
import { indexIn, quantity } from "./shared/shapes.ts";

const placed = v.array(v.object({ value: v.picklist(ROULETTE_CHIPS), amount: quantity }));

function stackChips(lists: readonly v.InferOutput<typeof placed>[]): string {
  const stacks = new Map<string, number>();
  for (const list of lists)
    for (const { value, amount } of list) stacks.set(value, amount + (stacks.get(value) ?? 0));
  return packChips(stacks, ROULETTE_CHIPS);
}

export const rouletteDecoder = defineDecoder(roulette, {
  stateKey: "stateRoulette",
  schema: v.pipe(
    v.object({
      result: indexIn(POCKETS),
      numbers: placed,
      colors: placed,
      parities: placed,
      ranges: placed,
      rows: placed,
    }),
    v.transform(({ result, ...lists }) => ({ result, chips: stackChips(Object.values(lists)) })),
  ),
  written({ result, chips }) {
    const numbers = Object.entries(unpackChips(chips, ROULETTE_CHIPS)).map(([value, amount]) => ({
      value,
      amount,
    }));
    return { result, numbers, colors: [], parities: [], ranges: [], rows: [] };
  },
  choices: ({ chips }) => ({ chips: unpackChips(chips, ROULETTE_CHIPS) }),
  facts: ({ result }) => ({ pocket: result }),
  staked: ({ chips }) => totalOfChips(unpackChips(chips, ROULETTE_CHIPS)),
  outcome: { recorded: ({ result }) => result, expected: ({ pocket }) => pocket },
});
