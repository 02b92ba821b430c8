import { CASES_TABLES } from "../../engine/games/prizes/cases.table.ts";
import { multiplierOf } from "../../engine/model/prizes.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Figure } from "./parts/figure.tsx";
import { GlyphShape } from "./parts/glyphs.tsx";
import { hueOfPrize } from "./parts/hues.ts";

export const Board: BoardOf<"cases"> = ({ outcome: { multiplier }, options, label }) => {
  const format = useGameFormat();
  const hue = hueOfPrize(multiplier, CASES_TABLES[options.difficulty].map(multiplierOf));
  return (
    <Figure label={label} viewBox="0 0 360 176" className="max-w-lg rounded-xl bg-sunken">
      {[4, 56, 256, 308].map((x) => (
        <g key={x} transform={`translate(${x} 58)`} opacity="0.35">
          <GlyphShape name="chest" hue="grey" />
        </g>
      ))}
      <rect
        x="112"
        y="18"
        width="136"
        height="144"
        rx="12"
        strokeWidth="3"
        className="fill-surface stroke-accent"
      />
      <path d="m168 6h24l-12 22Z" className="fill-accent" />
      <g transform="translate(132 24) scale(2)">
        <GlyphShape name="chest" hue={hue} />
      </g>
      <text x="180" y="134" fontSize={multiplier < 1000 ? 26 : 18} className="fill-ink">
        {format.multiplier(multiplier)}
      </text>
    </Figure>
  );
};
