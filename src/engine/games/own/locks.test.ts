import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./locks.fixtures.ts";

testGame("locks", {
  ...fixtures,
  rtp: [96, 96],
});

// The last words below 4/5, 3/4, 2/3 and 1/2 of 2³².
const LAST_TO_OPEN = [0xcccccccc, 0xbfffffff, 0xaaaaaaaa, 0x7fffffff];

test.each([0, 1, 2, 3])("lock %i opens up to its bound, and holds from there", (lock) => {
  const opens = (word) => playWords("locks", LAST_TO_OPEN.with(lock, word), { exit: 4 }).opened[lock];
  expect([opens(LAST_TO_OPEN[lock]), opens(LAST_TO_OPEN[lock] + 1)]).toEqual([true, false]);
});
