import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { optionEntries } from "../../engine/model/options.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import type { Form } from "../../input/form.ts";
import { OptionField } from "../../ui/bet/link-fields.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { editParams } from "../../ui/links/route-store.ts";

/** A paste usually leaves the options out, and a default would be taken for the player's own. */
export function OptionsReminder({ game, form }: { game: AnyGame; form: Form }): ReactNode {
  const words = useWords(verifierWords);
  const { fields } = useGameFormat();
  const asked = form.params.confirm?.split(",") ?? [];
  const options = optionEntries(game.options).filter(([name]) => asked.includes(name));
  if (options.every(([name]) => form.params[name] !== undefined)) return null;
  return (
    <Notice tone="warn" title={words.checkOptions} data-testid="hint" data-hint="check-options">
      <div className="flex flex-wrap items-end gap-2 *:flex-1 *:basis-24">
        {options.map(([name, spec]) => (
          <OptionField
            key={name}
            {...{ form, name, spec }}
            preset={String(spec.default)}
            label={fields[name] ?? name}
            isCopy
          />
        ))}
        <button type="button" className="button" onClick={() => editParams({ confirm: undefined })}>
          {words.optionsAreRight}
        </button>
      </div>
    </Notice>
  );
}
