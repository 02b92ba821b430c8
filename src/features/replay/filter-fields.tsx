import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import type { Recognisable } from "../../engine/model/game.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay.ts";
import { TextField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import type { Form } from "../../ui/links/form.ts";
import { bind } from "../../ui/links/link-fields.tsx";
import { editParams } from "../../ui/links/route.ts";

type List = Recognisable<object, object>;

/** Laid out like the game's own board, so that a mine's place gives its number. */
const COLUMNS: Partial<Record<List["kind"], string>> = {
  numbers: "grid-cols-8",
  tiles: "grid-cols-5",
  cards: "grid-cols-4",
  gems: "grid-cols-3",
};

function Palette({ list, typed }: { list: List; typed: string }): ReactNode {
  const format = useFormat();
  return (
    <div className={`grid gap-1 ${COLUMNS[list.kind]}`}>
      {list.items.map((item) => {
        const name = format.term(item);
        return (
          <button
            key={item}
            type="button"
            className="button min-h-9 px-0"
            onClick={() => editParams({ seen: `${typed} ${name}`.trim() })}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}

export function FilterFields({ form, game }: { form: Form; game: AnyGame }): ReactNode {
  const words = useWords(replayWords);
  const { recognisable: list, headline } = game;
  if (!list && !headline) return null;
  return (
    <>
      {headline && (
        <TextField label={words.fields.min} help={words.minHelp} inputMode="decimal" {...bind(form, "min")} />
      )}
      <TextField
        label={words.fields.seen}
        help={words.seenHelp[list?.kind ?? "headline"]}
        inputMode={list ? "text" : "decimal"}
        {...bind(form, "seen")}
      />
      {list && COLUMNS[list.kind] && (
        <div className="-mb-3">
          <Fold title={words.tapInstead}>
            <Palette list={list} typed={form.params.seen ?? ""} />
          </Fold>
        </div>
      )}
    </>
  );
}
