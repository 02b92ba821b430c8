import { DARTBOARDS, type DartZone, RING_ZONES } from "../../engine/games/prizes/darts.table.ts";
import { BOARD_RADIUS, distanceOf } from "../../engine/games/prizes/darts.ts";
import { dartsWords } from "../../i18n/games/darts.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { Stats } from "../controls/list-views.tsx";
import type { BoardOf } from "./board.ts";
import { Figure, polar, sector } from "./parts/figure.tsx";
import { HUES } from "./parts/hues.ts";

const SCALE = 280;
const FILLS: Record<DartZone, string> = { ...HUES, dark: "fill-night", light: "fill-dusk" };

export const Board: BoardOf<"darts"> = ({ outcome: { rotation, radius }, options, label }) => {
  const darts = useWords(dartsWords).board;
  const format = useGameFormat();
  const { edges, wedges } = DARTBOARDS[options.difficulty];
  const rings = RING_ZONES.map((zone, ring) => ({
    zone,
    outer: (edges[ring]?.radius ?? BOARD_RADIUS) * SCALE,
  }));
  const dart = polar(radius * SCALE, rotation);
  return (
    <>
      <Figure label={label} viewBox="-150 -150 300 300">
        <circle r="146" className="fill-edge" />
        {rings
          .toReversed()
          .map(({ zone, outer }) =>
            zone === "wedges" ? (
              wedges.map((colour, wedge) => (
                <path
                  key={`wedge ${wedge}`}
                  d={sector(1, outer, wedge / wedges.length, (wedge + 1) / wedges.length)}
                  className={`stroke-night ${FILLS[colour]}`}
                />
              ))
            ) : (
              <circle key={outer} r={outer} className={FILLS[zone]} />
            ),
          )}
        {/* The flight points inwards, so that it never leaves the picture. */}
        <g
          transform={`translate(${dart.x} ${dart.y}) rotate(${rotation * 360 + 25})`}
          className="stroke-night"
        >
          <path
            d="M0 0 2.5 14v16L10 40v12L0 45-10 52V40l7.5-10V14Z"
            strokeLinejoin="round"
            className="fill-paper"
          />
          <circle r="4" strokeWidth="1.5" className="fill-hue-cyan" />
        </g>
      </Figure>
      <Stats
        facts={[
          [darts.rotation, format.number(rotation, 3, 3)],
          [darts.distance, format.number(distanceOf(radius), 3, 3)],
          [darts.radius, format.number(radius, 3, 3)],
        ]}
      />
    </>
  );
};
