/** Source: the operator's calculator. A minor, a major and a minor card; the bet pays their product. */
import { defineGame, multiplierOf } from "../../model/game.ts";
import { combinePrizes, fromPrizes, type Prize, prizesOfTable } from "../../model/odds.ts";
import { DIFFICULTY, type Difficulty } from "../../model/options.ts";
import { MAJOR_TABLES, MINOR_TABLES } from "./tarot.table.ts";

/** A product has at most four decimals; rounding to them only removes binary noise. */
function multiply(a: number, b: number): number {
  return Math.round(a * b * 1e4) / 1e4;
}

function tarotPrizes({ difficulty }: { difficulty: Difficulty }): Prize[] {
  const minor = prizesOfTable(MINOR_TABLES[difficulty]);
  return combinePrizes(
    combinePrizes(minor, prizesOfTable(MAJOR_TABLES[difficulty]), multiply),
    minor,
    multiply,
  );
}

export const tarot = defineGame({
  id: "tarot",
  options: { difficulty: DIFFICULTY },
  play(stream, { difficulty }) {
    const tables = [MINOR_TABLES, MAJOR_TABLES, MINOR_TABLES];
    const multipliers = tables.map((table) => stream.lookUp(table[difficulty]).multiplier);
    const multiplier = multipliers.reduce(multiply);
    stream.trace?.conclude(`${multipliers.join(" × ")} = ${multiplier}`);
    return { multipliers, multiplier };
  },
  headline: multiplierOf,
  ...fromPrizes(tarotPrizes),
});
