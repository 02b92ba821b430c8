import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { InputError } from "../../engine/errors.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { simplify } from "../../i18n/text.ts";
import { ErrorMessage, VERBATIM } from "../controls/field.tsx";
import { Icon } from "../controls/icon.tsx";
import { GameDrawing } from "./game-drawing.tsx";
import { GameLinks, type GameLinksProps } from "./game-links.tsx";

interface GamePickerProps extends GameLinksProps {
  current: string;
  error: InputError | string | undefined;
}

const ARROWS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export function GamePicker({ games, current, others = [], error, linkFor }: GamePickerProps): ReactNode {
  const words = useWords(formWords);
  const dialog = useRef<HTMLDialogElement>(null);
  // Undefined while closed, so that the list costs nothing as the player types seeds.
  const [query, setQuery] = useState<string>();
  const chosen = games.find((id) => id === current);
  const close = (): void => dialog.current?.close();

  const isFound = (names: string): boolean =>
    query !== undefined && simplify(names).includes(simplify(query).trim());
  const found = games.filter((id) => {
    const { name, aliases = [], group } = GAME_NAMES[id];
    return isFound(`${name} ${id} ${aliases.join(" ")} ${group} ${words.groups[group]}`);
  });
  const foundOthers = others.filter(({ id, name }) => isFound(`${name} ${id}`));

  return (
    <div>
      <button
        type="button"
        aria-haspopup="dialog"
        className="input flex items-center gap-2 py-1.5 text-left hover:bg-sunken"
        onClick={() => {
          setQuery("");
          dialog.current?.showModal();
        }}
      >
        <span className="note max-[20rem]:sr-only">{words.fields.game}</span>
        <GameDrawing id={current} />
        <span className="flex-1 truncate text-lg font-semibold">
          {chosen ? GAME_NAMES[chosen].name : (others.find(({ id }) => id === current)?.name ?? current)}
        </span>
        <span className="text-sm text-accent max-[20rem]:sr-only">{words.change}</span>
        <Icon name="down" className="text-accent" />
      </button>
      {error && <ErrorMessage error={error} />}
      <dialog
        ref={dialog}
        aria-label={words.searchGames}
        closedby="any"
        onClose={() => setQuery(undefined)}
        onKeyDown={moveFocus}
        className="card mx-auto mt-4 w-2xl max-w-[calc(100%-1.5rem)] text-ink backdrop:bg-night/60 sm:mt-16 sm:max-h-[calc(100%-5rem)]"
      >
        <div className="flex gap-2">
          <input
            type="search"
            className="input"
            aria-label={words.searchGames}
            placeholder={words.searchGames}
            {...VERBATIM}
            value={query ?? ""}
            onChange={(event) => setQuery(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // Otherwise the key would go on to press the button that gets the focus back.
              event.preventDefault();
              dialog.current?.querySelector("a")?.click();
            }}
          />
          <button type="button" className="button" onClick={close}>
            {words.close}
          </button>
        </div>
        <h2 className="sr-only">{words.fields.game}</h2>
        <GameLinks games={found} others={foundOthers} {...{ current, linkFor }} onPick={close} />
        <p role="status" className="note not-empty:mt-4">
          {query && found.length + foundOthers.length === 0 && words.noGames}
        </p>
      </dialog>
    </div>
  );
}
