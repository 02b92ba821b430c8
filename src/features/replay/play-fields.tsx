import type { ReactNode } from "react";
import { choiceEntries, isAsked } from "../../engine/model/choices.ts";
import { useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import type { ReplayPlay } from "../../input/read-job.ts";
import { ChoiceField } from "../../ui/bet/choice-fields.tsx";

/** The same play on every nonce. A game whose prizes depend on skill has none to offer. */
export function PlayFields({ form, specs, entered }: ReplayPlay): ReactNode {
  const { play: words } = useWords(replayWords);
  const asked = choiceEntries(specs).filter(([, spec]) => isAsked(spec, entered));
  if (asked.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="note mb-2">{words.title}</legend>
      <div className="grid grid-cols-2 gap-3">
        {asked.map(([name, spec]) => (
          <div key={name} className={spec.kind === "list" || spec.kind === "chips" ? "col-span-2" : ""}>
            <ChoiceField {...{ form, name, spec }} />
          </div>
        ))}
      </div>
    </fieldset>
  );
}
