import type { Course } from "../../../engine/games/steps/hazard-run.ts";
import { at } from "../../../engine/lists.ts";
import type { OneChoice } from "../../../engine/model/choices.ts";
import { hazardBoardWords } from "../../../i18n/games/shared/hazard-run-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { Icon } from "../../controls/icon.tsx";
import type { BoardOf, PickerOf } from "../board.ts";
import type { GlyphName } from "./glyphs.tsx";
import { Glyph } from "./glyphs.tsx";
import { Corner, PICKED, TILE } from "./tiles.tsx";

const STEP_STYLES = {
  safe: "bg-good-soft font-semibold",
  hazard: "bg-bad-soft font-semibold text-bad ring-2 ring-bad ring-inset",
  beyond: "bg-sunken text-muted",
  undrawn: "bg-sunken",
};

type Runs = "pump" | "chicken";

export function hazardBoard(
  course: Course,
  runner: GlyphName,
): { Board: BoardOf<Runs>; Picker: PickerOf<Runs> } {
  const Picker: PickerOf<Runs> = ({ outcome, options: { difficulty }, specs, choices, choose }) => {
    const run = useWords(hazardBoardWords);
    const format = useGameFormat();
    const stateOf = (step: number): keyof typeof STEP_STYLES => {
      if (!outcome) return "undrawn";
      if (step === outcome.safe + 1) return "hazard";
      return step <= outcome.safe ? "safe" : "beyond";
    };
    const standing = Math.min(outcome?.safe ?? Infinity, choices.steps ?? Infinity);
    return (
      <ol className="mx-auto grid w-full max-w-lg grid-cols-4 gap-2 text-xs @lg:grid-cols-5">
        {(specs.steps as OneChoice<number>).values.map((step) => {
          const state = stateOf(step);
          const shown = at(course.pays[difficulty], step);
          const picked = step === choices.steps;
          return (
            <li key={step}>
              <button
                type="button"
                aria-pressed={picked}
                onClick={() => choose({ steps: picked ? undefined : step })}
                className={`${TILE} h-16 w-full justify-end! pb-1.5 ${STEP_STYLES[state]} ${picked ? PICKED : ""}`}
              >
                <Corner>{step}</Corner>
                {step === standing && <Glyph name={runner} hue="yellow" className="w-10" />}
                {step !== standing && state === "safe" && <Icon name="check" className="text-good" />}
                {state === "hazard" && <Glyph name="burst" hue="red" className="w-9" />}
                {state !== "hazard" && (
                  <span className={shown < 1e5 ? "" : "text-[0.625rem]"}>{format.multiplier(shown)}</span>
                )}
                {state !== "undrawn" && (
                  <span className={state === "hazard" ? "" : "sr-only"}> {run[state]}</span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    );
  };

  const Board: BoardOf<Runs> = (bet) => (
    <>
      <p className="note">{useWords(hazardBoardWords).help}</p>
      <Picker {...bet} />
    </>
  );
  return { Board, Picker };
}
