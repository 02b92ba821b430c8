import { tilePrizes } from "../../../engine/games/picks/bars.ts";
import { multiplierOf } from "../../../engine/model/prizes.ts";
import type { Board } from "./board.ts";
import { hueOfPrize } from "./parts/hues.ts";
import { Tokens } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";
import { useBoardWords } from "./parts/words.ts";

export const BarsBoard: Board<"bars"> = ({ outcome, options, choices: { picks = [] }, choose }) => {
  const [words, format] = useBoardWords();
  const values = tilePrizes(options).map(multiplierOf);
  const tokens = outcome.multipliers.map((value, tile) => ({
    glyph: "ingot" as const,
    hue: hueOfPrize(value, values),
    caption: `${format.number(value)}×`,
    corner: tile,
    raised: picks.includes(tile),
  }));
  return (
    <>
      <p className="note">{words.bars.help(options.tiles)}</p>
      <Tokens tokens={tokens} columns={10} onTouch={(tile) => choose({ picks: toggled(picks, tile) })} />
    </>
  );
};
