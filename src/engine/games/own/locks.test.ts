import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./locks.fixtures.ts";

testGame("locks", {
  ...fixtures,
  rtp: [96, 96],
});
