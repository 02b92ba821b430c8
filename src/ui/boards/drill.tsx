import type { ReactNode } from "react";
import { DRILLS } from "../../engine/games/targets/drill.ts";
import { times } from "../../engine/lists.ts";
import { drillWords } from "../../i18n/games/drill.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { PICKED } from "./parts/tiles.tsx";

function Shaft({ depth, label }: { depth: number; label: string }): ReactNode {
  return (
    <svg viewBox="-60 0 120 230" aria-hidden="true" textAnchor="middle" className="w-full font-semibold">
      <rect x="-61" y="36" width="122" height="194" className="fill-dusk" />
      <path d="M-61 92q30-10 61 0t61 0v54q-30 10-61 0t-61 0Z" className="fill-night/30" />
      <path d="M-61 36h122" strokeWidth="6" className="stroke-hue-green" />
      <path d={`M-13 33h26V${depth}h-26Z`} className="fill-night" />
      <path d={`M-16 33 0 10l16 23M0 10V${depth}`} strokeWidth="3" className="fill-none stroke-edge" />
      <path
        d={`M-13 ${depth}h26L0 ${depth + 28}Zm3 7 17 4m-12 5 8 2`}
        className="fill-hue-yellow stroke-night"
      />
      <text y={depth + 50} fontSize={label.length < 10 ? 18 : 13} className="fill-paper">
        {label}
      </text>
    </svg>
  );
}

export const Picker: PickerOf<"drill"> = ({ outcome, choices: { pick }, choose }) => {
  const words = useWords(drillWords).board;
  const format = useGameFormat();
  const deepest = Math.log(Math.max(10, ...(outcome?.multipliers ?? [])));
  return (
    <div className="mx-auto grid w-full max-w-lg grid-cols-3 gap-2">
      {times(DRILLS, (index) => {
        const multiplier = outcome?.multipliers[index];
        const name = words.name(index + 1);
        const reached = multiplier === undefined ? undefined : format.multiplier(multiplier);
        return (
          <button
            key={index}
            type="button"
            aria-label={reached ? `${name}: ${reached}` : name}
            aria-pressed={index === pick}
            onClick={() => choose({ pick: index === pick ? undefined : index })}
            className={`overflow-hidden rounded-xl bg-sunken ${index === pick ? PICKED : ""}`}
          >
            <Shaft label={reached ?? name} depth={44 + (124 * Math.log(multiplier ?? 1)) / deepest} />
          </button>
        );
      })}
    </div>
  );
};

export const Board: BoardOf<"drill"> = (bet) => {
  const words = useWords(drillWords).board;
  return (
    <>
      <p className="note">{words.help}</p>
      <Picker {...bet} />
    </>
  );
};
