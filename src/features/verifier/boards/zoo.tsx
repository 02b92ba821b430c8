import { type Animal, ZOO_ANIMALS } from "../../../engine/games/chips/zoo.ts";
import { countOf, keysOf } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import type { Hue } from "./parts/hues.ts";
import { SecondHandNote } from "./parts/pay-tables.tsx";
import { Tokens } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

const COATS: Record<Animal, Hue> = {
  lion: "orange",
  cheetah: "yellow",
  elephant: "purple",
  crocodile: "green",
  rhino: "grey",
  penguin: "blue",
};

export const zooPanel: Panel<"zoo"> = {
  Board({ outcome }) {
    const [, format] = useBoardWords();
    return (
      <Tokens
        columns={3}
        tokens={outcome.animals.map((animal) => ({
          glyph: animal,
          hue: COATS[animal],
          caption: format.term(animal),
        }))}
      />
    );
  },
  Pays({ outcome }) {
    const [{ table, zoo }, format] = useBoardWords();
    const rows = keysOf(ZOO_ANIMALS).map((animal) => ({
      cells: [capitalise(format.term(animal)), ...ZOO_ANIMALS[animal].pays.slice(1).map(format.multiplier)],
      mark: outcome.animals.includes(animal) && zoo.times(countOf(outcome.animals, animal)),
    }));
    return (
      <>
        <SecondHandNote />
        <Table label={table.pays} columns={[table.bet, ...[1, 2, 3].map(zoo.times)]} rows={rows} />
      </>
    );
  },
};
