import type { ReactNode } from "react";
import { attempt, InputError } from "../../engine/errors.ts";
import type { AnyGame, GameId } from "../../engine/games/registry.ts";
import type { Item } from "../../engine/model/choices.ts";
import type { Recognisable } from "../../engine/model/game.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import type { Form } from "../../input/form.ts";
import { readSeenItems, tokensOf } from "../../input/read-seen.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { editParams } from "../../ui/links/route-store.ts";

type List = Recognisable<object, object>;

/** Laid out like the game's own board, so that a mine's place gives its number. */
const COLUMNS: Partial<Record<List["kind"], string>> = {
  numbers: "grid-cols-8",
  tiles: "grid-cols-5",
  cards: "grid-cols-4",
  gems: "grid-cols-3",
};

/** A tap picks an item and another drops it. Where an item can come twice, taps only add, and a button undoes. */
function Palette({ game, list, typed }: { game: GameId; list: List; typed: string }): ReactNode {
  const words = useWords(replayWords);
  const format = useGameFormat();
  // What does not read as an item stays as it was typed, for the player to mend.
  const picked = tokensOf(typed).flatMap((token) => {
    const read = attempt(() => readSeenItems("seen", token, list, 1, game));
    return read instanceof InputError ? token : read;
  });
  const pick = (items: readonly Item[]): void => editParams({ seen: items.map(format.term).join(" ") });
  return (
    <>
      <div className={`grid gap-1 ${COLUMNS[list.kind]}`}>
        {list.items.map((item) => (
          <button
            key={item}
            type="button"
            className="button px-0 aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent"
            aria-pressed={picked.includes(item)}
            onClick={() =>
              pick(
                picked.includes(item) && !list.repeats
                  ? picked.filter((other) => other !== item)
                  : [...picked, item],
              )
            }
          >
            {format.term(item)}
          </button>
        ))}
      </div>
      {list.repeats && picked.length > 0 && (
        <button type="button" className="button self-start" onClick={() => pick(picked.slice(0, -1))}>
          {words.dropLast}
        </button>
      )}
    </>
  );
}

export function SearchFields({ form, game }: { form: Form; game: AnyGame }): ReactNode {
  const words = useWords(replayWords);
  const { recognisable: list, headline } = game;
  if (!list && !headline) return null;
  const seen = {
    label: words.fields.seen,
    help: words.seenHelp[list?.kind ?? "headline"],
    ...bind(form, "seen"),
  };
  return (
    <>
      {headline && (
        <FigureField label={words.fields.min} help={words.minHelp} kind="multiplier" {...bind(form, "min")} />
      )}
      {list ? <TextField {...seen} /> : <FigureField kind="multiplier" {...seen} />}
      {list && COLUMNS[list.kind] && (
        <div className="-mb-3">
          <Fold title={words.tapInstead}>
            <Palette game={game.id} list={list} typed={form.params.seen ?? ""} />
          </Fold>
        </div>
      )}
    </>
  );
}
