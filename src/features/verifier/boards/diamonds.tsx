import type { Gem } from "../../../engine/games/prizes/diamonds.ts";
import { countOf } from "../../../engine/lists.ts";
import type { Board } from "./board.ts";
import type { GlyphName } from "./parts/glyphs.tsx";
import { Tokens } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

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

export const DiamondsBoard: Board<"diamonds"> = ({ outcome: { gems } }) => {
  const [, format] = useBoardWords();
  const tokens = gems.map((gem) => ({
    glyph: CUTS[gem],
    hue: gem,
    caption: format.term(gem),
    raised: countOf(gems, gem) > 1,
  }));
  return <Tokens tokens={tokens} columns={5} />;
};
