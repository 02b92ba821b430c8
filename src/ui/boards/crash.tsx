import type { ReactNode } from "react";
import { times } from "../../engine/lists.ts";
import type { PictureProps } from "./parts/target-board.tsx";
import { BigMultiplier, targetBoard } from "./parts/target-board.tsx";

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
      <BigMultiplier multiplier={multiplier} y={54} width={220} />
    </>
  );
}

export const Board = targetBoard(CrashCurve);
