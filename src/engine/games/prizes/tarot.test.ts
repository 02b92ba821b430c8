import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./tarot.fixtures.ts";

testGame("tarot", {
  ...fixtures,
  rtp: [98, 98],
});
