import type { ReactNode } from "react";
import { returnBetween } from "../../engine/chance/prize-shape.ts";
import { at } from "../../engine/lists.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { prizesOfBet } from "../../engine/simulator/plan.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { scaleOver } from "../../reports/scale.ts";
import { volatilityInWords } from "../../reports/simulator/plan-in-words.ts";
import { Bars } from "../../ui/charts/bars.tsx";
import { Chart } from "../../ui/charts/chart.tsx";
import { Legend } from "../../ui/charts/legend.tsx";

/** Where each size of prize begins, in stakes. */
const SIZES = [0, 1, 10, 100, 1000];
const SHADES = [
  { bar: "fill-accent/25 stroke-accent", key: "h-3 border border-accent bg-accent/25" },
  { bar: "fill-accent/60 stroke-accent", key: "h-3 border border-accent bg-accent/60" },
  { bar: "fill-accent stroke-accent", key: "h-3 bg-accent" },
];

/** How many points of the RTP each size of prize holds, with a bar for each volatility. */
export function ReturnChart({ plans }: { plans: readonly Plan[] }): ReactNode {
  const { chart: words } = useWords(slotWords);
  const [format, language] = [useFormat(), useLanguage()];
  const series = plans.map((plan, place) => {
    const prizes = prizesOfBet(plan);
    return {
      name: plan.slot ? volatilityInWords(plan.slot, language) : "",
      points: SIZES.map((least, size) => 100 * returnBetween(prizes, least, SIZES[size + 1])),
      shade: at(SHADES, SHADES.length - plans.length + place),
    };
  });
  const scale = scaleOver(series.flatMap(({ points }) => points));
  const stops = SIZES.map((_, size) => (size + 0.5) / SIZES.length);
  const room = 0.8 / SIZES.length / series.length;

  function nameOf(size: number): string {
    const [least, limit] = [at(SIZES, size), SIZES[size + 1]];
    if (limit === undefined) return `${least}×+`;
    return least === 0 ? `<${limit}×` : `${least}–${limit}`;
  }
  const readingAt = (size: number): string =>
    words.reading(
      nameOf(size),
      series.map(({ points }) => format.percentage(at(points, size), 1)).join(" · "),
    );

  return (
    <section className="card">
      <Chart
        isTall
        label={words.title}
        across={stops.map((place, size) => ({ place, text: nameOf(size) }))}
        up={scale.ticks.map((points) => ({
          place: scale.placeOf(points),
          text: format.percentage(points, 0),
        }))}
        {...{ stops, readingAt }}
      >
        {series.map(({ name, points, shade }, place) => {
          const shift = (place - (series.length - 1) / 2) * room;
          const bars = points.map((value, size) => ({ value, place: at(stops, size) + shift }));
          return <Bars key={name} {...{ bars, room, scale }} className={shade.bar} />;
        })}
      </Chart>
      <Legend entries={series.map(({ name, shade }) => [name, shade.key])} />
    </section>
  );
}
