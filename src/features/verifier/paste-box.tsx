import { type ReactNode, useState } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { GAME_NAMES, NAMED_GAMES } from "../../i18n/games/game-names.ts";
import { useFormat, useGameFormat, useWords } from "../../i18n/language.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import type { Form } from "../../input/form.ts";
import type { Route } from "../../input/route.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { GamePicker } from "../../ui/bet/game-picker.tsx";
import { Field, VERBATIM } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { useLastPaste } from "../../ui/paste/paste-store.ts";
import { usePaste } from "../../ui/paste/use-paste.tsx";

/** Nobody types this many characters at once. */
const PASTE_LENGTH = 8;

export function PasteBox(): ReactNode {
  const words = useWords(pasteWords);
  const [text, setText] = useState("");
  const { refusal, otherCasino, take, dismiss } = usePaste();

  async function read(given: string): Promise<void> {
    if (!given.trim()) return;
    await take(given);
    // Even if it was refused, since it would spoil the next paste.
    setText("");
  }

  return (
    <>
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
      {otherCasino}
    </>
  );
}

interface PasteNotesProps {
  form: Form;
  game: AnyGame;
  linkFor(game: string): Route;
}

/** What the last paste lacked or left aside, for as long as the form holds it. */
export function PasteNotes({ form, game, linkFor }: PasteNotesProps): ReactNode {
  const words = useWords(pasteWords);
  const { fields } = useGameFormat();
  const format = useFormat();
  const pasted = useLastPaste();
  const isHeld = Object.entries(pasted?.fields ?? {}).every(([name, value]) => form.params[name] === value);
  if (pasted?.game !== game.id || !isHeld) return null;
  const lacksSeed = form.missing.includes("server");
  const notes = nonEmpty(
    form.missing.length > 0 &&
      words.lacking(format.list(form.missing.map((name) => (fields[name] ?? name).toLowerCase()))),
    lacksSeed && Boolean(form.params.commitment) && words.onlyHash,
    pasted.droppedHash && words.droppedHash,
    (pasted.rounds ?? 0) > 1 && words.firstRound,
  );
  const isAssumed = pasted.assumedGame && form.complete;
  if (notes.length === 0 && !isAssumed) return null;
  return (
    <Notice tone="info" role="status" data-testid="understood">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {isAssumed && (
        <>
          <p className="font-semibold">{words.noGame(GAME_NAMES[game.id].name)}</p>
          <GamePicker games={NAMED_GAMES} current={game.id} error={undefined} linkFor={linkFor} />
        </>
      )}
    </Notice>
  );
}
