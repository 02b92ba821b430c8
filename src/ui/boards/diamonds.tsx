import type { Gem } from "../../engine/games/prizes/diamonds.ts";
import { countOf } from "../../engine/lists.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import type { GlyphName } from "./parts/glyphs.tsx";
import { Tokens } from "./parts/tiles.tsx";

/** A cut for each colour, for eyes that cannot tell the colours apart. */
const CUTS: Record<Gem, GlyphName> = {
  green: "square",
  purple: "hexagon",
  yellow: "triangle",
  red: "gem",
  cyan: "drop",
  pink: "orb",
  blue: "rhombus",
};

export const Board: BoardOf<"diamonds"> = ({ outcome: { gems } }) => {
  const format = useGameFormat();
  const tokens = gems.map((gem) => ({
    glyph: CUTS[gem],
    hue: gem,
    caption: format.term(gem),
    raised: countOf(gems, gem) > 1,
  }));
  return <Tokens tokens={tokens} columns={5} />;
};
