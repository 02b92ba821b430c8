import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./primedice.fixtures.ts";

const ranges = (condition, ...targets) => ({
  condition,
  ...Object.fromEntries(targets.map((target, index) => [`target${index + 1}`, target])),
});

testGame("primedice", {
  ...fixtures,
  rtp: [98.99, 98.99],
  outcomes: [
    [{ roll: 50 }, ranges("rollBetween", 25, 75), 9900 / 4999, "second-hand"],
    [{ roll: 25 }, ranges("rollBetween", 25, 75), 0, "second-hand"],
    [{ roll: 0 }, ranges("rollOutside", 25, 75), 1.98, "second-hand"],
    [{ roll: 100 }, ranges("rollOutside", 25, 75), 1.98, "second-hand"],
    [{ roll: 75 }, ranges("rollOutside", 25, 75), 0, "second-hand"],
    [{ roll: 9 }, ranges("rollOutside", 50, 50.01), 9900 / 9999, "second-hand"],
    [{ roll: 65 }, ranges("rollBetweenTwo", 10, 20, 60, 70), 9900 / 1998, "second-hand"],
    [{ roll: 40 }, ranges("rollBetweenTwo", 10, 20, 60, 70), 0, "second-hand"],
  ],
  refusals: [
    [{ condition: "rollBetween", target1: 5, target2: 5.01 }, "target2", "out-of-order"],
    [{ condition: "rollOutside", target1: 0, target2: 100 }, "target2", "cannot-win"],
    [
      { condition: "rollBetweenTwo", target1: 1, target2: 9, target3: 8, target4: 20 },
      "target3",
      "out-of-order",
    ],
    [{ condition: "rollBetweenTwo", target1: 1, target2: 9 }, "target3", "missing"],
  ],
});
