import type { ReactNode } from "react";
import { choiceEntries, isAsked } from "../../../engine/model/choices.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { payoutWords } from "../../../i18n/messages/payout-words.ts";
import { isIncomplete } from "../../../input/form.ts";
import type { EnteredPlay } from "../../../input/read-play.ts";
import { takesChips } from "../../../input/read-play.ts";
import { ChoiceField, isTyped } from "../../../ui/bet/choice-fields.tsx";
import { bind } from "../../../ui/bet/link-fields.tsx";
import { ErrorMessage, TextField, useErrorWords } from "../../../ui/controls/field.tsx";
import type { Touches } from "./use-touches.ts";

/** What a touch or the link got wrong, under the board where it was entered. */
function Refusals({ play: { form, specs }, touches }: PlayControlsProps): ReactNode {
  const { fields } = useGameFormat();
  const wordError = useErrorWords();
  return choiceEntries(specs).map(([name, spec]) => {
    const refusal = touches.refusal?.field === name ? touches.refusal : form.refusal(name);
    if (isTyped(spec) || !refusal || refusal.code === "missing") return null;
    const text = `${fields[name] ?? name}: ${wordError(refusal)}`;
    return isIncomplete(refusal) ? (
      <p key={name} role="status" className="note">
        {text}
      </p>
    ) : (
      <ErrorMessage key={name} error={text} />
    );
  });
}

interface PlayControlsProps {
  play: EnteredPlay;
  touches: Touches;
}

/** Goes under the board: undo, the choices that are typed, and the stake. */
export function PlayControls({ play, touches }: PlayControlsProps): ReactNode {
  const words = useWords(payoutWords);
  const format = useGameFormat();
  const { form, specs, choices, settlement } = play;
  const entries = choiceEntries(specs);
  const typed = entries.filter(([, spec]) => isTyped(spec) && isAsked(spec, choices));
  const byTouch = entries.some(([, spec]) => !isTyped(spec));
  return (
    <>
      <Refusals {...{ play, touches }} />
      {byTouch && (
        <div className="flex flex-wrap items-center gap-2">
          <button type="button" className="button" disabled={!touches.undo} onClick={touches.undo}>
            {words.undo}
          </button>
          <button type="button" className="button" disabled={!touches.startOver} onClick={touches.startOver}>
            {words.startOver}
          </button>
          {/* On a phone, the headline may be out of sight above a tall board. */}
          <p aria-hidden="true" className="flex-1 text-right font-semibold">
            {settlement?.finished && format.multiplier(settlement.multiplier)}
          </p>
        </div>
      )}
      <fieldset className="min-w-0">
        <legend className={typed.length > 0 ? "note mb-2" : "sr-only"}>{words.yourPlay}</legend>
        <div className="grid grid-cols-2 gap-3">
          {typed.map(([name, spec]) => (
            <div key={name} className={spec.kind === "one" && typed.length > 2 ? "col-span-2" : ""}>
              <ChoiceField {...{ form, name, spec }} />
            </div>
          ))}
          {!takesChips(specs) && (
            <TextField label={words.stake} inputMode="decimal" {...bind(form, "stake")} />
          )}
        </div>
      </fieldset>
    </>
  );
}
