/** Games in which a multiplier rises, and pays the player's target if it gets that far. */

import type { ReactNode } from "react";
import { useGameFormat } from "../../../i18n/language.ts";
import type { BoardOf } from "../board.ts";
import { Figure } from "./figure.tsx";

export interface PictureProps {
  multiplier: number;
  target: number | undefined;
}

/** The result, in type that shrinks to keep a long figure within `width`. */
export function BigMultiplier({
  multiplier,
  y,
  width,
}: {
  multiplier: number;
  y: number;
  width: number;
}): ReactNode {
  const format = useGameFormat();
  const text = format.multiplier(multiplier);
  return (
    <text x="180" y={y} fontSize={Math.min(46, (1.5 * width) / text.length)} className="fill-ink font-bold">
      {text}
    </text>
  );
}

export function targetBoard(
  Picture: (props: PictureProps) => ReactNode,
): BoardOf<"limbo" | "crash" | "slide"> {
  return ({ outcome: { multiplier }, choices: { target }, label }) => (
    <Figure label={label} viewBox="0 0 360 176" className="max-w-lg rounded-xl bg-sunken">
      <Picture {...{ multiplier, target }} />
    </Figure>
  );
}
