/** Games in which a multiplier rises, and pays the player's target if it gets that far. */
import type { ReactNode } from "react";
import { crash, slide } from "../../../engine/games/targets/crash.ts";
import { drill } from "../../../engine/games/targets/drill.ts";
import { limboChance, targetPayout } from "../../../engine/games/targets/limbo.ts";
import { ascending, times } from "../../../engine/lists.ts";
import { Form } from "../../../ui/links/form.ts";
import type { Panel } from "./panel.ts";
import { Figure } from "./parts/figure.tsx";
import { PrizeTable } from "./parts/pay-tables.tsx";
import { readTarget, Settlement, TargetField, Wager } from "./parts/wager.tsx";
import { useBoardWords } from "./parts/words.ts";

const TARGET = { min: 1.01, max: 1e9, decimals: 2 };
const SAMPLE_TARGETS = [1.5, 2, 5, 10, 100, 1000];

interface PictureProps {
  multiplier: number;
  target: number | undefined;
}

/** The result, in type that shrinks to keep a long figure within `width`. */
function Headline({ multiplier, y, width }: { multiplier: number; y: number; width: number }): ReactNode {
  const [, format] = useBoardWords();
  const text = format.multiplier(multiplier);
  return (
    <text x="180" y={y} fontSize={Math.min(46, (1.5 * width) / text.length)} className="fill-ink font-bold">
      {text}
    </text>
  );
}

function LimboScale({ multiplier, target }: PictureProps): ReactNode {
  const [, format] = useBoardWords();
  const xOf = (value: number): number => 30 + 75 * Math.min(4, Math.log10(value));
  return (
    <>
      <Headline multiplier={multiplier} y={68} width={320} />
      <path d="M30 132H330" strokeWidth="8" strokeLinecap="round" className="stroke-line" />
      <path
        d={`M30 132H${xOf(multiplier)}`}
        strokeWidth="8"
        strokeLinecap="round"
        className="stroke-accent"
      />
      <circle cx={xOf(multiplier)} cy="132" r="9" className="fill-accent" />
      {target && (
        <path d={`M${xOf(target)} 114v34`} strokeWidth="2" strokeDasharray="4 3" className="stroke-ink" />
      )}
      {[1, 10, 100, 1000, 10_000].map((mark) => (
        <text key={mark} x={xOf(mark)} y="158" fontSize="11" className="fill-muted">
          {format.number(mark)}×
        </text>
      ))}
    </>
  );
}

function CrashCurve({ multiplier, target }: PictureProps): ReactNode {
  const top = Math.max(2, multiplier, target ?? 0);
  const yOf = (value: number): number => 162 - (140 * (value - 1)) / (top - 1);
  const end = 20 + (315 * Math.log(multiplier)) / Math.log(top);
  const curve = times(
    41,
    (step) => `${20 + ((end - 20) * step) / 40} ${yOf(multiplier ** (step / 40))}`,
  ).join("L");
  return (
    <>
      <path d={`M${curve}V162Z`} className="fill-accent/20" />
      <path d="M20 14V162H345" className="fill-none stroke-edge" />
      {target && <path d={`M20 ${yOf(target)}H345`} strokeDasharray="4 3" className="stroke-ink" />}
      <path d={`M${curve}`} strokeWidth="4" strokeLinecap="round" className="fill-none stroke-accent" />
      <circle cx={end} cy={yOf(multiplier)} r="7" className="fill-hue-red stroke-night" />
      <Headline multiplier={multiplier} y={54} width={220} />
    </>
  );
}

function SlideStrip({ multiplier }: PictureProps): ReactNode {
  return (
    <>
      {[8, 58, 258, 308].map((x) => (
        <rect key={x} x={x} y="42" width="44" height="84" rx="8" className="fill-line" />
      ))}
      <rect
        x="110"
        y="20"
        width="140"
        height="128"
        rx="12"
        strokeWidth="3"
        className="fill-surface stroke-accent"
      />
      <path d="m180 138 12 28h-24Z" className="fill-accent" />
      <Headline multiplier={multiplier} y={82} width={124} />
    </>
  );
}

function TargetPays({
  target,
  chanceOf,
}: {
  target?: number | undefined;
  chanceOf(target: number): number;
}): ReactNode {
  const [words] = useBoardWords();
  const targets = ascending([...new Set(target ? [target, ...SAMPLE_TARGETS] : SAMPLE_TARGETS)]);
  return (
    <>
      <p className="note">{words.target.formula}</p>
      <PrizeTable
        rows={targets.map((multiplier) => ({
          multiplier,
          chance: chanceOf(multiplier),
          hit: multiplier === target,
        }))}
      />
    </>
  );
}

function targetPanel(
  Picture: (props: PictureProps) => ReactNode,
  chanceOf: (target: number) => number,
): Panel<"limbo" | "crash" | "slide"> {
  return {
    Board({ outcome: { multiplier, raw }, params, label }) {
      const [{ wager }] = useBoardWords();
      const form = new Form(params);
      const target = readTarget(form, "target", TARGET);
      return (
        <>
          <Figure label={label} viewBox="0 0 360 176" className="max-w-lg rounded-xl bg-sunken">
            <Picture {...{ multiplier, target }} />
          </Figure>
          <Wager>
            <TargetField form={form} name="target" label={`${wager.target} (×)`} />
          </Wager>
          {target && <Settlement payout={targetPayout(raw, target)} rtp={target * chanceOf(target)} />}
        </>
      );
    },
    Pays: ({ params }) => (
      <TargetPays target={readTarget(new Form(params), "target", TARGET)} chanceOf={chanceOf} />
    ),
  };
}

export const limboPanel = targetPanel(LimboScale, limboChance);
export const crashPanel = targetPanel(CrashCurve, (target) => crash.rtp({}).low / target);
export const slidePanel = targetPanel(SlideStrip, (target) => slide.rtp({}).low / target);

export const drillPanel: Panel<"drill"> = {
  Board({ outcome: { multipliers }, label }) {
    const [words, format] = useBoardWords();
    const deepest = Math.log(Math.max(10, ...multipliers));
    return (
      <>
        <Figure label={label} viewBox="0 0 360 230" className="max-w-lg rounded-xl bg-sunken">
          <rect y="36" width="360" height="194" className="fill-dusk" />
          <path d="M0 92q90-14 180 0t180 0v54q-90 14-180 0T0 146Z" className="fill-night/30" />
          <path d="M0 36h360" strokeWidth="6" className="stroke-hue-green" />
          {multipliers.map((multiplier, index) => {
            const depth = 44 + (124 * Math.log(multiplier)) / deepest;
            return (
              <g key={index} transform={`translate(${60 + 120 * index})`}>
                <path d={`M-13 33h26V${depth}h-26Z`} className="fill-night" />
                <path
                  d={`M-16 33 0 10l16 23M0 10V${depth}`}
                  strokeWidth="3"
                  className="fill-none stroke-edge"
                />
                <path
                  d={`M-13 ${depth}h26L0 ${depth + 28}Zm3 7 17 4m-12 5 8 2`}
                  className="fill-hue-yellow stroke-night"
                />
                <text y={depth + 44} fontSize={multiplier < 1e4 ? 18 : 13} className="fill-paper">
                  {format.multiplier(multiplier)}
                </text>
              </g>
            );
          })}
        </Figure>
        <p className="note">{words.drill.help}</p>
      </>
    );
  },
  Pays: () => <TargetPays chanceOf={(target) => drill.rtp({}).low / target} />,
};
