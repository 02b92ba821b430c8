import { wheelSegments } from "../../engine/games/prizes/wheel.table.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { Figure, sector } from "./parts/figure.tsx";
import { HUES, hueOfPrize } from "./parts/hues.ts";

export const Board: BoardOf<"wheel"> = ({ outcome, options, label }) => {
  const format = useGameFormat();
  const segments = wheelSegments(options);
  const half = 0.5 / segments.length;
  return (
    <Figure label={label} viewBox="-150 -164 300 314">
      <circle r="148" className="fill-dusk" />
      {segments.map((multiplier, segment) => (
        <g key={segment} transform={`rotate(${((segment - outcome.segment) * 360) / segments.length})`}>
          <path
            d={sector(96, 140, -half, half)}
            className={`stroke-dusk ${HUES[hueOfPrize(multiplier, segments)]}`}
          />
          <text transform="translate(0 -115) rotate(-90)" fontSize="11" className="fill-night">
            {format.number(multiplier)}
          </text>
        </g>
      ))}
      <circle r="88" className="fill-surface" />
      <text fontSize="36" className="fill-ink">
        {format.multiplier(outcome.multiplier)}
      </text>
      <path
        d="M-13-162h26L0-132Z"
        strokeWidth="2"
        strokeLinejoin="round"
        className="fill-accent stroke-surface"
      />
    </Figure>
  );
};
