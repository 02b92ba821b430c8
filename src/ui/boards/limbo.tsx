import type { ReactNode } from "react";
import { useGameFormat } from "../../i18n/language.ts";
import type { PictureProps } from "./parts/target-board.tsx";
import { BigMultiplier, targetBoard } from "./parts/target-board.tsx";

function LimboScale({ multiplier, target }: PictureProps): ReactNode {
  const format = useGameFormat();
  const xOf = (value: number): number => 30 + 75 * Math.min(4, Math.log10(value));
  return (
    <>
      <BigMultiplier multiplier={multiplier} y={68} width={320} />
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

export const Board = targetBoard(LimboScale);
