import type { ReactNode } from "react";
import { at, keysOf } from "../../engine/lists.ts";
import type { Band, Course, Path } from "../../engine/simulator/course.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { scaleOver } from "../../reports/scale.ts";
import { figuresOf } from "../../reports/simulator/plan-figures.ts";
import { Chart } from "../../ui/charts/chart.tsx";
import { Legend } from "../../ui/charts/legend.tsx";
import { Table } from "../../ui/controls/table.tsx";

interface CourseProps {
  plan: Plan;
  course: Course;
}

const KEYS = {
  wide: "h-3 bg-accent/15",
  narrow: "h-3 bg-accent/35",
  median: "h-0.5 bg-accent",
  singles: "h-px bg-muted",
  losing: "h-0.5 bg-bad",
  unluckiest: "h-0.5 bg-bad",
  real: "border-t-3 border-dotted border-warn",
};

/** With a balance, the money left. Without one, the net. */
function useAmounts(plan: Plan): {
  start: number;
  inWords(net: number): string;
  tick(amount: number): string;
} {
  const { money, signed, onScale } = figuresOf(plan, useLanguage());
  const start = plan.balance ?? 0;
  const write = plan.balance === undefined ? signed : money;
  return { start, tick: (amount) => onScale(write(amount)), inWords: (net) => write(start + net) };
}

export function CourseChart({ plan, course: { bands, singles, losing, real } }: CourseProps): ReactNode {
  const { course: words, bets: betsInWords } = useWords(simulationWords);
  const format = useFormat();
  const { start, inWords, tick } = useAmounts(plan);
  const lastBet = at(bands, bands.length - 1).bets;
  const nets = [
    ...bands.flatMap(({ low, high }) => [low, high]),
    ...[...singles, losing?.path ?? [], real ?? []].flat().map(([, net]) => net),
  ];
  const scale = scaleOver(
    nets.map((net) => start + net),
    plan.stake / 100,
  );
  const pointsOf = (path: Path): string =>
    path.map(([bets, net]) => `${bets / lastBet},${scale.placeOf(start + net)}`).join(" ");
  const edge = (name: keyof Band): Path => bands.map((band) => [band.bets, band[name]]);
  const area = (lower: keyof Band, upper: keyof Band): string =>
    pointsOf([...edge(lower), ...edge(upper).toReversed()]);

  const isAbsent: Partial<Record<keyof typeof KEYS, boolean>> = {
    losing: !losing?.isTypical,
    unluckiest: !losing || losing.isTypical,
    real: !real,
  };

  function readingAt(stop: number): string {
    const { bets, median, low, high } = at(bands, stop);
    return words.reading(
      betsInWords(format.number(bets), false),
      inWords(median),
      inWords(low),
      inWords(high),
    );
  }

  return (
    <div>
      <Chart
        isTall
        label={plan.balance === undefined ? words.net : words.balance}
        across={scaleOver([lastBet], 1)
          .ticks.filter((bets) => bets <= lastBet)
          .map((bets) => ({ place: bets / lastBet, text: format.number(bets) }))}
        up={scale.ticks.map((amount) => ({ place: scale.placeOf(amount), text: tick(amount) }))}
        stops={bands.map(({ bets }) => bets / lastBet)}
        readingAt={readingAt}
      >
        <polygon points={area("low", "high")} className="fill-accent/15" />
        <polygon points={area("lowerMiddle", "upperMiddle")} className="fill-accent/25" />
        <path d={`M0 ${scale.placeOf(start)}H1`} strokeDasharray="4 4" className="stroke-edge" />
        {singles.map((path, place) => (
          <polyline key={place} points={pointsOf(path)} className="stroke-muted" />
        ))}
        <polyline points={pointsOf(edge("median"))} strokeWidth="2.5" className="stroke-accent" />
        {losing && (
          <polyline
            data-testid="losing-path"
            points={pointsOf(losing.path)}
            strokeWidth="2.5"
            className="stroke-bad"
          />
        )}
        {real && (
          <polyline
            data-testid="real-path"
            points={pointsOf(real)}
            strokeWidth="3"
            strokeDasharray="3 2"
            className="stroke-warn"
          />
        )}
      </Chart>
      <Legend
        entries={keysOf(KEYS)
          .filter((key) => !isAbsent[key])
          .map((key) => [words.legend[key], KEYS[key]])}
      />
    </div>
  );
}

const TABLE_ROWS = 8;

export function CourseTable({ plan, course: { bands } }: CourseProps): ReactNode {
  const { course: words } = useWords(simulationWords);
  const format = useFormat();
  const { inWords } = useAmounts(plan);
  const every = Math.ceil(bands.length / TABLE_ROWS);
  const rows = bands
    .filter((_, place) => place % every === 0 || place === bands.length - 1)
    .map(({ bets, low, median, high }) => ({
      cells: [format.number(bets), ...[low, median, high].map(inWords)],
    }));
  return (
    <Table
      label={plan.balance === undefined ? words.net : words.balance}
      columns={words.columns}
      rows={rows}
    />
  );
}
