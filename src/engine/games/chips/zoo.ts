/**
 * The draw is confirmed by the calculator in 16 of its 20 slots; the cheetah's is not one of them.
 * The prizes have one second-hand source, w7llywonka/fakesino.
 */
import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { defineGame } from "../../model/game.ts";
import { expectedReturn, type Prize, rtpOf } from "../../model/odds.ts";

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

function zooPrizes(animal: Animal): Prize[] {
  const share = ZOO_ANIMALS[animal].slots / SLOTS.length;
  return ZOO_ANIMALS[animal].pays.map((multiplier, seen) => ({
    multiplier,
    chance: combinations(DRAWS, seen) * share ** seen * (1 - share) ** (DRAWS - seen),
  }));
}

export const zoo = defineGame({
  id: "zoo",
  round: { defaultSalt: undefined },
  options: {},
  play: (stream: Stream) => ({ animals: times(DRAWS, () => drawAnimal(stream)) }),
  rtp: () => rtpOf(...keysOf(ZOO_ANIMALS).map((animal) => expectedReturn(zooPrizes(animal)))),
});
