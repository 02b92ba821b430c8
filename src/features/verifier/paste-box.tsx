import { type ReactNode, useState } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { inert } from "../../engine/inert.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { useFormat, useGameFormat, useWords } from "../../i18n/language.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import type { Form } from "../../input/form.ts";
import { Field, VERBATIM } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { useUnderstood } from "../../ui/paste/paste-store.ts";
import { usePaste } from "../../ui/paste/use-paste.ts";

/** Nobody types this many characters at once. */
const PASTE_LENGTH = 8;
const LONGEST_SHOWN = 64;

export function PasteBox(): ReactNode {
  const words = useWords(pasteWords);
  const [text, setText] = useState("");
  const { refusal, take, dismiss } = usePaste();

  async function read(given: string): Promise<void> {
    if (!given.trim()) return;
    await take(given);
    // Even if it was refused, since it would spoil the next paste.
    setText("");
  }

  return (
    <Field label={words.label} error={refusal}>
      {(control) => (
        <div className="flex items-start gap-2">
          {/* A text area, because an input would join a paste's lines. */}
          <textarea
            {...control}
            {...VERBATIM}
            data-testid="paste-box"
            rows={2}
            className="input resize-none"
            placeholder={words.help}
            value={text}
            onChange={({ target: { value } }) => {
              setText(value);
              dismiss();
              const isEdit =
                Math.abs(value.length - text.length) < PASTE_LENGTH &&
                value.slice(0, -PASTE_LENGTH) === text.slice(0, Math.max(0, value.length - PASTE_LENGTH));
              if (!isEdit) read(value);
            }}
          />
          {text && (
            <button type="button" className="button" onClick={() => read(text)}>
              {words.read}
            </button>
          )}
        </div>
      )}
    </Field>
  );
}

/** What the last paste gave and what it lacked, for as long as the form holds it. */
export function Understood({ form, game }: { form: Form; game: AnyGame }): ReactNode {
  const words = useWords(pasteWords);
  const { fields } = useGameFormat();
  const format = useFormat();
  const pasted = useUnderstood();
  const given = Object.entries(pasted?.fields ?? {});
  if (pasted?.into !== game.id || given.some(([name, value]) => form.params[name] !== value)) return null;
  const nameOf = (name: string): string => (fields[name] ?? name).toLowerCase();
  // No hash vouches for the client seed, so the player is shown how it was read.
  const nameRead = ([name, value = ""]: [string, string | undefined]): string =>
    name === "client" ? `${nameOf(name)} (${inert(value).slice(0, LONGEST_SHOWN)})` : nameOf(name);
  const lacking = [...form.missing, ...(game.round || form.params.commitment ? [] : ["commitment"])];
  const { name } = GAME_NAMES[game.id];
  return (
    <Notice tone="info" role="status" data-testid="understood">
      <p>
        {words.understood(format.list([...(pasted.game ? [name] : []), ...given.map(nameRead)]))}{" "}
        {lacking.length > 0 && <strong>{words.lacking(format.list(lacking.map(nameOf)))} </strong>}
        {!pasted.game && <strong>{words.noGame(name)}</strong>}
      </p>
      {pasted.dropped && <p>{words.droppedHash}</p>}
      {(pasted.rounds ?? 0) > 1 && <p>{words.firstRound}</p>}
      {form.params.commitment && lacking.includes("server") && <p>{words.onlyHash}</p>}
    </Notice>
  );
}
