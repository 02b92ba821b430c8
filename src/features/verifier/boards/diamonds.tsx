import {
  DIAMONDS_PRIZES,
  diamondsPayout,
  type Gem,
  type GemPattern,
} from "../../../engine/games/prizes/diamonds.ts";
import { countOf, keysOf } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { DoubtNote } from "../doubt-note.tsx";
import type { Panel } from "./panel.ts";
import type { GlyphName } from "./parts/glyphs.tsx";
import { PrizeTable } from "./parts/pay-tables.tsx";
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

function usePatternName(): (pattern: GemPattern) => string {
  const [words, format] = useBoardWords();
  return (pattern) => capitalise(pattern === "5" ? words.diamonds.five : format.term(pattern));
}

export const diamondsPanel: Panel<"diamonds"> = {
  Board({ outcome: { gems } }) {
    const [, format] = useBoardWords();
    const nameOf = usePatternName();
    const { pattern, multiplier, doubt } = diamondsPayout(gems);
    const tokens = gems.map((gem) => ({
      glyph: CUTS[gem],
      hue: gem,
      caption: format.term(gem),
      raised: countOf(gems, gem) > 1,
    }));
    return (
      <>
        <Tokens tokens={tokens} columns={5} />
        <p className="text-center font-semibold">
          {nameOf(pattern)}: {format.multiplier(multiplier)}
        </p>
        {doubt && <DoubtNote code={doubt} />}
      </>
    );
  },
  Pays({ outcome }) {
    const [{ table }] = useBoardWords();
    const nameOf = usePatternName();
    const hit = diamondsPayout(outcome.gems).pattern;
    const rows = keysOf(DIAMONDS_PRIZES).map((pattern) => ({
      ...DIAMONDS_PRIZES[pattern],
      name: nameOf(pattern),
      hit: pattern === hit,
    }));
    return <PrizeTable heading={table.outcome} rows={rows} />;
  },
};
