import { expect, test } from "vitest";
import { range } from "../../lists.ts";
import { expectDraw, oneChipOn, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./roulette.fixtures.ts";
import { roulette } from "./roulette.ts";

testGame("roulette", {
  ...fixtures,
  rtp: [97.3, 97.3],
  checkDraw: ({ pocket }) => expectDraw([pocket], 1, 0, 36),
  outcomes: [
    [{ pocket: 1 }, oneChipOn("number1", "colorRed"), 19, "real"],
    [{ pocket: 34 }, oneChipOn("row1", "range2536", "parityOdd"), 2, "second-hand"],
    [{ pocket: 0 }, oneChipOn("parityEven", "row3", "colorBlack"), 0, "second-hand"],
  ],
  refusals: [
    [{ chips: { number37: 1 } }, "chips", "unknown-choice", "number37"],
    [{ chips: { colorRed: -1, colorBlack: 2 } }, "chips", "too-small"],
  ],
});

/** The layout of any European table, said another way than the rule says it. */
const isRed = (pocket) => (pocket <= 10 || (pocket >= 19 && pocket <= 28)) === (pocket % 2 === 1);
const COVERS = {
  colorRed: [2, isRed],
  colorBlack: [2, (pocket) => !isRed(pocket)],
  parityEven: [2, (pocket) => pocket % 2 === 0],
  parityOdd: [2, (pocket) => pocket % 2 === 1],
  range0118: [2, (pocket) => pocket < 19],
  range1936: [2, (pocket) => pocket > 18],
  range0112: [3, (pocket) => Math.ceil(pocket / 12) === 1],
  range1324: [3, (pocket) => Math.ceil(pocket / 12) === 2],
  range2536: [3, (pocket) => Math.ceil(pocket / 12) === 3],
  row1: [3, (pocket) => (pocket + 2) % 3 === 0],
  row2: [3, (pocket) => (pocket + 1) % 3 === 0],
  row3: [3, (pocket) => pocket % 3 === 0],
  number17: [36, (pocket) => pocket === 17],
};

test.each(Object.entries(COVERS))("%s pays on just the pockets that it covers", (chip, [pays, covers]) => {
  const pockets = range(0, 36);
  expect(pockets.map((pocket) => roulette.settle({ pocket }, oneChipOn(chip), {}).multiplier)).toEqual(
    pockets.map((pocket) => (pocket > 0 && covers(pocket) ? pays : 0)),
  );
});
