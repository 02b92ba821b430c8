import { expect, test } from "vitest";
import { prizesOf, replay, verify } from "../../../index.ts";
import { meanOf } from "../../chance/distribution.ts";
import { playWords, wordAtLeast } from "../../fairness/stream.fixtures.ts";
import { getGame } from "../registry.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./packs.fixtures.ts";

testGame("packs", {
  ...fixtures,
  rtp: [98, 98],
  outcomes: [[{ cardIds: [31, 240, 240, 240, 240] }, {}, 32.04, "disputed"]],
});

test("Packs sums its cards, and doubts card 31", () => {
  expect(playWords("packs", [wordAtLeast(0.9984)])).toMatchObject({
    cardIds: [31, 240, 240, 240, 240],
    multiplier: 32.04,
    doubts: ["packs-card-31"],
  });
});

test("averages count card 31 at 12, while the bet and the released list pay the published 32", () => {
  const game = getGame("packs");
  const [withSuspect, plain] = [31, 240].map((first) =>
    game.settle({ cardIds: [first, 240, 240, 240, 240] }, {}, {}),
  );
  expect([withSuspect.multiplier - withSuspect.likely, plain.likely]).toEqual([
    expect.closeTo(20),
    undefined,
  ]);
  expect(meanOf(game.longRunPrizes({}))).toBeCloseTo(0.98, 4);
  expect(meanOf(prizesOf("packs"))).toBeCloseTo(1, 4);
});

test("a replay's average counts it so too", async () => {
  const pair = { serverSeed: "server", clientSeed: "client" };
  const packs = Array.from({ length: 20_000 }, (_, nonce) => verify("packs", { ...pair, nonce }));
  const suspects = packs.flatMap(({ cardIds }) => cardIds).filter((id) => id === 31).length;
  const paid = packs.reduce((total, { multiplier }) => total + multiplier, 0);
  const { play } = await replay("packs", { ...pair, from: 0, to: packs.length - 1 });
  expect(suspects).toBeGreaterThan(5);
  expect(play.averageReturn).toBeCloseTo((paid - 20 * suspects) / packs.length, 6);
  expect(play.rtp).toBeCloseTo(0.98, 4);
});
