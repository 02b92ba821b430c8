import type { Animal } from "../../engine/games/chips/zoo.ts";
import { useGameFormat } from "../../i18n/language.ts";
import type { BoardOf, PickerOf } from "./board.ts";
import { ChipLayout } from "./parts/chip-layout.tsx";
import { Glyph } from "./parts/glyphs.tsx";
import type { Hue } from "./parts/hues.ts";
import { Felt } from "./parts/playing-cards.tsx";
import { Tokens } from "./parts/tiles.tsx";

const COATS: Record<Animal, Hue> = {
  lion: "orange",
  cheetah: "yellow",
  elephant: "purple",
  crocodile: "green",
  rhino: "grey",
  penguin: "blue",
};

export const Picker: PickerOf<"zoo"> = (bet) => {
  const format = useGameFormat();
  return (
    <ChipLayout {...bet}>
      {(spot) => (
        <Felt>
          <div className="grid grid-cols-3 gap-2 @lg:grid-cols-6">
            {bet.specs.chips.names.map((animal) =>
              spot(
                animal,
                <>
                  <Glyph name={animal} hue={COATS[animal]} className="mx-auto w-8" />
                  {format.term(animal)}
                </>,
                "rounded-lg border-2 border-paper/40 py-1.5 text-xs",
              ),
            )}
          </div>
        </Felt>
      )}
    </ChipLayout>
  );
};

export const Board: BoardOf<"zoo"> = (bet) => {
  const format = useGameFormat();
  const tokens = bet.outcome.animals.map((animal) => ({
    glyph: animal,
    hue: COATS[animal],
    caption: format.term(animal),
  }));
  return (
    <>
      <Tokens columns={3} tokens={tokens} />
      <Picker {...bet} />
    </>
  );
};
