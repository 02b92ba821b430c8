import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { payoutWords } from "../../i18n/messages/payout-words.ts";
import { takesTouches } from "../../input/read-choices.ts";
import type { EnteredPlay } from "../../input/read-play.ts";
import { takesChips } from "../../input/read-play.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { TouchButton, TouchRefusals, TypedChoices } from "../../ui/play/play-parts.tsx";
import type { Touches } from "../../ui/play/use-touches.ts";

interface PlayControlsProps {
  play: EnteredPlay;
  touches: Touches;
  /** The payout in a few words. */
  brief: string;
}

/** Goes under the board: the choices that are typed, the stake, and a bar with the payout and undo. */
export function PlayControls({ play, touches, brief }: PlayControlsProps): ReactNode {
  const words = useWords(payoutWords);
  const { form, specs, choices, stake } = play;
  const byTouch = takesTouches(specs);
  return (
    <>
      <fieldset aria-label={words.yourPlay} className="grid min-w-0 grid-cols-2 items-start gap-3">
        <TypedChoices {...play} entered={choices} />
        {!takesChips(specs) && <FigureField label={words.stake} {...bind(form, "stake")} />}
        {byTouch && (
          <div className="self-end">
            <TouchButton action={touches.startOver}>{words.startOver}</TouchButton>
          </div>
        )}
      </fieldset>
      {/* It follows the player down the board, whose headline may be far out of sight. */}
      {(Object.keys(specs).length > 0 || stake !== undefined) && (
        <div className="sticky bottom-0 -mx-4 border-y border-line bg-sunken px-4 py-1.5 sm:-mx-5 sm:px-5 print:hidden">
          <TouchRefusals {...play} touches={touches} />
          <div className="flex min-h-11 items-center gap-2">
            <p
              data-testid="payout-bar"
              aria-hidden="true"
              className={`min-w-0 flex-1 leading-tight ${brief ? "font-semibold" : "note"}`}
            >
              {brief || words.enterPlay}
            </p>
            {byTouch && <TouchButton action={touches.undo}>{words.undo}</TouchButton>}
          </div>
        </div>
      )}
    </>
  );
}
