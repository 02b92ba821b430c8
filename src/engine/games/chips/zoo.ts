/**
 * The draw is confirmed by the calculator in 16 of its 20 slots; the cheetah's is not one of them.
 * The prizes have one second-hand source, w7llywonka/fakesino.
 */
import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, keysOf, range, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import type { Payout } from "../../model/prizes.ts";
import { chipWager } from "./chip-wager.ts";

/** `pays` is indexed by how often the animal appears. */
export const ZOO_ANIMALS = {
  lion: { slots: 1, pays: [0, 3, 63, 1000] },
  cheetah: { slots: 1, pays: [0, 3, 63, 1000] },
  elephant: { slots: 2, pays: [0, 2, 10, 224] },
  crocodile: { slots: 2, pays: [0, 2, 10, 224] },
  rhino: { slots: 4, pays: [0, 1.5, 3, 14.5] },
  penguin: { slots: 10, pays: [0, 0.68, 1.2, 2.2] },
} as const;

export type Animal = keyof typeof ZOO_ANIMALS;

const DRAWS = 3;
const SLOTS = keysOf(ZOO_ANIMALS).flatMap((animal) => times(ZOO_ANIMALS[animal].slots, () => animal));

function drawAnimal(stream: Stream): Animal {
  const word = stream.word();
  const position = word % SLOTS.length;
  const item = at(SLOTS, position);
  stream.trace?.formula(`${word} mod ${SLOTS.length} = ${position}`);
  stream.trace?.step({ kind: "item", position, item });
  if (item === "cheetah") stream.trace?.doubt("zoo-cheetah");
  return item;
}

const ANIMALS = keysOf(ZOO_ANIMALS);

function payoutOf(animal: Animal, seen: number): Payout {
  return { multiplier: at(ZOO_ANIMALS[animal].pays, seen), evidence: "second-hand" };
}

function chanceOf(animals: readonly Animal[]): number {
  return animals.reduce((chance, animal) => (chance * ZOO_ANIMALS[animal].slots) / SLOTS.length, 1);
}

export const zoo = defineGame(
  {
    id: "zoo",
    checkedAgainst: "calculator",
    round: { defaultSalt: undefined },
    options: {},
    draw: (stream: Stream) => ({ animals: times(DRAWS, () => drawAnimal(stream)) }),
  },
  chipWager<{ animals: readonly Animal[] }, Animal>({
    names: ANIMALS,
    outcomes: () =>
      times(DRAWS, () => ANIMALS)
        .reduce<Animal[][]>(
          (rounds, next) => rounds.flatMap((drawn) => next.map((animal) => [...drawn, animal])),
          [[]],
        )
        .map((animals) => [{ animals }, chanceOf(animals)]),
    pays: (animal, { animals }) => payoutOf(animal, countOf(animals, animal)),
    payTable: ({ animals }, placed) => ({
      by: "bet",
      columns: range(1, DRAWS).map((seen) => `times${seen}`),
      rows: ANIMALS.map((animal) => ({
        name: animal,
        pays: range(1, DRAWS).map((seen) => payoutOf(animal, seen)),
        hit: placed.includes(animal) && animals.includes(animal),
      })),
    }),
  }),
);
