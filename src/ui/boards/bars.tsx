import { tilePrizes } from "../../engine/games/picks/bars.ts";
import { multiplierOf } from "../../engine/model/prizes.ts";
import { barsWords } from "../../i18n/games/bars.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { hueOfPrize } from "./parts/hues.ts";
import { type Token, Tokens } from "./parts/tiles.tsx";
import { toggled } from "./parts/touches.ts";

export const Picker: PickerOf<"bars"> = ({ outcome, options, specs, choices: { picks = [] }, choose }) => {
  const format = useGameFormat();
  const values = tilePrizes(options).map(multiplierOf);
  const tokens = specs.picks.items.map((tile): Token => {
    const value = outcome?.multipliers[tile];
    return {
      glyph: "ingot",
      hue: value === undefined ? "grey" : hueOfPrize(value, values),
      caption: value !== undefined && `${format.number(value)}×`,
      corner: tile,
      raised: picks.includes(tile),
    };
  });
  return (
    <Tokens
      tokens={tokens}
      columns={10}
      onTouch={(tile) => choose({ picks: toggled(picks, tile, specs.picks.most) })}
    />
  );
};

export const Board: BoardOf<"bars"> = (bet) => {
  const words = useWords(barsWords).board;
  return (
    <>
      <p className="note">{words.help(bet.options.tiles)}</p>
      <Picker {...bet} />
    </>
  );
};
