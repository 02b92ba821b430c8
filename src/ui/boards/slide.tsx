import type { ReactNode } from "react";
import type { PictureProps } from "./parts/target-board.tsx";
import { BigMultiplier, targetBoard } from "./parts/target-board.tsx";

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
      <BigMultiplier multiplier={multiplier} y={82} width={124} />
    </>
  );
}

export const Board = targetBoard(SlideStrip);
