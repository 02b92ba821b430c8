import { tilePrizes } from "../../../engine/games/picks/bars.ts";
import { multiplierOf } from "../../../engine/model/prizes.ts";
import { barsWords } from "../../../i18n/games/bars.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { hueOfPrize } from "./parts/hues.ts";
import { Tokens } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

export const Board: BoardOf<"bars"> = ({ outcome, options, choices: { picks = [] }, choose }) => {
  const words = useWords(barsWords).board;
  const format = useGameFormat();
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
      <p className="note">{words.help(options.tiles)}</p>
      <Tokens tokens={tokens} columns={10} onTouch={(tile) => choose({ picks: toggled(picks, tile) })} />
    </>
  );
};
