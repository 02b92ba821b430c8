/** Games in which a multiplier rises, and pays the player's target if it gets that far. */
import type { ReactNode } from "react";
import { times } from "../../../engine/lists.ts";
import type { Board } from "./board.ts";
import { Figure } from "./parts/figure.tsx";
import { useBoardWords } from "./parts/words.ts";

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

function targetBoard(Picture: (props: PictureProps) => ReactNode): Board<"limbo" | "crash" | "slide"> {
  return ({ outcome: { multiplier }, choices: { target }, label }) => (
    <Figure label={label} viewBox="0 0 360 176" className="max-w-lg rounded-xl bg-sunken">
      <Picture {...{ multiplier, target }} />
    </Figure>
  );
}

export const LimboBoard = targetBoard(LimboScale);
export const CrashBoard = targetBoard(CrashCurve);
export const SlideBoard = targetBoard(SlideStrip);
