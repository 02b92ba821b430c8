import { CHICKEN_COURSE } from "../../../engine/games/steps/chicken.ts";
import { type Course, courseLadder } from "../../../engine/games/steps/hazard-run.ts";
import { PUMP_COURSE } from "../../../engine/games/steps/pump.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import type { Panel } from "./panel.ts";
import { Glyph, type GlyphName } from "./parts/glyphs.tsx";
import { LadderTable } from "./parts/pay-tables.tsx";
import { Corner, TILE } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

const STEP_STYLES = {
  safe: "bg-good-soft font-semibold",
  hazard: "bg-bad-soft font-semibold text-bad ring-2 ring-bad ring-inset",
  beyond: "bg-sunken text-muted",
};

function hazardPanel(course: Course, runner: GlyphName): Panel<"pump" | "chicken"> {
  return {
    Board({ outcome: { safe }, options: { difficulty } }) {
      const [{ run }, format] = useBoardWords();
      const ladder = courseLadder(course, difficulty);
      const stateOf = (step: number): keyof typeof STEP_STYLES => {
        if (step === safe) return "hazard";
        return step < safe ? "safe" : "beyond";
      };
      return (
        <ol className="mx-auto grid w-full max-w-lg grid-cols-4 gap-1.5 text-xs sm:grid-cols-5">
          {course.positions.slice(0, Math.max(ladder.length, safe + 1)).map((step) => {
            const state = stateOf(step);
            const prize = ladder[step]?.multiplier ?? 0;
            return (
              <li key={step} className={`${TILE} h-16 justify-end! pb-1.5 ${STEP_STYLES[state]}`}>
                <Corner>{step + 1}</Corner>
                {step === safe - 1 && <Glyph name={runner} hue="yellow" className="w-10" />}
                {step < safe - 1 && <Icon name="check" className="text-good" />}
                {state === "hazard" && <Glyph name="burst" hue="red" className="w-9" />}
                {state !== "hazard" && (
                  <span className={prize < 1e5 ? "" : "text-[0.625rem]"}>{format.multiplier(prize)}</span>
                )}
                <span className={state === "hazard" ? "" : "sr-only"}> {run[state]}</span>
              </li>
            );
          })}
        </ol>
      );
    },
    Pays({ outcome, options: { difficulty } }) {
      const [{ table }] = useBoardWords();
      return (
        <LadderTable
          heading={table.steps}
          steps={courseLadder(course, difficulty)}
          marked={{ step: outcome.safe, as: "ceiling" }}
        />
      );
    },
  };
}

export const pumpPanel = hazardPanel(PUMP_COURSE, "balloon");
export const chickenPanel = hazardPanel(CHICKEN_COURSE, "chicken");
