import { BARS_TABLES } from "../../../engine/games/picks/bars.table.ts";
import { shownOnTile } from "../../../engine/games/picks/bars.ts";
import type { OptionsOf } from "../../../engine/games/registry.ts";
import { prizesOfTable } from "../../../engine/model/odds.ts";
import type { Panel } from "./panel.ts";
import { hueOfPrize } from "./parts/hues.ts";
import { PrizeTable } from "./parts/pay-tables.tsx";
import { Tokens } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

function tileValues({ difficulty, tiles }: OptionsOf<"bars">): number[] {
  return BARS_TABLES[difficulty].map((row) => shownOnTile(row.multiplier, tiles));
}

export const barsPanel: Panel<"bars"> = {
  Board({ outcome, options }) {
    const [words, format] = useBoardWords();
    const values = tileValues(options);
    const tokens = outcome.multipliers.map((value, tile) => ({
      glyph: "ingot" as const,
      hue: hueOfPrize(value, values),
      caption: `${format.number(value)}×`,
      corner: tile + 1,
    }));
    return (
      <>
        <Tokens tokens={tokens} columns={10} />
        <p className="note">{words.bars.help}</p>
      </>
    );
  },
  Pays({ outcome, options }) {
    const rows = prizesOfTable(BARS_TABLES[options.difficulty]).map(({ multiplier, chance }) => {
      const shown = shownOnTile(multiplier, options.tiles);
      return { multiplier: shown, chance, hit: outcome.multipliers.includes(shown) };
    });
    return <PrizeTable rows={rows} />;
  },
};
