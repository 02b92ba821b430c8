import type { ReactNode } from "react";
import { useGameFormat } from "../../../i18n/language.ts";
import { Figure } from "./figure.tsx";

interface RollTrackProps {
  roll: number;
  label: string;
  /** The winning stretches, in hundredths, once the player has given a target. */
  zones: readonly (readonly [number, number])[] | undefined;
}

const WIDTH = 300;
const xOf = (roll: number): number => (roll / 100) * WIDTH;

export function RollTrack({ roll, label, zones }: RollTrackProps): ReactNode {
  const format = useGameFormat();
  return (
    <Figure label={label} viewBox="-36 0 372 108" className="max-w-xl">
      <rect x="-12" y="56" width={WIDTH + 24} height="28" rx="14" className="fill-sunken stroke-line" />
      <rect y="67" width={WIDTH} height="6" rx="3" className={zones ? "fill-hue-red" : "fill-hue-grey"} />
      {zones?.map(([from, to]) => (
        <rect
          key={from}
          x={xOf(from / 100)}
          y="63"
          width={xOf((to - from) / 100)}
          height="14"
          rx="2"
          className="fill-hue-green"
        />
      ))}
      {[0, 25, 50, 75, 100].map((mark) => (
        <text key={mark} x={xOf(mark)} y="98" fontSize="12" className="fill-muted">
          {mark}
        </text>
      ))}
      <g transform={`translate(${xOf(roll)})`} className="fill-accent">
        <rect x="-35" y="4" width="70" height="38" rx="10" />
        <path d="M-8 41h16L1.5 52v28h-3V52Z" />
        <text y="23" fontSize="18" className="fill-on-accent">
          {format.cents(roll)}
        </text>
      </g>
    </Figure>
  );
}
