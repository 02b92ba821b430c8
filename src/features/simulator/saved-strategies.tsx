import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { attempt, InputError } from "../../engine/errors.ts";
import type { Strategy } from "../../engine/simulator/check-rules.ts";
import { checkRuleWords } from "../../engine/simulator/check-rules.ts";
import { useWords } from "../../i18n/language.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { decodeText } from "../../input/files/decode-text.ts";
import { MAX_RULES_TEXT, readStrategies } from "../../input/read-rules.ts";
import { Field, VERBATIM } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { useRoute } from "../../ui/links/route-store.ts";
import { onFileDrop } from "../../ui/pages/file-drop.ts";
import { setRules, setRulesAside } from "./own-rules.ts";

interface Reading {
  readonly strategies?: readonly Strategy[];
  /** The strategy that was put in the link, and its rules as the link got them. */
  readonly taken?: { readonly strategy: Strategy; readonly rules: string };
  readonly error?: InputError;
}

/** Takes the operator's saved strategies as a paste, a chosen file, or one dropped anywhere on the page. */
export function SavedStrategies({ onRead }: { onRead(): void }): ReactNode {
  const { saved: words } = useWords(ruleWords);
  const [text, setText] = useState("");
  const [{ strategies = [], taken, error }, setReading] = useState<Reading>({});
  const inUse = useRoute(({ params }) => (params.rules === taken?.rules ? taken?.strategy : undefined));

  function take(strategy: Strategy, among: readonly Strategy[]): void {
    const rules = attempt(() => checkRuleWords(strategy));
    if (rules instanceof InputError) setReading({ strategies: among, error: rules });
    else {
      setReading({ strategies: among, taken: { strategy, rules: JSON.stringify(rules) } });
      // Another strategy of the same list is still a touch away.
      if (!(inUse && among.includes(inUse))) setRulesAside();
      setRules(rules);
    }
  }

  function read(given: string): void {
    onRead();
    const found = given.trim() ? attempt(() => readStrategies(given)) : [];
    setText(found instanceof InputError && given.length <= MAX_RULES_TEXT ? given : "");
    if (found instanceof InputError) setReading({ error: found });
    else if (found[0] && found.length === 1) take(found[0], found);
    else setReading({ strategies: found });
  }

  async function readFile(file: File | undefined): Promise<void> {
    // Enough of a huge file to refuse it, in any encoding.
    const bytes = await file
      ?.slice(0, 4 * MAX_RULES_TEXT + 8)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) read(decodeText(new Uint8Array(bytes)));
    else if (file) setReading({ error: new InputError("rules", "not-rules") });
  }

  const takeDrop = useEffectEvent(({ files }: DataTransfer) => readFile(files[0]));
  useEffect(() => onFileDrop(takeDrop), []);

  return (
    <Fold title={words.title} unfold={strategies.length > 0 || error !== undefined}>
      <Field label={words.label} help={words.help} error={error}>
        {(control) => (
          <textarea
            {...control}
            {...VERBATIM}
            name="strategies"
            rows={2}
            className="input resize-none font-mono"
            value={text}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => read(target.value)}
          />
        )}
      </Field>
      {error?.code === "not-rules" && <p className="note">{words.inWords}</p>}
      <label className="button relative self-start outline-offset-2 outline-accent has-focus-visible:outline-2">
        {words.file}
        <input
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={async ({ target }) => {
            await readFile(target.files?.[0]);
            target.value = "";
          }}
        />
      </label>
      {strategies.length > 1 && (
        <fieldset className="flex min-w-0 flex-wrap gap-2">
          <legend className="mb-1 text-sm font-medium">{words.choose}</legend>
          {strategies.map((strategy, place) => (
            <button
              key={place}
              type="button"
              className="button wrap-anywhere aria-pressed:border-accent aria-pressed:bg-accent-soft"
              aria-pressed={strategy === inUse}
              onClick={() => take(strategy, strategies)}
            >
              {strategy.label}
            </button>
          ))}
        </fieldset>
      )}
      <p role="status" className="text-sm wrap-anywhere empty:hidden">
        {inUse && words.taken(inUse.label)}
      </p>
    </Fold>
  );
}
