import type { ReactNode } from "react";
import type { AnyGame, OptionName } from "../../engine/games/registry.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import type { Params } from "../../ui/links/fragment.ts";
import { editParams } from "../../ui/links/route.ts";

/** The calculator's links usually leave the options out, and a default would pass for the player's own. */
export function OptionsReminder({ game, params }: { game: AnyGame; params: Params }): ReactNode {
  const words = useWords(verifierWords);
  const { fields } = useWords(formWords);
  const format = useFormat();
  const asked = params.confirm?.split(",") ?? [];
  const unset = Object.keys(game.options).filter(
    (name) => asked.includes(name) && params[name] === undefined,
  );
  if (unset.length === 0) return null;
  const names = format.list(unset.map((name) => fields[name as OptionName].toLowerCase()));
  return (
    <Notice tone="warn" title={words.checkOptions(names)} data-testid="hint" data-hint="check-options">
      <p>{words.checkOptionsHelp}</p>
      <button type="button" className="button self-start" onClick={() => editParams({ confirm: undefined })}>
        {words.optionsAreRight}
      </button>
    </Notice>
  );
}
