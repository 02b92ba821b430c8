import { list, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./diamonds.fixtures.ts";

testGame("diamonds", {
  ...fixtures,
  rtp: [98.29, 98.29],
  outcomes: [
    [{ gems: list("red blue red blue red") }, {}, 4, "real"],
    [{ gems: list("red red red red red") }, {}, 50, "second-hand"],
  ],
});
