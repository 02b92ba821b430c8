import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./wheel.fixtures.ts";

testGame("wheel", {
  ...fixtures,
  rtp: [99, 99],
  checkDraw: ({ segment }, { segments }) => expectDraw([segment], 1, 0, segments - 1),
});
