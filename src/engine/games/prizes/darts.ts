/** Source: 810 recorded darts. The rotation comes first, although the operator's description says last. */

import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, keysOf } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { DIFFICULTY, type Difficulty } from "../../model/options.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { multiplierOf } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";
import { DARTBOARDS, type DartZone, RING_ZONES } from "./darts.table.ts";

export const BOARD_RADIUS = 0.5;

/** The float that gives `radius`: the share of the board within it, and the calculator's "Distance". */
export function distanceOf(radius: number): number {
  return (radius / BOARD_RADIUS) ** 2;
}

export function radiusOf(distance: number): number {
  return Math.sqrt(distance) * BOARD_RADIUS;
}

/** Where a dart lands: its ring, from the centre, and its zone. */
export function landDart(
  rotation: number,
  radius: number,
  difficulty: Difficulty,
): { ring: number; zone: DartZone; multiplier: number } {
  const { edges, wedges, pays } = DARTBOARDS[difficulty];
  const wedge = Math.floor(rotation * wedges.length);
  const ring = edges.filter((edge) => radius > edge.radius).length;
  const painted = at(RING_ZONES, ring);
  const zone = painted === "wedges" ? at(wedges, wedge) : painted;
  return { ring, zone, multiplier: pays[zone] };
}

function payoutIn(zone: DartZone, difficulty: Difficulty): Payout {
  return { multiplier: DARTBOARDS[difficulty].pays[zone], evidence: "published" };
}

function dartsPrizes({ difficulty }: { difficulty: Difficulty }): (Prize & { zone: DartZone })[] {
  const { edges, wedges, pays } = DARTBOARDS[difficulty];
  return keysOf(pays).map((zone) => {
    let chance = 0;
    RING_ZONES.forEach((ring, index) => {
      const area =
        distanceOf(edges[index]?.radius ?? BOARD_RADIUS) - distanceOf(edges[index - 1]?.radius ?? 0);
      if (ring === zone) chance += area;
      if (ring === "wedges") chance += (area * countOf(wedges, zone)) / wedges.length;
    });
    return { ...payoutIn(zone, difficulty), zone, chance };
  });
}

export const darts = defineGame(
  {
    id: "darts",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY },
    draw(stream: Stream, { difficulty }: { difficulty: Difficulty }) {
      const { edges, wedges } = DARTBOARDS[difficulty];
      const rotation = stream.float();
      stream.trace?.step({
        kind: "pick",
        size: wedges.length,
        position: Math.floor(rotation * wedges.length),
      });
      const distance = stream.float();
      const radius = radiusOf(distance);
      const { ring, zone, multiplier } = landDart(rotation, radius, difficulty);
      if (stream.trace) {
        stream.trace.formula(`√${distance} ÷ 2 = ${radius}`);
        stream.trace.formula(
          `${edges[ring - 1]?.radius ?? 0} < ${radius} ≤ ${edges[ring]?.radius ?? BOARD_RADIUS}`,
        );
        stream.trace.step({ kind: "means", item: zone });
        if (edges.some(({ from, to }) => from < radius && radius < to)) stream.trace.doubt("dart-near-edge");
      }
      return { rotation, radius, zone, multiplier };
    },
    headline: multiplierOf,
  },
  fixedPrizes<{ difficulty: Difficulty }, { zone: DartZone }>({
    prizes: dartsPrizes,
    payout: ({ zone }, { difficulty }) => payoutIn(zone, difficulty),
    payTable: ({ zone }, options) => ({
      by: "result",
      rows: dartsPrizes(options).map((prize) => prizeRow(prize, prize.zone === zone, prize.zone)),
    }),
  }),
);
