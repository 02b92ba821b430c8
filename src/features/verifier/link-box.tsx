import { type ReactNode, useState } from "react";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { TextField } from "../../ui/controls/field.tsx";
import { readPastedLink } from "./pasted-link.ts";

/** Nobody types this many characters at once. */
const PASTE_LENGTH = 12;

export function LinkBox(): ReactNode {
  const words = useWords(verifierWords);
  const [typed, setTyped] = useState({ text: "", refused: false });

  function open(text: string): void {
    const fragment = readPastedLink(text);
    if (fragment) location.hash = fragment;
    setTyped(fragment ? { text: "", refused: false } : { text, refused: text.trim() !== "" });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        open(typed.text);
      }}
    >
      <TextField
        label={words.pasteLink}
        placeholder={words.pasteLinkHelp}
        error={typed.refused ? words.notALink : undefined}
        inputMode="url"
        value={typed.text}
        onText={(text) =>
          text.length - typed.text.length > PASTE_LENGTH ? open(text) : setTyped({ text, refused: false })
        }
        after={
          <button type="submit" className="button">
            {words.openLink}
          </button>
        }
      />
    </form>
  );
}
